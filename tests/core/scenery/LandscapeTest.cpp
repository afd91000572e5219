#include "core/actors/passability/Soil.h"
#include "core/effects/particles/ActorEffects.h"
#include "core/scenery/GroundClutter.h"
#include "core/scenery/Posing.h"
#include "core/scenery/SceneryShade.h"
#include "core/scenery/trees/Felling.h"
#include "core/scenery/trees/TreeBatch.h"
#include "core/terrain/shading/MapSheet.h"
#include "tests/support/Suite.h"
#include "tests/support/Town.h"

namespace terrastage {

using namespace std::chrono_literals;

/// What is drawn of ground, trees, craters and vehicles, before any renderer has it.
class LandscapeTest : public QObject {
    Q_OBJECT

    /// All the pages of a view, at the best quality, with the sun in the south at 45 degrees.
    struct Sighted {
        Sighted(const Scenario& scenario, const Camera& camera, Time time = 100s)
            : view{camera, 640, 480}, snapshot(worldOf(scenario)->at(time)) {
            snapshot.sky.toSun = Vec3(0, -1, 1).normalized();
            lighting = snapshot.lighting(Look::Visible);
            const SceneryShade shade(*snapshot.scenery, snapshot.ground, time);
            const PageSource source{snapshot.ground, *snapshot.materials, &shade};
            PageSelector selector;
            const auto& wanted = selector.select(source, view, *lighting, 400, true);
            held = obtainPages(wanted, source, *snapshot.shading, *lighting, std::nullopt);
            for (std::size_t index = 0; index < held.size(); ++index)
                pages[wanted[index].key] = held[index].get();
        }

        PageReader reader() const { return {snapshot.ground.lattice(), pages}; }
        PageReader::Sample at(const Vec2& place) const { return reader().at(place); }

        View view;
        Snapshot snapshot;
        std::shared_ptr<const Lighting> lighting;
        std::vector<std::shared_ptr<const Page>> held;
        std::map<PageKey, const Page*> pages;
    };

    static Camera above(double heightM) {
        return Camera::lookingAt({500, 499, 100 + heightM}, {500, 500, 100});
    }

private Q_SLOTS:
    void treesGrowOnlyInWoodsAndABlastLeavesSnags() {
        const Box2 wood(Vec2(455, 455), Vec2(505, 505));
        const auto world =
            worldOf(with(painted(plain(), "forest", wood),
                         {{.id = "blast", .time = 5s, .position = {450, 450}, .yieldKg = 1000}}));
        for (const Time time : {4s, 9s}) {
            const auto trees =
                treesOn({7, 7}, world->scenery(), world->history().groundAt(time), time);
            const auto snags = std::ranges::count(trees, Species::Snag, &Tree::species);
            QVERIFY(trees.size() > 40);
            QVERIFY(std::ranges::all_of(trees, [&](const Tree& tree) {
                return grown(wood, 1).contains(tree.foot.head<2>());
            }));
            QVERIFY(time < 5s ? snags == 0 : snags > 4 && snags < std::ssize(trees) / 2);
        }
    }

    void paintGrowsTreesAgainOnlyWhereItLies() {
        const Scenario wooded = painted(plain(), "forest", {Vec2(100, 100), Vec2(900, 900)});
        const auto world = worldOf(wooded);
        const Scenery& before = world->scenery();
        const Box2 cleared(Vec2(440, 440), Vec2(520, 520));
        const auto after = before.repainted(painted(wooded, "grass", cleared).makeMaterialMap());
        QVERIFY(before.standAt({7, 7})->trees.size() > 40);
        QVERIFY(after->standAt({7, 7})->trees.empty());
        QCOMPARE(after->standAt({3, 7}), before.standAt({3, 7}));

        const Box2 over(Vec2(384, 384), Vec2(512, 512));
        const Box2 beside = over.translated(Vec2(-256, 0));
        QVERIFY(after->canopyOn(over, 0s)->triangles != before.canopyOn(over, 0s)->triangles);
        QCOMPARE(after->canopyOn(beside, 0s), before.canopyOn(beside, 0s));
    }

