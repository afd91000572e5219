#include "core/mesh/Mesher.h"
#include "core/mesh/ScaleGovernor.h"
#include "core/mesh/Tiles.h"
#include "core/mesh/Viewpoints.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <set>

namespace terrastage {

class LiveViewTest : public QObject {
    Q_OBJECT

    /// The scales that a governor takes, where a frame costs `fixedMs` and its pixels `fullMs`.
    static std::vector<double> scalesFor(ScaleGovernor& governor, double fixedMs, double fullMs) {
        std::vector<double> scales{governor.scale()};
        Dice dice(1);
        for (int frame = 0; frame < 600; ++frame) {
            const double pixelsMs = fullMs * square(governor.scale()) * dice.between(0.9, 1.1);
            governor.observe(fixedMs + pixelsMs + (frame % 97 == 50 ? 80 : 0), pixelsMs);
            if (governor.scale() != scales.back())
                scales.push_back(governor.scale());
        }
        return scales;
    }

    static std::multiset<Hash> shownFaces(const Mesh& mesh) {
        std::multiset<Hash> faces;
        for (const Face& face : mesh.faces) {
            Hash hash = 0;
            for (const VertexIndex corner : face.corners)
                hash += hashOf(mesh.vertices[corner].x(), mesh.vertices[corner].y(),
                               mesh.vertices[corner].z());
            if (face.visible)
                faces.insert(hash);
        }
        return faces;
    }

    static bool isShown(const Mesh& mesh, const Vec2& place) {
        return std::ranges::any_of(mesh.faces, [&](const Face& face) {
            for (std::size_t corner = 0; corner < 3 && face.visible; ++corner) {
                const Vec2 a = mesh.vertices[face.corners[corner]].head<2>() - place;
                const Vec2 b = mesh.vertices[face.corners[(corner + 1) % 3]].head<2>() - place;
                if (a.x() * b.y() < a.y() * b.x())
                    return false;
            }
            return face.visible;
        });
    }

private Q_SLOTS:
    void theScaleFollowsTheFrameTimeWithoutPumping() {
        ScaleGovernor governor;
        QCOMPARE(scalesFor(governor, 2, 3), (std::vector{1.0}));
        QCOMPARE(scalesFor(governor, 15, 2), (std::vector{1.0})); // it waits for the screen
        QCOMPARE(scalesFor(governor, 6, 200).back(), 0.5);
        QCOMPARE(scalesFor(governor, 6, 15), (std::vector{0.5, 0.6, 0.71}));
        QCOMPARE(scalesFor(governor, 2, 3).back(), 1);
    }

    void aGovernorWithMoreTimeStaysSharpLonger() {
        ScaleGovernor strict;
        ScaleGovernor patient(1.5);
        QVERIFY(scalesFor(strict, 10, 12).back() < 1);
        QCOMPARE(scalesFor(patient, 10, 12), (std::vector{1.0}));
        QCOMPARE(scalesFor(patient, 6, 200).back(), 0.5);
    }

    void changedTilesAreCoveredOnce() {
        const TileBox all = TileProjector({{}, 1000, 700}).all();
        for (const int count : {0, 1, 5, 60}) {
            const TileHashes before(all);
            TileHashes after(all);
            Grid<int> covered(all.max().x() + 1, all.max().y() + 1);
            Dice dice(count);
            std::vector<Eigen::Vector2i> changed;
            for (int change = 0; change < count; ++change) {
                const int x = dice.below(covered.width());
                after.add(TileBox(changed.emplace_back(x, dice.below(covered.height()))), 1);
            }
            for (const TileBox& box : after.changesSince(before))
                forEachTile(box, [&](int x, int y) { ++covered(x, y); });
            QCOMPARE(std::ranges::max(covered.values()), count > 0 ? 1 : 0);
            for (const Eigen::Vector2i& tile : changed)
                QCOMPARE(covered(tile.x(), tile.y()), 1);
            QVERIFY(count > 5 || std::ranges::count(covered.values(), 1) == count);
        }
    }

    void aTrianglesTilesHoldAllThatShowsOfIt() {
        const View view{{.yaw = 30, .pitch = -20, .roll = 10}, 640, 480};
        const TileProjector projector(view);
        Dice dice(1);
        for (int trial = 0; trial < 2000; ++trial) {
            std::array<Vec3, 3> corners;
            std::array<Eigen::Vector3f, 3> projected;
            for (std::size_t index = 0; index < 3; ++index) {
                const Vec2 place = dice.inside(boxAround(Vec2::Zero(), 10));
                corners[index] = withHeight(place, dice.between(-8, 3));
                projected[index] = projector.project(corners[index].cast<float>());
            }
            const Vec3 edge = mix(corners[0], corners[1], dice.between(0, 1));
            const auto pixel = view.pixelOf(mix(edge, corners[2], dice.between(0, 1)));
            if (pixel && Box2(Vec2::Zero(), Vec2(640, 480)).contains(*pixel))
                QVERIFY(projector.boxOf(projected).contains(
                    Eigen::Vector2i((Vec2(pixel->x(), 480 - pixel->y()) / tilePx).cast<int>())));
        }
    }

    void onlyGroundThatHillsHideIsSkipped() {
        const WorldPointer world = worldOf(hills(4, 257, 257, 10));
        const Ground ground = world->history().finalGround();
        GroundReader reader(ground);
        const Tour tour(ground);
        Mesher flown;
        Dice dice(1);
        int skipped = 0;
        int all = 0;
        for (const double along : {0.1, 0.12, 0.45, 0.8}) {
            View view{tour.at(along), 640, 480};
            view.camera.eye.z() = reader.heightM(view.camera.eye.head<2>()) + 8;
            view.camera.roll = 40 * along;
            Mesher plainer;
            Mesher fresh;
            plainer.update(ground, view, {});
            fresh.update(ground, view, {.skipsHidden = true});
            flown.update(ground, view, {.skipsHidden = true});
            QVERIFY(shownFaces(flown.mesh()) == shownFaces(fresh.mesh()));
            all += plainer.visibleFaces();
            skipped += plainer.visibleFaces() - fresh.visibleFaces();
            for (int ray = 0; ray < 300; ++ray)
                if (const auto hit = castRay(
                        reader, view.rayThrough(dice.inside({Vec2::Zero(), Vec2(640, 480)}))))
                    QVERIFY(isShown(fresh.mesh(), hit->head<2>()));
        }
        QVERIFY(skipped > all / 5);
    }
};

TERRASTAGE_SUITE(LiveViewTest);

} // namespace terrastage

#include "LiveViewTest.moc"
