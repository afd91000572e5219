#include "core/mesh/BudgetGovernor.h"
#include "core/mesh/ErrorGovernor.h"
#include "core/mesh/Mesher.h"
#include "core/mesh/Viewpoints.h"
#include "core/terrain/synthetic/Fractal.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <set>

namespace terrastage {

namespace {

/// One sheet over the whole terrain: each edge has a twin, or lies on the outline.
bool isWatertight(const Mesh& mesh, const Box2& extent) {
    std::set<Edge> edges;
    double areaM2 = 0;
    for (const Face& face : mesh.faces) {
        const Vec3& first = mesh.vertices[face.corners[0]];
        const double faceM2 = (mesh.vertices[face.corners[1]] - first)
                                  .cross(mesh.vertices[face.corners[2]] - first)
                                  .z() /
                              2;
        areaM2 += faceM2;
        for (std::size_t corner = 0; corner < 3; ++corner)
            if (!edges.insert({face.corners[corner], face.corners[(corner + 1) % 3]}).second ||
                faceM2 <= 0)
                return false;
    }
    const auto isClosed = [&](const Edge& edge) {
        const Vec2 middle = (mesh.vertices[edge[0]] + mesh.vertices[edge[1]]).head<2>() / 2;
        return edges.contains({edge[1], edge[0]}) || !grown(extent, -1e-6).contains(middle);
    };
    return std::ranges::all_of(edges, isClosed) && std::abs(areaM2 / extent.volume() - 1) < 1e-9;
}

/// Calls `visit(point on the mesh)` at each sample of the base grid.
void forSamplesOn(const Mesh& mesh, const Lattice& lattice,
                  const std::function<void(const Vec3&)>& visit) {
    for (const Face& face : mesh.faces) {
        const Vec3& first = mesh.vertices[face.corners[0]];
        Eigen::Matrix<double, 3, 2> sides;
        sides << mesh.vertices[face.corners[1]] - first, mesh.vertices[face.corners[2]] - first;
        const Eigen::Matrix2d toShares = sides.topRows<2>().inverse();
        Box2 box;
        for (const VertexIndex corner : face.corners)
            box.extend(lattice.toCells(Vec2(mesh.vertices[corner].head<2>())));
        for (auto y = ceilToInt(box.min().y()); y <= floorToInt(box.max().y()); ++y)
            for (auto x = ceilToInt(box.min().x()); x <= floorToInt(box.max().x()); ++x)
                if (const Vec2 shares = toShares * (lattice.toMap(Vec2(x, y)) - first.head<2>());
                    shares.minCoeff() >= 0 && shares.sum() <= 1)
                    visit(first + sides * shares);
    }
}

/// Of the samples in view, once each has been allowed to stray by `allowanceM`.
double worstErrorPx(const Mesh& mesh, const Ground& ground, const View& view, double allowanceM) {
    GroundReader reader(ground);
    double worstPx = 0;
    forSamplesOn(mesh, ground.lattice(), [&](Vec3 drawn) {
        const Vec3 truth = reader.onGround(drawn.head<2>());
        drawn.z() -= std::clamp(drawn.z() - truth.z(), -allowanceM, allowanceM);
        const auto place = view.pixelOf(truth);
        if (place && Box2(Vec2::Zero(), Vec2(view.width, view.height)).contains(*place))
            worstPx =
                std::max(worstPx, (view.pixelOf(drawn).value_or(Vec2(1e9, 0)) - *place).norm());
    });
    return worstPx;
}

Ground randomGround(Dice& dice) {
    const int columns = 20 + dice.below(200);
    const int rows = 20 + dice.below(200);
    const double cellM = dice.between(2, 30);
    const Scenario bare = hills(columns, columns, rows, cellM);
    return worldOf(with(bare, shelling(12, bare.lattice().extent(), rows)))
        ->history()
        .finalGround();
}

View randomView(Dice& dice, const Ground& ground) {
    GroundReader reader(ground);
    const Vec3 foot = reader.onGround(dice.inside(ground.lattice().extent()));
    const Vec3 eye = foot + Vec3(0, 0, std::exp(dice.between(0.6, 7)));
    const Vec3 target = reader.onGround(dice.inside(ground.lattice().extent()));
    return {Camera::lookingAt(eye, target, dice.between(15, 90)), 640, 480};
}

std::multiset<std::array<double, 3>> verticesOf(const Mesh& mesh) {
    std::multiset<std::array<double, 3>> vertices;
    for (const Vec3& vertex : mesh.vertices)
        vertices.insert({vertex.x(), vertex.y(), vertex.z()});
    return vertices;
}

} // namespace

class MeshTest : public QObject {
    Q_OBJECT

    static constexpr Liveness live{true, 1.0 / 60};

    static void addSeeds() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 20; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

private Q_SLOTS:
    void noSampleStraysPastThePixelError_data() { addSeeds(); }
    void noSampleStraysPastThePixelError() {
        QFETCH(int, seed);
        Dice dice(seed);
        const Ground ground = randomGround(dice);
        Mesher mesher;
        for (const MeshMode mode :
             {MeshMode::Roam, MeshMode::RoamLoop, MeshMode::Roam, MeshMode::RoamLoop}) {
            const View view = randomView(dice, ground);
            const MeshSettings settings{
                .mode = mode, .errorPx = dice.between(0.5, 4), .loopLevels = 1 + dice.below(2)};
            mesher.update(ground, view, settings);
            QVERIFY(isWatertight(mesher.mesh(), ground.lattice().extent()));
            const double allowanceM =
                1e-4 + (mode == MeshMode::Roam ? 0 : 0.02 * ground.lattice().cellM);
            VERIFY_NEAR(worstErrorPx(mesher.mesh(), ground, view, allowanceM), 0, settings.errorPx);
        }
    }