    void aPageIsTheSameWhateverWasKeptOfEarlierPaint() {
        const Snapshot snapshot = worldOf(plain())->at(0s);
        const auto lighting = snapshot.lighting(Look::Visible);
        const PageKey key = PageKey::root(snapshot.ground.lattice());
        SharedCache<PageCover> kept(16 * mebibyte);
        Grid<Texel> last;
        for (const double eastM : {300, 400, 500, 600}) {
            const auto materials =
                painted(plain(), "grass", {Vec2(100, 100), Vec2(eastM, 900)}).makeMaterialMap();
            SharedCache<PageCover> none(0);
            const PageSource source{snapshot.ground, *materials};
            const Page fresh = bakePage(key, source, *lighting, none);
            for (int turn = 0; turn < 3; ++turn)
                QVERIFY(std::ranges::equal(bakePage(key, source, *lighting, kept).texels.values(),
                                           fresh.texels.values()));
            QVERIFY(!std::ranges::equal(fresh.texels.values(), last.values()));
            last = fresh.texels;
        }
    }

    void gardensKeepClearOfWallsAndRoads() {
        Scenario scenario = withLine(plain(), LineKind::Road, {{440, 474}, {520, 474}});
        for (const double westM : {452, 470, 488})
            scenario = withHouse(scenario, {Vec2(westM, 480), Vec2(westM + 12, 489)});
        const auto world = worldOf(scenario);
        const Ground ground = world->history().groundAt(0s);
        const auto trees = treesOn({7, 7}, world->scenery(), ground, 0s);
        QVERIFY(trees.size() > 3);
        for (const Tree& tree : trees) {
            QVERIFY(!ground.first->houseAt(tree.foot.head<2>()));
            QVERIFY(std::abs(tree.foot.y() - 474) > 4);
            QVERIFY(tree.scale * shapeOf(tree.species).heightM <= 9);
        }
    }

    void lampsAreLitOnlyAsTheSunSets() {
        const auto lampsAt = [](double height, Look look = Look::Visible) {
            return Daylight(Sky{.toSun = Vec3(0, -1, height).normalized()}, look).lamps;
        };
        QCOMPARE(lampsAt(0.5), 0.0F);
        QVERIFY(lampsAt(0.1) > 0 && lampsAt(0.1) < lampsAt(-0.3));
        QCOMPARE(lampsAt(-0.3, Look::Lwir), 0.0F);
    }

    void meshesGiveWayToImpostorsAndThenToACanopy() {
        const auto world = worldOf(painted(plain(), "forest", {Vec2(400, 50), Vec2(600, 950)}));
        const Snapshot snapshot = world->at(0s);
        const View view{Camera::lookingAt({500, 0, 130}, {500, 300, 100}), 400, 300};
        const TreeDetail detail{50, 12};
        TreeBatch batch;
        batch.stage(world->scenery(), snapshot.ground, *snapshot.lighting(Look::Visible), view, 0s,
                    detail);
        CanopyMesh canopy;
        canopy.stage(world->scenery(), view, 0s, Vec3::UnitZ(), detail.reachM(view), 16);

        QVERIFY(std::ranges::count_if(batch.meshes,
                                      [](const auto& trees) { return !trees.empty(); }) >= 2);
        for (const auto& trees : batch.meshes)
            for (const TreeInstance& tree : trees)
                QVERIFY(tree.foot.norm() < 0.45 * detail.reachM(view));
        const float lastImpostorM = std::ranges::max(batch.impostors, {}, [](const auto& corner) {
                                        return corner.place.y();
                                    }).place.y();
        QVERIFY(lastImpostorM > 0.8 * detail.reachM(view) && lastImpostorM < detail.reachM(view));
        QVERIFY(std::ranges::any_of(canopy.corners, [](const auto& corner) {
            return corner.place.y() > 900 && corner.place.z() > -20;
        }));
        QVERIFY(std::ranges::none_of(canopy.corners, [&](const auto& corner) {
            return corner.place.norm() < 0.4 * detail.reachM(view) && corner.place.z() > -30;
        }));
    }

