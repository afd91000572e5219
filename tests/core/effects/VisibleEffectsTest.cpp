#include "core/effects/VisibleEffects.h"
#include "core/effects/Blast.h"
#include "core/effects/EffectPrefetcher.h"
#include "core/files/PuffAtlas.h"
#include "core/files/package/ScenarioFile.h"
#include "core/files/tables/EventTable.h"
#include "core/world/Section.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class VisibleEffectsTest : public QObject {
    Q_OBJECT

    static Event smoke() {
        return {.id = "smoke",
                .type = EventType::Smoke,
                .time = 10s,
                .position = {500, 500},
                .radiusM = usualScreenRadiusM};
    }

    static Particles seen(const Scenario& scenario, Time time) {
        const View view{Camera::lookingAt({500, 400, 120}, {500, 500, 110})};
        return findVisibleEffects(worldOf(scenario)->effects(), {time, view}).particles;
    }

    static Vec3 middleOf(const std::vector<Puff>& puffs) {
        Vec3 sum = Vec3::Zero();
        for (const Puff& puff : puffs)
            sum += puff.place;
        return sum / static_cast<double>(puffs.size());
    }

private Q_SLOTS:
    void aCloudIsSimulatedOnlyIfItOrItsShadowMayShow() {
        const Event burst{
            .id = "b", .type = EventType::Burst, .position = {20'000, 20'000}, .yieldKg = 1e4};
        const WorldPointer world =
            worldOf(with(terrainOf(65, 65, 500, [](const Vec2&) { return 0; }), {burst}));
        const auto burstsSeen = [&](const Vec3& eye, const Vec3& target, const Vec3& toSun) {
            const EffectsRequest request{.time = 20s,
                                         .view = {Camera::lookingAt(eye, target)},
                                         .toSun = toSun.normalized(),
                                         .waits = false};
            return findVisibleEffects(world->effects(), request).bursts.size();
        };
        const Vec3 eye(20'000, 18'500, 50);
        QCOMPARE(burstsSeen(eye, {20'000, 0, 0}, {0, -1, 0.3}), 0);
        QVERIFY(!world->effects().caches()->films.isBusy());
        QCOMPARE(burstsSeen(eye, {20'000, 0, 0}, {0, 1, 0.3}), 1);
        QCOMPARE(burstsSeen(eye, {20'000, 20'000, 0}, {0, 0, 1}), 1);
    }

    void theShockKeepsThePapersTimes() {
        const Blast blast(2e7);
        VERIFY_NEAR(blast.shockArrivalS(4000), 12.5, 2.5);
        VERIFY_NEAR(blast.shockRadiusM(blast.shockArrivalS(300)), 300, 1e-6);
        QVERIFY(blast.shockArrivalS(300) < 0.3 * 300 / 340);
        QCOMPARE(blast.shockLifeS(), 13);
        QCOMPARE(blast.shockStrengthAt(10), 1);
        VERIFY_NEAR(blast.shockStrengthAt(11.5), 0.5, 1e-9);
        QCOMPARE(blast.shockStrengthAt(13), 0);
        const Blast huge(5e10);
        VERIFY_NEAR(huge.shockRadiusM(huge.shockLifeS()), 20'000, 1e-3);
        QCOMPARE(huge.flashAt(1), 0);
    }

    void debrisFollowsItsParabolaAndLands() {
        const Event burst{
            .id = "a", .type = EventType::Burst, .position = {2500, 2500}, .yieldKg = 2e7};
        const WorldPointer world = worldOf(with(hills(1, 101, 101, 50), {burst}));
        Surface surface = world->effects().surface();
        const Debris debris = throwDebris(world->effects().at(1s).at(0), surface);
        QCOMPARE(debris.pieces.size(), 200);
        for (const Debris::Piece& piece : debris.pieces) {
            VERIFY_NEAR((piece.at(1) - 2 * piece.at(2) + piece.at(3) - Vec3(0, 0, -9.81)).norm(), 0,
                        1e-9);
            VERIFY_NEAR(piece.at(1000).z(), surface.heightM(piece.at(1000).head<2>()), 0.5);
        }
    }

    void aShellThrowsItsMaterialAndItsDustDriftsAway() {
        const Scenario soil = with(plain(), {crater("a", 10, {500, 500})});
        QVERIFY(seen(soil, 10s).soft.empty());
        QVERIFY(std::ranges::any_of(seen(soil, 10'050ms).soft,
                                    [](const Puff& puff) { return puff.glow > 1.5; }));
        QVERIFY(seen(painted(soil, "snow", boxAround({500, 500}, 50)), 11s).specks.at(0).colour[2] >
                3 * seen(soil, 11s).specks.at(0).colour[2]);
        QVERIFY(middleOf(seen(soil, 25s).soft).x() > 515);
        QVERIFY(middleOf(seen(soil, 25s).soft).z() < middleOf(seen(soil, 17s).soft).z());
        QVERIFY(!seen(soil, 40s).soft.empty()); // fumes linger in the crater
        QVERIFY(seen(soil, 90s).soft.empty());
    }

    void onWaterThereIsASplashAndNoCrater() {
        Scenario flooded = with(plain(), {crater("a", 10, {500, 500})});
        flooded.settings.seaLevelM = 104;
        for (const Scenario& wet : {flooded, painted(with(plain(), {crater("a", 10, {500, 500})}),
                                                     "water", boxAround({500, 500}, 50))}) {
            QCOMPARE(heightAt(*worldOf(wet), {500, 500}), 100);
            QVERIFY(seen(wet, 11s).soft.at(0).colour.minCoeff() > 0.7);
        }
    }

    void denseCellsGetLargeDarkPuffs() {
        const std::vector<Puff> puffs = seen(with(plain(), {smoke()}), 70s).cartoon;
        const auto [small, large] = std::ranges::minmax_element(puffs, {}, &Puff::radiusM);
        QVERIFY(puffs.size() > 50 && large->colour[0] < 0.6F * small->colour[0]);
        QVERIFY(middleOf(puffs).x() > 520);
    }

    void smokeBlocksALineOfSightDownwindWhileItLasts() {
        Scenario scenario = with(plain(), {smoke()});
        scenario.settings.wind = {3, 0};
        const WorldPointer world = worldOf(scenario);
        const auto across = [&](double northM, Time time) {
            return takeSection(*world, time, {{400, northM}, {600, northM}});
        };
        QVERIFY(across(480, 70s).verdict().contains("by smoke"));
        VERIFY_NEAR(across(480, 70s).obstacle.value().x(), 489.6, 0.1);
        QVERIFY(!across(540, 70s).obstacle && !across(480, 9s).obstacle &&
                !across(480, 200s).obstacle);
    }

    void twoHundredShellsShareTheParticlesOfAFew() {
        std::vector<Event> shells = shelling(200, boxAround({500, 500}, 25));
        for (Event& shell : shells)
            shell.time = 10s;
        QVERIFY(seen(with(plain(), shells), 11s).soft.size() <
                25 * seen(with(plain(), {shells[0]}), 11s).soft.size());
    }

    void aRunningClockAsksForACloudBeforeItShows() {
        const Event burst{.id = "b",
                          .type = EventType::Burst,
                          .time = 10s,
                          .position = {500, 500},
                          .yieldKg = 1e3};
        const auto asksAtStepsOf = [&](Time step) {
            const auto effects = worldOf(with(plain(), {burst}))->at({}).effects;
            {
                EffectPrefetcher prefetcher;
                for (int framesLeft = 4; framesLeft > 0; --framesLeft)
                    prefetcher.observe(effects, {burst.time - framesLeft * step, {}});
            }
            return effects->caches()->films.isBusy();
        };
        QVERIFY(asksAtStepsOf(20ms));
        QVERIFY(!asksAtStepsOf(0s) && !asksAtStepsOf(1s));
    }

    void stylesWindAndPuffsComeBackFromFiles() {
        const Scratch folder;
        Event screen = smoke();
        screen.style = {Rgb{200, 16, 1}, 0.5, {}, 45s, false};
        const Event burst{.id = "b",
                          .type = EventType::Burst,
                          .position = {9, 9},
                          .yieldKg = 50,
                          .heightM = 2,
                          .style = {.debris = 0}};
        Scenario scenario = with(plain(), {screen, burst});
        scenario.settings.wind = {12, 45};
        const QByteArray png =
            QByteArray::fromBase64("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVQI12P4z8D"
                                   "wHwAFAAH/cpxSZwAAAABJRU5ErkJggg==");
        scenario = with(scenario, must(importPuffAtlas(folder.write("red.png", png))));
        must(createScenarioFile(folder / "a.gpkg", scenario));
        const Scenario back = must(openScenario(folder / "a.gpkg"));
        QVERIFY(back.events == scenario.events && back.settings == scenario.settings);
        QVERIFY(back.puffAtlas->values(9, 9) == (Texel{255, 0, 0, 255}));
        QVERIFY(with(plain(), must(importTable(tableOfEvents(),
                                               folder.write("a.csv", eventsAsCsv(scenario.events)),
                                               plain(), {})))
                    .events == scenario.events);

        VERIFY_REFUSED(importPuffAtlas(folder.write("grey.pgm", "P5 1 1 255\nx")), "alpha");
        const auto imported = [&](const QByteArray& row) {
            return importTable(
                tableOfEvents(),
                folder.write("b.csv", "time,x,y,type,effect_colour,smoke_style\n1,5,5," + row),
                plain(), {});
        };
        VERIFY_REFUSED(imported("burst,,"), "needs a yield");
        VERIFY_REFUSED(imported("smoke,reddish,"), "column effect_colour");
        VERIFY_REFUSED(imported("smoke,,thick"), "column smoke_style");
    }
};

TERRASTAGE_SUITE(VisibleEffectsTest);

} // namespace terrastage

#include "VisibleEffectsTest.moc"
