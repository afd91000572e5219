#include "core/effects/Effects.h"
#include "core/geography/Sun.h"
#include "core/world/Following.h"
#include "core/world/Probe.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// The sea, the sun, the wind and cameras agree with the place.
class PlaceTest : public QObject {
    Q_OBJECT

    /// A sea in the west, land at 5 m, a hollow at -4 m in the middle and another on the east edge.
    static Scenario coast(double seaBedM, bool hasChannel = false) {
        Scenario scenario = terrainOf(600, 300, 10, [=](const Vec2& place) {
            const bool isInChannel = hasChannel && place.y() == 2600 && place.x() < 3000;
            if (place.x() < 1000 || isInChannel)
                return seaBedM;
            return boxAround({3000, 2600}, 300).contains(place) ||
                           boxAround({5900, 1000}, 300).contains(place)
                       ? -4.0
                       : 5.0;
        });
        scenario.settings.seaLevelM = 0;
        return scenario;
    }

    static bool isWater(const Scenario& scenario, const Vec2& place) {
        return Probe(worldOf(scenario), {}).at(place).value().material->name == "water";
    }

private Q_SLOTS:
    void aSeaFloodsOnlyWhatIsJoinedToIt() {
        for (const double seaBedM : {0.0, -20.0}) {
            QVERIFY(isWater(coast(seaBedM), {500, 500}) && !isWater(coast(seaBedM), {3000, 2600}));
            QVERIFY(isWater(coast(seaBedM, true), {3000, 2600}));
        }
        QVERIFY(!isWater(coast(0), {5900, 1000}));
    }

    void dryLandBelowTheSeaIsLand() {
        const auto world = worldOf(withCast(with(coast(0), {crater("a", 1, {3000, 2800})}),
                                            {truck("lorry", {2800, 2500}, {{3200, 2500}})}));
        VERIFY_NEAR(heightAt(*world, {3000, 2800}), -6, 0.05);
        VERIFY_NEAR(world->effects().at(1100ms).at(0).foot.z(), -4, 1e-6);
        VERIFY_NEAR(
            (world->actors().find("lorry")->track.at(10min).place - Vec2(3200, 2500)).norm(), 0, 5);
    }

    void theSunAndTheWindKeepToTrueNorth() {
        // On this polar grid, true north in Alaska lies 102.7 degrees right of the grid's.
        const auto polar = must(CoordinateSystem::parse("EPSG:3413"));
        const Vec2 place = polar.fromLatLon({69, -147.7}).value();
        Scenario scenario(must(BaseGround::fromHeights({2, 2, 100}, place, 10)), polar);
        scenario.settings.start = QDateTime::fromString("2026-03-20T21:58Z", Qt::ISODate); // noon
        scenario.settings.wind = {5, 180};
        const Vec2 north = -place.normalized();
        VERIFY_NEAR(scenario.northDegrees(), 102.7, 0.02);
        VERIFY_NEAR(worldOf(scenario)->at({}).sky.toSun.head<2>().normalized().dot(north), -1,
                    1e-3);
        VERIFY_NEAR(scenario.windOnGrid().velocityMps().dot(north), 5, 1e-3);
        VERIFY_NEAR(placedOnEarth(plain()).northDegrees(), -2.11, 0.02);
    }

    void aPathStaysBetweenItsKeys() {
        const NamedCamera camera{"Dive",
                                 {{0s, {{0, 0, 2500}}},
                                  {10s, {{300, 900, 130}, 80, -80}},
                                  {40s, {{310, 0, 35}, 85, -89}},
                                  {41s, {{900, 0, 35}, 350}}}};
        for (Time time{}; time < 41s; time += 50ms) {
            const auto to = std::ranges::upper_bound(camera.keys, time, {}, &CameraKey::time);
            const Camera now = camera.at(time);
            QVERIFY(Eigen::AlignedBox3d(to->camera.eye)
                        .extend(to[-1].camera.eye)
                        .exteriorDistance(now.eye) < 1e-9);
            QVERIFY(now.pitch >= -89 - 1e-9);
        }
    }

    void aPathClearsTheGroundBetweenItsKeys() {
        const auto world = worldOf(terrainOf(101, 101, 10, [](const Vec2& place) {
            return std::max(0.0, 200 - std::abs(place.x() - 500));
        }));
        const NamedCamera camera{"Low", {{0s, {{100, 500, 1}}}, {10s, {{900, 500, 30}}}}};
        QCOMPARE(cameraAt(*world, camera, 0s), camera.keys.front().camera);
        for (Time time{}; time <= 10s; time += 100ms) {
            const Vec3 eye = cameraAt(*world, camera, time).eye;
            QVERIFY(eye.z() >= heightAt(*world, eye.head<2>()) + 0.99);
        }
    }
};

TERRASTAGE_SUITE(PlaceTest);

} // namespace terrastage

#include "PlaceTest.moc"
