#include "core/geography/Sun.h"
#include "core/world/Lookout.h"
#include "core/world/Viewshed.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class WeatherTest : public QObject {
    Q_OBJECT

    static Scenario under(const WeatherKeys& keys) {
        Scenario scenario = plain();
        scenario.weather = keys;
        return scenario;
    }

private Q_SLOTS:
    void itChangesEvenlyBetweenKeysAndHoldsBeyondThem() {
        const WeatherKeys keys{{10s, {.visibilityM = 1000, .rainMmH = 4}},
                               {30s, {.visibilityM = 500}}};
        QCOMPARE(weatherAt(keys, 0s), keys[0].weather);
        QCOMPARE(weatherAt(keys, 1h), keys[1].weather);
        QCOMPARE(weatherAt(keys, 20s).rainMmH, 2);
        QCOMPARE(1 / weatherAt(keys, 20s).visibilityM, 0.0015);
        QCOMPARE(weatherAt({}, 20s), Weather());
    }

    void sightEndsAtTheVisibility() {
        const auto world = worldOf(under({{0s, {.visibilityM = 300}}}));
        Lookout lookout(*world, 0s);
        QVERIFY(lookout.isClear({100, 500, 102}, {390, 500, 102}));
        QVERIFY(!lookout.isClear({100, 500, 102}, {410, 500, 102}));
        const Obstruction lost = lookout.obstructionOf({100, 500, 102}, {700, 500, 102}).value();
        QCOMPARE(nameOf(lost.by), "weather");
        VERIFY_NEAR(600 * lost.share, 300, 1);

        const Viewshed seen =
            must(computeViewshed(*world, 0s, {{500, 500, 110}, 2}, world->scenario().lattice()));
        QVERIFY(seen.isSeen(50 + 28, 50) == 1 && seen.isSeen(50 + 32, 50) == 0);
    }

    void fogLiesLow() {
        const Air air{{.fogDepthM = 20, .fogVisibilityM = 150}, 100};
        VERIFY_NEAR(1000 * air.limitOn({0, 0, 100}, {1000, 0, 100}).value(), 150, 1);
        QVERIFY(!air.limitOn({0, 0, 200}, {2000, 0, 200}));
        QVERIFY(!air.limitOn({0, 0, 600}, {100, 0, 100}));
    }

    void rainShortensSightAndWetsTheGround() {
        const Air air{{.rainMmH = 25}};
        VERIFY_NEAR(Air::hidingDepth / air.hazePerM(), 2000, 200);
        const Daylight light({.air = air});
        QVERIFY(light.wetness == 1 && light.sun.isZero());
    }

    void anActorSeesItsEnemyOnlyOnceTheFogLifts() {
        Entity enemy = truck("enemy", {500, 800});
        enemy.side = "red";
        const Weather fog{.fogDepthM = 100, .fogVisibilityM = 100};
        const auto world = worldOf(withCast(under({{0s, fog}, {100s, fog}, {160s, {}}}),
                                            {truck("own", {500, 500}), enemy}));
        const auto& journal = world->actors().find("own")->journal;
        const auto sighting = std::ranges::find(journal, Note::Topic::SightsEnemy, &Note::topic);
        QVERIFY(sighting != journal.end());
        QVERIFY(sighting->time > 120s && sighting->time <= 162s);
    }

    void aChangeInATakeKeepsThePastAndStaysOnTheTimeline() {
        const WeatherKeys dry{{0s, {}}};
        const WeatherKeys wet{{0s, {.rainMmH = 8}}};
        QCOMPARE(weatherAt(spliced(dry, wet, 60s), 60s).rainMmH, 0);
        QCOMPARE(weatherAt(spliced(dry, wet, 60s), 65s).rainMmH, 8);
        QCOMPARE(spliced(dry, wet, latestTime - 1s).back().time, latestTime);
        QVERIFY(spliced(dry, wet, latestTime) == dry);
    }

    void impossibleWeatherIsRefused() {
        VERIFY_REFUSED(checkEdit(plain(), {.weather = {{{0s, {.visibilityM = 0}}}}}),
                       "10 m to 300 km");
        VERIFY_REFUSED(checkEdit(plain(), {.weather = {{{0s, {.cloud = NAN}}}}}), "cloud 0 to 1");
    }

    void theMoonIsOppositeTheSunInAnEclipseOfIt() {
        const QDateTime eclipse({2025, 9, 7}, {18, 12}, Qt::UTC);
        const LatLon place{20, 90};
        const Sky sky{sunDirection(place, eclipse), moonDirection(place, eclipse)};
        QVERIFY(sky.toSun.dot(sky.toMoon) < -std::cos(radians(2)));
        const Daylight night(sky);
        QCOMPARE(night.toSun, sky.toMoon);
        QVERIFY(night.sun.sum() > 0.5F && Daylight({sky.toSun}).sun.isZero());
    }
};

TERRASTAGE_SUITE(WeatherTest);

} // namespace terrastage

#include "WeatherTest.moc"
