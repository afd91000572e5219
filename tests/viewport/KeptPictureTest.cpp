#include "core/mesh/PageSelection.h"
#include "core/mesh/Viewpoints.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "viewport/renderer/OffscreenRenderer.h"

#include <numeric>

namespace terrastage {

using namespace std::chrono_literals;

class KeptPictureTest : public QObject {
    Q_OBJECT

    static constexpr FrameOptions keeping{.keepsLayers = true};
    std::shared_ptr<OffscreenRenderer> m_offscreen = must(OffscreenRenderer::open());

    static Picture pictureOf(Renderer& renderer, const Snapshot& snapshot, const View& view,
                             const DrawSettings& settings, const FrameOptions& economy,
                             const Aids& aids = {}) {
        Picture picture({view.width, view.height});
        must(renderer.draw(snapshot, view, settings, {}, aids, economy));
        renderer.read(picture);
        return picture;
    }

    /// Two renderers hold a page in different slots, which rounds a few pixels differently.
    static int greatestDifference(const Picture& one, const Picture& other) {
        return std::transform_reduce(
            one.pixels.begin(), one.pixels.end(), other.pixels.begin(), 0,
            [](int a, int b) { return std::max(a, b); },
            [](int a, int b) { return std::abs(a - b); });
    }

    static double meanDifference(const Picture& one, const Picture& other) {
        return std::transform_reduce(one.pixels.begin(), one.pixels.end(), other.pixels.begin(),
                                     0.0, std::plus(),
                                     [](int a, int b) { return std::abs(a - b); }) /
               static_cast<double>(one.pixels.size());
    }

    /// A shore with a wood, a flag, a moving truck, shells and smoke.
    static Scenario coast() {
        Scenario scenario = terrainOf(101, 101, 10, [](const Vec2& place) {
            return place.x() / 12 + 4 * std::sin(place.y() / 40);
        });
        scenario.settings.seaLevelM = 35;
        std::vector<Event> events = shelling(40, boxAround({520, 520}, 70));
        events.push_back(
            {.id = "smoke", .type = EventType::Smoke, .time = 300s, .position = {540, 560}});
        return withCast(painted(with(scenario, events), "forest", boxAround({580, 560}, 25)),
                        {truck("truck", {470, 450}, {{600, 480}, {480, 600}, {900, 900}}),
                         prop("flag", "flag", {510, 440})});
    }

    static View viewOfCoast(int width, int height) {
        return {Camera::lookingAt({500, 400, 65}, {500, 520, 42}), width, height};
    }

private Q_SLOTS:
    void aKeptPictureEqualsAFreshOne_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("quality");
        QTest::newRow("a sensor's") << 250 << static_cast<int>(Quality::Medium);
        QTest::newRow("a window's") << 730 << static_cast<int>(Quality::Medium);
        QTest::newRow("multisampled") << 250 << static_cast<int>(Quality::High);
    }

    void aKeptPictureEqualsAFreshOne() {
        QFETCH(int, width);
        QFETCH(int, quality);
        const View view = viewOfCoast(width, 3 * width / 5);
        const DrawSettings settings{.quality = static_cast<Quality>(quality)};
        Renderer kept;
        Renderer fresh;
        WorldPointer world = worldOf(coast());
        Dice dice(width);
        Time time = 20s;
        int partial = 0;
        for (int step = 0; step < 60; ++step) {
            const Vec2 place = dice.inside(boxAround({510, 500}, 60));
            const int kind = dice.below(6);
            if (kind == 0)
                time = fromSeconds(dice.between(0, 600));
            else if (kind <= 3)
                time =
                    std::max(0us, time + fromSeconds(dice.between(-1, 1) * std::pow(10, kind - 2)));
            else if (kind == 4)
                world =
                    worldOf(with(world->scenario(),
                                 {crater("c" + std::to_string(step), toSeconds(time) / 2, place)}),
                            world);
            else
                world = worldOf(painted(world->scenario(), dice.below(2) == 0 ? "sand" : "water",
                                        boxAround(place, 6)),
                                world);

            const Snapshot snapshot = world->at(time);
            QCOMPARE(greatestDifference(pictureOf(kept, snapshot, view, settings, keeping),
                                        pictureOf(fresh, snapshot, view, settings, {})),
                     0);
            partial += kept.redrawnShare() < 0.9 ? 1 : 0;
        }
        QVERIFY2(partial > 25, qPrintable(QString::number(partial)));
    }