    void woodsAndHousesShadeTheGroundAwayFromTheSun() {
        const Scenario scenario =
            withHouse(painted(plain(), "forest", {Vec2(440, 460), Vec2(490, 500)}),
                      {Vec2(510, 490), Vec2(530, 500)});
        for (const double heightM : {150, 1200}) {
            const Sighted sighted(scenario, above(heightM));
            const auto meanSunAt = [&](double westM, double northM) {
                int sum = 0;
                for (int step = 0; step < 14; ++step)
                    sum += sighted.at({westM + step, northM}).grain.sun;
                return sum / 14;
            };
            QVERIFY(meanSunAt(455, 503) < 150 && meanSunAt(513, 503) < 60);
            QVERIFY(meanSunAt(455, 452) > 240 && meanSunAt(513, 484) > 240 &&
                    meanSunAt(455, 530) > 240);
        }
    }

    void aCraterHasAShadowLayersRaysAndBrokenAsphalt() {
        const Sighted sighted(with(withLine(plain(), LineKind::Road, {{400, 492}, {600, 492}}),
                                   {crater("a", 1, {500, 500}, 5, 2.7)}),
                              above(40));
        QVERIFY(sighted.at({500, 495.6}).grain.sun < 60 &&
                sighted.at({500, 503.4}).grain.sun > 220);
        QVERIFY(sighted.at({500, 503.3}).look[0] >
                1.25F * sighted.at({500, 504.6}).look[0]); // subsoil under topsoil

        std::set<Grain> onRoad;
        int thrown = 0;
        for (int step = 0; step < 180; ++step) {
            onRoad.insert(sighted.at({485 + step / 6.0, 492}).grain.grain);
            const Eigen::Array4f look = sighted
                                            .at(Vec2(500, 500) + 11 * Vec2(std::cos(radians(step)),
                                                                           std::sin(radians(step))))
                                            .look;
            thrown += look[3] < 0.68F ? 1 : 0;
        }
        QVERIFY(onRoad.contains(Grain::Rubble) && onRoad.contains(Grain::Asphalt));
        QVERIFY2(thrown > 3 && thrown < 120, qPrintable(QString::number(thrown)));
    }

    void farmlandIsDividedIntoFieldsThatDiffer() {
        const Sighted sighted(painted(plain(), "farmland", boxAround({500, 500}, 400)), above(900));
        std::set<Grain> grains;
        for (int step = 0; step < 400; ++step)
            grains.insert(sighted.at(Vec2(200, 200) + 30 * Vec2(step % 20, step / 20)).grain.grain);
        QCOMPARE(grains, std::set({Grain::Grass, Grain::Plough, Grain::Stubble}));
    }

