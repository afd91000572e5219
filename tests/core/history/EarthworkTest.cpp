#include "core/scenario/earthworks/Earthwork.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

class EarthworkTest : public QObject {
    Q_OBJECT

    const Vec2 m_centre{503, 497};

    Event charge(double yieldKg, const Vec2& place) const {
        return {.id = "charge", .position = place, .yieldKg = yieldKg};
    }

private Q_SLOTS:
    void aSmallCraterInCoarseGroundHasABowlARimAndAnEnd() {
        const Scenario coarse = terrainOf(40, 40, 30, [](const Vec2&) { return 100; });
        const WorldPointer world = worldOf(with(coarse, {crater("a", 5, m_centre, 1.5, 0.8)}));
        QCOMPARE(heightAt(*world, m_centre, 4.999999), 100);
        VERIFY_NEAR(heightAt(*world, m_centre, 5), 99.2, 0.02);
        QVERIFY(heightAt(*world, m_centre + Vec2(1.75, 0)) > 100.04);
        QCOMPARE(heightAt(*world, m_centre + Vec2(4.5, 0)), 100);
    }

    void aCraterOnASlopeIsAsDeepAsOnThePlain() {
        const Scenario slope =
            terrainOf(101, 101, 10, [](const Vec2& place) { return place.x() / 2; });
        const WorldPointer world = worldOf(with(slope, {crater("a", 0, m_centre)}));
        VERIFY_NEAR(heightAt(*world, m_centre), m_centre.x() / 2 - 2, 0.05);
    }

    void aLargeCraterErasesSmallOnesInItsBowlAndNoOthers() {
        const Scenario large = with(plain(), {crater("large", 9, m_centre, 150, 30)});
        const Vec2 outside = m_centre + Vec2(250, 0);
        const WorldPointer both =
            worldOf(with(large, {crater("in", 1, m_centre), crater("out", 1, outside)}));
        VERIFY_NEAR(heightAt(*both, m_centre), heightAt(*worldOf(large), m_centre), 2.1);
        VERIFY_NEAR(heightAt(*both, m_centre), heightAt(*both, m_centre + Vec2(5.5, 0)), 0.3);
        VERIFY_NEAR(heightAt(*both, outside), heightAt(*worldOf(large), outside) - 2, 0.05);
    }

    void repeatedHitsChurnTheGround_data() {
        QTest::addColumn<double>("spreadM");
        QTest::addColumn<double>("minRadiusM");
        QTest::addColumn<double>("maxRadiusM");
        QTest::newRow("one spot") << 0.0 << 5.0 << 5.0;
        QTest::newRow("an area") << 15.0 << 3.0 << 9.0;
        QTest::newRow("every size") << 8.0 << 1.0 << 40.0;
    }

    void repeatedHitsChurnTheGround() {
        QFETCH(double, spreadM);
        QFETCH(double, minRadiusM);
        QFETCH(double, maxRadiusM);
        Dice dice(1);
        std::vector<Event> hits;
        for (int hit = 0; hit < 400; ++hit) {
            const double radiusM =
                minRadiusM * std::pow(maxRadiusM / minRadiusM, dice.between(0, 1));
            hits.push_back(crater(std::to_string(hit), hit,
                                  dice.inside(boxAround(m_centre, spreadM)), radiusM, 2.5));
        }
        GroundReader ground(worldOf(with(plain(), hits))->history().finalGround());
        const auto [lowM, highM] = std::ranges::minmax(
            makeGrid(300, 300, [&](int x, int y) {
                return ground.heightM(m_centre + Vec2(x - 150, y - 150) / 3) - 100;
            }).values());
        QVERIFY2(lowM > -12.5 && lowM < -2.5 && highM < 12.5,
                 qPrintable(QString("%1 to %2").arg(lowM).arg(highM)));
    }

    void aSmallCraterKeepsItsSizeInAFarLargerOneAndDigsNoShaftThere() {
        std::vector<Event> hits{crater("large", 0, m_centre, 60, 20)};
        const Vec2 spot = m_centre + Vec2(25, 0);
        for (int hit = 1; hit <= 60; ++hit)
            hits.push_back(crater(std::to_string(hit), hit, spot));
        const WorldPointer world = worldOf(with(plain(), hits));
        const double bedM = heightAt(*world, spot, 0);
        VERIFY_NEAR(heightAt(*world, spot, 1), bedM - 2, 0.05);
        VERIFY_NEAR(heightAt(*world, spot), bedM - 4, 0.2);
    }

    void sizeGoesWithTheCubeRootOfTheYield() {
        const auto materials = plain().makeMaterialMap();
        VERIFY_NEAR(sizeOf(charge(1000, m_centre), *materials).radiusM, 4, 1e-9);
        VERIFY_NEAR(sizeOf(charge(8000, m_centre), *materials).radiusM, 8, 1e-9);
        VERIFY_NEAR(sizeOf(charge(8000, m_centre), *materials).depthM, 4, 1e-9);
    }

    void cratersShrinkSmoothlyAcrossABorderIntoRock() {
        const auto materials =
            painted(plain(), "rock", {Vec2(500, 0), Vec2(999, 999)}).makeMaterialMap();
        double lastM = 4;
        for (int step = 0; step <= 100; ++step) {
            const double radiusM =
                sizeOf(charge(1000, {495 + step / 10.0, 500}), *materials).radiusM;
            QVERIFY(radiusM <= lastM + 1e-9 && radiusM > lastM - 0.25);
            lastM = radiusM;
        }
        VERIFY_NEAR(lastM, 4 / std::cbrt(4), 1e-9);
    }

    void aHighBurstLeavesTheGroundAlone() {
        Event burst = charge(1000, m_centre);
        burst.heightM = 50;
        QCOMPARE(worldOf(with(plain(), {burst}))->digestAt(latestTime),
                 worldOf(plain())->digestAt(latestTime));
    }

    void trenchesSinkBermsRiseAndFillingRestores() {
        const auto line = [](const EventId& id, EventType type, double northM) {
            return Event{.id = id,
                         .type = type,
                         .position = {100, northM},
                         .end = Vec2(160, northM),
                         .radiusM = 2,
                         .depthM = 1.5};
        };
        const Event fill{.id = "fill",
                         .type = EventType::Fill,
                         .time = fromSeconds(9),
                         .position = m_centre,
                         .radiusM = 7};
        const WorldPointer world = worldOf(
            with(plain(), {line("t", EventType::Trench, 100), line("b", EventType::Berm, 200),
                           crater("a", 1, m_centre), fill}));
        VERIFY_NEAR(heightAt(*world, {130, 100}), 98.5, 0.01);
        VERIFY_NEAR(heightAt(*world, {130, 200}), 101.5, 0.01);
        VERIFY_NEAR(heightAt(*world, m_centre, 8), 98, 0.05);
        VERIFY_NEAR(heightAt(*world, m_centre, 9), 100, 0.01);
    }
};

TERRASTAGE_SUITE(EarthworkTest);

} // namespace terrastage

#include "EarthworkTest.moc"