    void aCraterRedrawsItsOwnPartAndMarksNothing() {
        const WorldPointer world = worldOf(
            with(plain(), {crater("old", 1, {500, 500}), crater("new", 100, {520, 510}, 3, 1)}));
        const View view{Camera::lookingAt({500, 380, 200}, {500, 500, 100}), 640, 480};
        const DrawSettings settings{.effects = ShownEffects::None};
        Renderer& renderer = m_offscreen->renderer();
        pictureOf(renderer, world->at(99'999ms), view, settings, keeping);
        const Picture before = pictureOf(renderer, world->at(99'999ms), view, settings, keeping);
        for (const Time time : {100'000ms, 99'999ms}) {
            QCOMPARE(pictureOf(renderer, world->at(time), view, settings, keeping) == before,
                     time < 100s);
            QVERIFY(renderer.redrawnShare() > 0 && renderer.redrawnShare() < 0.25);
        }
        const Aids marked{.strokes = {{{{480, 500, 100}, {520, 500, 100}}}}};
        QVERIFY(pictureOf(renderer, world->at(99'999ms), view, settings, keeping, marked) !=
                before);
        QCOMPARE(renderer.redrawnShare(), 0);
        QVERIFY(pictureOf(renderer, world->at(99'999ms), view, settings, keeping) == before);
    }

    void refiningComesNearerToASupersampledPicture() {
        constexpr int factor = 4;
        const WorldPointer world =
            worldOf(withCast(plain(), {truck("a", {500, 500}), prop("b", "hut", {506, 505})}));
        const View view{Camera::lookingAt({492, 488, 103}, {502, 502, 101}), 160, 120};
        const DrawSettings settings{.quality = Quality::Medium};
        Renderer& renderer = m_offscreen->renderer();
        const Picture large = pictureOf(renderer, world->at(0s),
                                        {view.camera, factor * view.width, factor * view.height},
                                        {.quality = Quality::High}, {});
        Picture truth({view.width, view.height});
        for (std::size_t index = 0; index < truth.pixels.size(); ++index) {
            const std::size_t x = index / 3 % view.width;
            const std::size_t y = index / 3 / view.width;
            int sum = 0;
            for (int sample = 0; sample < factor * factor; ++sample)
                sum += large.pixels[(y * factor + sample / factor) * large.shape.rowBytes() +
                                    3 * (x * factor + sample % factor) + index % 3];
            truth.pixels[index] =
                static_cast<std::uint8_t>((sum + factor * factor / 2) / (factor * factor));
        }

        const Picture rough = pictureOf(renderer, world->at(0s), view, settings, keeping);
        Picture refined;
        int frames = 0;
        for (; renderer.canRefine() && frames < 20; ++frames)
            refined = pictureOf(renderer, world->at(0s), view, settings,
                                {.keepsLayers = true, .refines = true});
        QVERIFY(frames < 20);
        QVERIFY(meanDifference(refined, truth) < 0.85 * meanDifference(rough, truth));
        QVERIFY(pictureOf(renderer, world->at(0s), view, settings, keeping) == refined);
    }

    void pagesBakedAsideEndAsThoseThatAreWaitedFor() {
        const View view = viewOfCoast(250, 150);
        const DrawSettings settings{.effects = ShownEffects::None, .effort = 0.01};
        const WorldPointer world = worldOf(coast());
        Renderer aside;
        Renderer waiting;
        const auto liveAtRest = [&](Renderer& renderer, const WorldPointer& shown, Time time) {
            const auto isAtRestAfterAFrame = [&] {
                must(renderer.draw(shown->at(time), view, settings, {true, 0.1}, {},
                                   {.keepsLayers = true, .bakesAside = &renderer == &aside}));
                return renderer.isAtRest();
            };
            if (!QTest::qWaitFor(isAtRestAfterAFrame, 120'000))
                QTest::qFail("It never came to rest", __FILE__, __LINE__);
            Picture picture({view.width, view.height});
            renderer.read(picture);
            return picture;
        };
        const WorldPointer twin = worldOf(coast()); // which shares no baked page
        for (const Time time : {0s, 600s, 200s})
            VERIFY_NEAR(
                meanDifference(liveAtRest(aside, world, time), liveAtRest(waiting, twin, time)), 0,
                0.05);
    }

    void onlyALongRunningViewFreesThePagesOfAnEarlierSun() {
        const View view = viewOfCoast(250, 150);
        std::vector<Picture> pictures;
        for (const bool drops : {false, true}) {
            const WorldPointer world =
                worldOf(terrainOf(101, 101, 10, [](const Vec2& place) { return place.x() / 12; }));
            const auto isCached = [&](Time time) {
                const Snapshot snapshot = world->at(time);
                PageSelector selector;
                const auto& root = selector.select({snapshot.ground, *snapshot.materials}, view,
                                                   *snapshot.lighting(Look::Visible), 1, false);
                return snapshot.shading->pages().find(root.front().stamp) != nullptr;
            };
            Renderer renderer;
            for (const Time time : {0s, 0s, 1200s}) {
                pictures.push_back(
                    pictureOf(renderer, world->at(time), view, {}, {.dropsEarlierLight = drops}));
                QVERIFY(isCached(time));
            }
            QCOMPARE(isCached(0s), !drops);
        }
        QVERIFY(pictures[2] == pictures[5]);
    }

    void aScaledPictureShowsTheSameWithSharpLines() {
        const WorldPointer world = worldOf(coast());
        const View view = viewOfCoast(401, 251);
        const Vec3 eye = view.camera.eye;
        const Aids marked{
            .strokes = {{{eye + Vec3(-1, 10, -3), eye + Vec3(1, 10, 0)}, {1, 0, 1, 1}, 3}}};
        const auto inkIn = [](const Picture& picture) {
            int count = 0;
            for (std::size_t index = 0; index < picture.pixels.size(); index += 3)
                count += picture.pixels[index] == 255 && picture.pixels[index + 1] == 0 ? 1 : 0;
            return count;
        };
        Renderer& renderer = m_offscreen->renderer();
        const Picture full = pictureOf(renderer, world->at(0s), view, {}, {}, marked);
        const Picture half = pictureOf(renderer, world->at(0s), view, {}, {.scale = 0.5}, marked);
        QVERIFY(half != full);
        VERIFY_NEAR(meanDifference(half, full), 0, 5);
        QVERIFY(inkIn(full) > 100);
        VERIFY_NEAR(inkIn(half), inkIn(full), 5);
    }
};

TERRASTAGE_SUITE(KeptPictureTest);

} // namespace terrastage

#include "KeptPictureTest.moc"