    void grassGrowsBesideARoadAndNotOnIt() {
        const Sighted sighted(withLine(plain(), LineKind::Road, {{500, 400}, {500, 600}}),
                              Camera::lookingAt({500, 480, 101.7}, {500, 500, 100}));
        GroundReader ground(sighted.snapshot.ground);
        GroundClutter clutter;
        clutter.stage(ground, sighted.reader(), sighted.lighting->daylight, sighted.view, {});
        QVERIFY(clutter.corners.size() > 10'000);
        QVERIFY(std::ranges::all_of(clutter.corners, [](const auto& corner) {
            return std::abs(corner.place.x()) > 2.4F && std::abs(corner.place.z() + 1.5F) < 0.7F;
        }));
    }

    void sinkageIsBekkers() {
        const auto materials = builtInMaterials();
        const auto sinkageMm = [&](const char* name) {
            Material material = *findMaterial(materials, name);
            material.hardness = 1;
            return 1000 * Soil{&material, grainOf(material)}.sinkageM(Mobility::Tracks);
        };
        VERIFY_NEAR(sinkageMm("sand"), 68, 1);
        VERIFY_NEAR(sinkageMm("grass"), 15, 1);
        VERIFY_NEAR(sinkageMm("clay"), 12, 1);
        QCOMPARE(sinkageMm("road"), 0);
    }

    void aVehicleLeavesRutsBehindItAndRaisesDustUnlessItRains() {
        const auto world = worldOf(withCast(painted(plain(), "sand", boxAround({500, 500}, 300)),
                                            {truck("a", {400, 500}, {{700, 500}})}));
        const View view{above(200), 1024, 768};
        for (const Time time : {20s, 10s}) {
            GroundReader ground(world->history().groundAt(time));
            Box2 reach;
            for (const RutRun& run : gatherRuts(world->scenery(), ground, view, time))
                for (const RutRun::Step& step : run.steps)
                    reach.extend(step.place);
            VERIFY_NEAR(reach.min().x(), 400, 0.1);
            VERIFY_NEAR(reach.max().x(), world->actors().records[0].track.at(time).place.x(), 0.1);
            QCOMPARE(ground.heightM({410, 501}), 100);
        }
        const auto puffsAt = [&](double wetness) {
            Particles particles;
            addActorEffects(world->actors(), world->effects(), view, 15s, wetness, particles);
            return particles.soft.size();
        };
        QVERIFY(puffsAt(0) > 10 && puffsAt(1) == 0);
    }

    void aWreckBurnsAndThenOnlySmokes() {
        const auto world =
            worldOf(with(withCast(plain(), {truck("a", {500, 500})}),
                         {{.id = "hit", .time = 5s, .position = {502, 500}, .yieldKg = 200}}));
        const auto puffsAt = [&](Time time) {
            Particles particles;
            addActorEffects(world->actors(), world->effects(), {above(100), 640, 480}, time, 0,
                            particles);
            const auto flames = std::ranges::count_if(
                particles.soft, [](const Puff& puff) { return puff.glow > 0; });
            return std::pair(flames > 0, std::ssize(particles.soft) > flames);
        };
        QCOMPARE(puffsAt(4s), std::pair(false, false));
        QCOMPARE(puffsAt(60s), std::pair(true, true));
        QCOMPARE(puffsAt(600s), std::pair(false, true));
        QCOMPARE(puffsAt(1h), std::pair(false, false));
    }

    void wheelsRollWithoutSlipping() {
        const auto world = worldOf(withCast(plain(), {truck("a", {500, 400}, {{500, 700}})}));
        const Model& model = world->scenery().lodsOf("truck").casters[0].model;
        const auto wheelAt = [&](Time time) {
            SceneObject thing = thingOf(world->actors().records[0], time);
            thing.foot = withHeight(thing.pose.place, 0);
            std::vector<Eigen::Vector3f> points;
            posePoints(thing, model, time, {500, 400, 0}, points);
            return std::vector(points.begin() + model.joints.at(0).firstPoint,
                               points.begin() + model.joints[0].endPoint);
        };
        const auto before = wheelAt(10s);
        const auto after = wheelAt(10'010ms);
        const auto byHeight = [](const Eigen::Vector3f& point) { return point.z(); };
        const auto travelOf = [&](auto point) {
            return after[point - before.begin()].y() - point->y();
        };
        QVERIFY(travelOf(std::ranges::max_element(before, {}, byHeight)) > 0.1F);
        QVERIFY(std::abs(travelOf(std::ranges::min_element(before, {}, byHeight))) < 0.02F);
    }

    void theMapsContoursLieAtTheirHeights() {
        const Scenario cone = terrainOf(101, 101, 10, [](const Vec2& place) {
            return 200 - (place - Vec2(500, 500)).norm() / 5;
        });
        const Snapshot snapshot = worldOf(cone)->at(0s);
        std::map<double, double> lengthsM;
        double worstM = 0;
        MapSheet(snapshot.ground, *snapshot.materials, cone.lattice().extent(), 3)
            .forEachContour(20, [&](double heightM, const Vec2& from, const Vec2& to) {
                lengthsM[heightM] += (to - from).norm();
                if (heightM > 100)
                    worstM = std::max(
                        worstM, std::abs((from - Vec2(500, 500)).norm() - 5 * (200 - heightM)));
            });
        QVERIFY(worstM < 1);
        VERIFY_NEAR(lengthsM.at(160), 2 * std::numbers::pi * 200, 10);
    }
};

TERRASTAGE_SUITE(LandscapeTest);

} // namespace terrastage

#include "LandscapeTest.moc"
