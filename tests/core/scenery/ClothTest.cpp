#include "tests/support/Fixtures.h"
#include "tests/support/ReferenceCloth.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class ClothTest : public QObject {
    Q_OBJECT

    static ClothPoints settled(const Fabric& fabric, int seconds) {
        Cloth cloth(fabric);
        for (int step = 0; step < 60 * seconds; ++step)
            cloth.step();
        return cloth.places();
    }

    /// With a blast from the south at 10 s.
    static WorldPointer campOf(const std::string& kind, double windMps, double blastKg = 0) {
        Scenario scenario = withCast(plain(), {prop("cloth", kind, {500, 500})});
        scenario.settings.wind.speedMps = windMps;
        if (blastKg > 0)
            scenario =
                with(scenario,
                     {{.id = "blast", .time = 10s, .position = {500, 420}, .yieldKg = blastKg}});
        return worldOf(scenario);
    }

    static ClothPoints clothAt(const World& world, Time time) {
        return world.scenery().draperyOf(world.actors().records.front()).at(time);
    }

private Q_SLOTS:
    void theExplicitStepDivergesWhereOursHolds() {
        for (const float stiffness : {4e4F, 1e6F, 1e8F}) {
            const Fabric fabric = squareOfCloth(16, stiffness);
            QVERIFY(strainOf(fabric, steppedExplicitly(fabric, Cloth::stepS, 2)) > 1000);
            QVERIFY(strainOf(fabric, settled(fabric, 2)) < 0.3);
        }
    }

    void itHangsAsTinyExplicitStepsHaveItHang() {
        const Fabric fabric = squareOfCloth(9, 4e4F);
        const ClothPoints ours = settled(fabric, 6);
        const ClothPoints theirs = steppedExplicitly(fabric, 1e-3F, 6);
        QVERIFY(ours[40].z() < 4.9);
        for (std::size_t point = 0; point < ours.size(); ++point)
            QVERIFY((ours[point] - theirs[point]).norm() < 0.01);
    }

    void aFlagDroopsInACalmAndFliesInAWind() {
        const auto tipAt = [](double windMps, Time time) {
            return clothAt(*campOf("flag", windMps), time).back();
        };
        QVERIFY(tipAt(0, 1s).head<2>().norm() < 0.8);
        QVERIFY(tipAt(10, 1s).y() > 2);
        QVERIFY((tipAt(10, 1s) - tipAt(10, 1200ms)).norm() > 0.05);
    }

    void aShockWhipsAFlagOnlyOnceItHasArrived() {
        const auto calm = campOf("flag", 2);
        const auto blasted = campOf("flag", 2, 1000);
        const auto gapAt = [&](Time time) {
            return (clothAt(*calm, time).back() - clothAt(*blasted, time).back()).norm();
        };
        QCOMPARE(gapAt(10'100ms), 0);
        QVERIFY(gapAt(10'600ms) > 1);
        QCOMPARE(gapAt(15s), 0);
    }

    void clothKeepsOutOfThePoleAndTheGround() {
        const auto flag = campOf("flag", 0, 1000);
        const auto net = campOf("net", 6, 50'000);
        for (Time time = 8s; time < 24s; time += 100ms) {
            for (const ClothPoint& place : clothAt(*flag, time))
                QVERIFY(place.z() > 8 || place.head<2>().norm() > 0.06);
            for (const ClothPoint& place : clothAt(*net, time))
                QVERIFY(place.z() > 0);
        }
        QVERIFY(std::ranges::all_of(clothAt(*net, 30s),
                                    [](const ClothPoint& place) { return place.z() < 1; }));
    }
};

TERRASTAGE_SUITE(ClothTest);

} // namespace terrastage

#include "ClothTest.moc"
