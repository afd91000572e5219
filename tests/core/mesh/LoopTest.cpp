#include "core/mesh/Loop.h"
#include "core/mesh/RoamTree.h"
#include "tests/support/ReferenceLoop.h"
#include "tests/support/Suite.h"

namespace terrastage {

class LoopTest : public QObject {
    Q_OBJECT

    static Mesh smoothed(Mesh mesh, double creaseAngle, bool raw = true) {
        Loop().subdivide(mesh, {creaseAngle, raw});
        return mesh;
    }

    /// The furthest that a vertex within the box lies from all of the reference's.
    static double worstGap(const Mesh& mesh, const std::vector<Eigen::Vector3f>& reference,
                           const Box2& box) {
        double worst = -1;
        for (const Vec3& vertex : mesh.vertices) {
            const auto gap = [&](const Eigen::Vector3f& other) {
                return (other.cast<double>() - vertex).norm();
            };
            if (box.contains(vertex.head<2>()))
                worst = std::max(worst, gap(std::ranges::min(reference, {}, gap)));
        }
        return worst;
    }

private Q_SLOTS:
    void weightsAreThePapers() {
        VERIFY_NEAR(Loop::neighbourWeight(4), 0.12109375, 1e-8);
        VERIFY_NEAR(Loop::neighbourWeight(6), 0.0625, 1e-8);
        VERIFY_NEAR(Loop::neighbourWeight(8), 0.04006781, 1e-8);
    }

    void evennessIsThePapers() {
        VERIFY_NEAR(evennessOf({5, 5, 5, 5}), 0.75, 1e-6);
        VERIFY_NEAR(evennessOf({0, 1, 2, 3}), 0.7, 1e-6);
        VERIFY_NEAR(evennessOf({0, 0, 0, 10}), 0.367347, 1e-6);
    }

    void smoothGroundAgreesWithOpenSubdiv() {
        const Mesh sheet = sheetOf(13, 1, 0.4);
        const Mesh ours = smoothed(sheet, 180);
        const auto theirs = refineWithOpenSubdiv(sheet);
        QCOMPARE(ours.vertices.size(), theirs.size());
        QCOMPARE(ours.faces.size(), 4 * sheet.faces.size());
        // OpenSubdiv pins only corners that have one face, so ours differ there.
        VERIFY_NEAR(worstGap(ours, theirs, {Vec2(1.2, -1), Vec2(10.8, 13)}), 0, 1e-5);
    }

    void aRidgeAgreesWithOpenSubdivsCrease() {
        constexpr VertexIndex side = 13;
        Mesh sheet = sheetOf(side, 1, 0.03);
        for (Vec3& vertex : sheet.vertices)
            vertex.z() -= std::abs(vertex.x() - 6);
        std::vector<Edge> ridge;
        for (VertexIndex y = 0; y + 1 < side; ++y)
            ridge.push_back({y * side + 6, (y + 1) * side + 6});
        const Box2 middle(Vec2(2, 2), Vec2(10, 10));
        VERIFY_NEAR(worstGap(smoothed(sheet, 45), refineWithOpenSubdiv(sheet, ridge), middle), 0,
                    1e-5);
        QVERIFY(worstGap(smoothed(sheet, 180), refineWithOpenSubdiv(sheet, ridge), middle) > 0.1);
    }

    void theTerrainsCornersStay() {
        const Mesh sheet = sheetOf(5, 1, 0.4);
        const Mesh ours = smoothed(sheet, 180);
        for (const int corner : {0, 4, 20, 24})
            QVERIFY(ours.vertices[corner] == sheet.vertices[corner]);
    }

    void aCreaseLeansFiveEighthsToItsRegularEnd() {
        // Vertex 1 has valence 4 on the border, and vertex 0 is a corner.
        Mesh strip{{{0, 0, 0}, {8, 0, 0}, {16, 0, 0}, {4, 8, 0}, {12, 8, 0}}, {}, {}, {}};
        for (const std::array<VertexIndex, 3>& corners :
             {std::array{0U, 1U, 3U}, {1U, 4U, 3U}, {1U, 2U, 4U}})
            strip.faces.push_back({.corners = corners, .smooth = true});
        QCOMPARE(std::ranges::count(smoothed(strip, 45).vertices, Vec3(5, 0, 0)), 1);
    }

    void byDefaultTheDataStaysAndNewPointsKeepToTheirSlack() {
        Mesh sheet = sheetOf(9, 1, 0.4);
        for (Face& face : sheet.faces)
            face.slackM = 0;
        const Mesh pinned = smoothed(sheet, 180, false);
        for (Face& face : sheet.faces)
            face.slackM = 0.01F;
        const Mesh ours = smoothed(sheet, 180, false);
        double furthestM = 0;
        for (std::size_t index = 0; index < ours.vertices.size(); ++index)
            furthestM = std::max(furthestM, (ours.vertices[index] - pinned.vertices[index]).norm());
        VERIFY_NEAR(furthestM, 0.01, 1e-6);
        QVERIFY(std::equal(sheet.vertices.begin(), sheet.vertices.end(), ours.vertices.begin()));
    }
};

TERRASTAGE_SUITE(LoopTest);

} // namespace terrastage

#include "LoopTest.moc"