    void aLiveMeshKeepsItsBudgetAndNeverCracks_data() { addSeeds(); }
    void aLiveMeshKeepsItsBudgetAndNeverCracks() {
        QFETCH(int, seed);
        Dice dice(seed);
        const Ground ground = randomGround(dice);
        Roam roam(ground);
        Mesher mesher;
        View view;
        for (int frame = 0; frame < 16; ++frame) {
            view = frame % 4 == 0 ? randomView(dice, ground) : view;
            view.camera.yaw += 3;
            const MeshSettings settings{.triangleBudget = 50 + dice.below(4000)};
            const Ground then = ground.at({fromSeconds(dice.between(0, 600))});
            roam.update(then, view, settings, live);
            Mesh leaves;
            roam.extract(leaves);
            QVERIFY(std::ssize(leaves.faces) <= settings.triangleBudget);
            mesher.update(then, view, settings, live);
            QVERIFY(isWatertight(mesher.mesh(), ground.lattice().extent()));
        }
    }

    void aTreeStartsOverInTheSameMemory() {
        Dice dice(3);
        const Ground ground = randomGround(dice);
        RoamTree spent(ground);
        spent.splitDiamond(RoamTree::roots[0]);
        const RoamTree::Node* const memory = &spent[0];
        const RoamTree tree(ground, std::move(spent));
        QCOMPARE(&tree[0], memory);
        QVERIFY(tree.leafCount() == 2 && tree[0].isLeaf() && tree[1].isLeaf());
    }

    void aSettledMeshForgetsWhereItHasBeen() {
        Dice dice(3);
        const Ground ground = randomGround(dice);
        const View view = randomView(dice, ground);
        Mesher travelled;
        travelled.update(ground.at({Time::zero()}), randomView(dice, ground), {}, live);
        travelled.update(ground, view, {});
        Mesher fresh;
        fresh.update(ground, view, {});
        QVERIFY(verticesOf(travelled.mesh()) == verticesOf(fresh.mesh()));
    }

    void aStillCameraGivesAStillMesh() {
        const Ground ground(hills(1, 257, 257, 10).base);
        const Tour tour(ground);
        Mesher mesher;
        for (int frame = 0; frame < 200; ++frame)
            mesher.update(ground, {tour.at(std::min(frame, 20) / 500.0)}, {}, live);
        QVERIFY(mesher.isAtRest());
        const auto revision = mesher.revision();
        mesher.update(ground, {tour.at(20 / 500.0)}, {}, live);
        QCOMPARE(mesher.revision(), revision);
    }

    void newVerticesEaseIn() {
        const Ground ground(hills(1, 257, 257, 10).base);
        const View view{Tour(ground).at(0)};
        Mesher mesher;
        mesher.update(ground, view, {.mode = MeshMode::Roam, .errorPx = 6});
        const MeshSettings finer{.mode = MeshMode::Roam, .errorPx = 2};
        mesher.update(ground, view, finer, live);
        QVERIFY(worstErrorPx(mesher.mesh(), ground, view, 0) > 2);
        for (int frame = 0; frame < 30; ++frame)
            mesher.update(ground, view, finer, live);
        QVERIFY(worstErrorPx(mesher.mesh(), ground, view, 0) <= 2);
    }

    void syntheticGroundGoesAsDeepAsLmaxAllows() {
        const Ground ground(must(makeFractalGround({1, 1025, 10})));
        const Vec3 spot = GroundReader(ground).onGround({5000, 5000});
        const View view{Camera::lookingAt(spot + Vec3(0, -0.5, 0.5), spot, 1), 640, 480};
        for (const int deepest : {15, 30, 45}) {
            Mesher mesher;
            mesher.update(ground, view,
                          {.mode = MeshMode::Roam, .errorPx = 0.2, .deepest = deepest});
            QCOMPARE(int{std::ranges::max(mesher.mesh().faces, {}, &Face::depth).depth}, deepest);
        }
    }

    void theFullMeshHasEverySampleAndNoCrack() {
        Dice dice(5);
        const Ground ground = randomGround(dice);
        const View view = randomView(dice, ground);
        Mesher mesher;
        mesher.update(ground, view, {.mode = MeshMode::Full});
        QVERIFY(isWatertight(mesher.mesh(), ground.lattice().extent()));
        VERIFY_NEAR(worstErrorPx(mesher.mesh(), ground, view, 1e-4), 0, 1e-6);
    }

    void theErrorGrowsOnlyWhileFramesAreNearlyLate() {
        ErrorGovernor governor;
        const auto fly = [&](double exactMs) {
            for (int frame = 0; frame < 200; ++frame)
                governor.observe(exactMs / governor.coarsening(), 20);
            return governor.coarsening();
        };
        QCOMPARE(fly(8), 1);
        QVERIFY(fly(30) > 2 && governor.coarsening() < 4);
        QCOMPARE(fly(1000), ErrorGovernor::coarsenings.back());
        QCOMPARE(fly(8), 1);
    }

    void theGovernorFindsTheBudgetThatHoldsARate() {
        BudgetGovernor governor;
        double frameMs = 0;
        for (int frame = 0; frame < 300; ++frame) {
            const int triangles =
                governor.budget() > 0 ? std::min(governor.budget(), 80'000) : 80'000;
            frameMs = 10 + triangles / 1000.0;
            governor.observe(frameMs, triangles, 30);
        }
        VERIFY_NEAR(frameMs, 32, 3);
    }
};

TERRASTAGE_SUITE(MeshTest);

} // namespace terrastage

#include "MeshTest.moc"
