#include "core/mesh/Viewpoints.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "viewport/renderer/Flight.h"
#include "viewport/renderer/OffscreenRenderer.h"

#include <numeric>

namespace terrastage {

using namespace std::chrono_literals;

class RendererTest : public QObject {
    Q_OBJECT

    static constexpr PictureShape grey{320, 240, PixelFormat::Gray8};
    const Camera m_above = Camera::lookingAt({500, 470, 125}, {500, 500, 100});
    std::shared_ptr<OffscreenRenderer> m_offscreen = must(OffscreenRenderer::open());

    Picture shot(const World& world, Time time, const Camera& camera,
                 const DrawSettings& settings = {}, const PictureShape& shape = grey) {
        Picture picture(shape);
        must(m_offscreen->shoot(picture, world.at(time), camera, settings));
        return picture;
    }

    /// The share of the pixels that differ plainly.
    static double difference(const Picture& one, const Picture& other) {
        const int count = std::transform_reduce(
            one.pixels.begin(), one.pixels.end(), other.pixels.begin(), 0, std::plus(),
            [](int a, int b) { return std::abs(a - b) > 12 ? 1 : 0; });
        return count / static_cast<double>(one.pixels.size());
    }

private Q_SLOTS:
    void aMomentLooksTheSameHoweverItWasReached() {
        const WorldPointer world = worldOf(with(plain(), {crater("a", 10, {500, 500})}));
        const Picture before = shot(*world, 9s, m_above);
        QVERIFY(difference(shot(*world, 10s, m_above), before) > 0.05);
        shot(*world, 10s, overviewCamera(world->scenario().base->facts(), 1));
        QVERIFY(shot(*world, 9s, m_above) == before);
    }

    void levelOfDetailLooksLikeFullResolution() {
        const WorldPointer world = worldOf(hills(4, 257, 257, 10));
        const Camera camera = Tour(world->history().finalGround()).at(0.3);
        VERIFY_NEAR(difference(shot(*world, 0s, camera),
                               shot(*world, 0s, camera, {.mesh = {.mode = MeshMode::Full}})),
                    0, 0.03);
    }

    void waterBeyondDryGroundIsStillWater() {
        constexpr PictureShape large{800, 500, PixelFormat::Gray8};
        Scenario coast = hills(4, 257, 257, 10);
        const BaseFacts& base = coast.base->facts();
        coast.settings.seaLevelM = mix(base.lowestM, base.highestM, 0.45);
        const WorldPointer world = worldOf(coast);
        for (const double along : {0.1, 0.4, 0.7}) {
            Camera camera = Tour(world->history().finalGround()).at(along);
            camera.eye.z() = std::max(camera.eye.z(), *coast.settings.seaLevelM + 30);
            VERIFY_NEAR(
                difference(shot(*world, 0s, camera, {}, large),
                           shot(*world, 0s, camera, {.mesh = {.mode = MeshMode::Full}}, large)),
                0, 0.03);
        }
    }

    void depthFromShadersLooksLikeClipControl() {
        const WorldPointer world = worldOf(hills(4, 257, 257, 10));
        const Camera camera = Tour(world->history().finalGround()).at(0.6);
        Renderer old(false);
        Picture picture(grey);
        must(old.draw(world->at(0s), {camera, grey.width, grey.height}, {}));
        old.read(picture);
        VERIFY_NEAR(difference(picture, shot(*world, 0s, camera)), 0, 0.002);
    }

    void hillsCastShadows() {
        const auto brightness = [this](double hillM) {
            Scenario scenario = terrainOf(101, 101, 10, [=](const Vec2& place) {
                return 100 + hillM * smoothstep(600.0, 700.0, place.x());
            });
            scenario = painted(scenario, "sand", scenario.lattice().extent());
            const Picture picture =
                shot(*worldOf(scenario), 0s, Camera::lookingAt({500, 499, 130}, {500, 500, 100}));
            return std::reduce(picture.pixels.begin(), picture.pixels.end(), 0.0);
        };
        QVERIFY(brightness(400) < 0.7 * brightness(0));
    }

    void paintAndTheSeaShowTheirColours() {
        const auto middleOf = [this](const Scenario& scenario) {
            const Picture picture = shot(*worldOf(scenario), 0s, m_above, {}, {1, 1});
            return Eigen::Array3i(picture.pixels[0], picture.pixels[1], picture.pixels[2]);
        };
        QVERIFY(middleOf(painted(plain(), "snow", boxAround({500, 500}, 50))).minCoeff() > 170);
        Scenario flooded = plain();
        flooded.settings.seaLevelM = 120;
        QVERIFY(middleOf(flooded)[2] > middleOf(flooded)[0] + 20);
    }

    void aFreshCraterIsHotAndCools() {
        constexpr Time night = 14h; // by day, dark soil is almost white already
        const WorldPointer world =
            worldOf(with(plain(), {crater("a", toSeconds(night + 10s), {500, 500})}));
        const auto heatAt = [&](Time time) {
            return shot(*world, night + time, m_above, {.look = Look::Lwir},
                        {65, 65, PixelFormat::Gray8})
                .pixels[65 * 65 / 2];
        };
        QVERIFY(heatAt(10s) > heatAt(9s) + 40);
        QVERIFY(heatAt(200s) < heatAt(10s) - 10 && heatAt(900s) < heatAt(200s));
    }

    void theThermalLookFollowsMaterialAndSun() {
        const auto shown = [this](const Scenario& scenario, Time time) {
            return shot(*worldOf(scenario), time, m_above, {.look = Look::Lwir},
                        {1, 1, PixelFormat::Gray8})
                .pixels[0];
        };
        const Box2 all = plain().lattice().extent();
        Scenario road = painted(plain(), "road", all);
        const int sunlit = shown(road, 3h);
        QVERIFY(sunlit > shown(painted(plain(), "forest", all), 3h) + 20);
        QVERIFY(sunlit > shown(road, 15h) + 20);
        std::ranges::find(road.materials, "road", &Material::name)->emissivity = 0.3;
        QVERIFY(sunlit > shown(road, 3h) + 20);
    }

    void nightVisionSeesAtMidnight() {
        const WorldPointer world = worldOf(plain());
        const auto green = [&](Look look) {
            return shot(*world, 15h, m_above, {.look = look}, {1, 1}).pixels[1];
        };
        QVERIFY(green(Look::Night) > 3 * green(Look::Visible));
    }

    void everyQualityDrawsTheSameScene() {
        const WorldPointer world = worldOf(with(plain(), {crater("a", 0, {500, 500})}));
        const Camera camera = Camera::lookingAt({500, 470, 103}, {500, 500, 100});
        const Picture medium = shot(*world, 0s, camera, {.quality = Quality::Medium});
        for (const Quality quality : {Quality::Low, Quality::High}) {
            const Picture picture = shot(*world, 0s, camera, {.quality = quality});
            QVERIFY(picture != medium);
            VERIFY_NEAR(difference(picture, medium), 0, 0.3);
        }
    }

    void sixteenBitGreyIsTheSamePictureInFinerSteps() {
        const WorldPointer world = worldOf(plain());
        const Picture coarse = shot(*world, 0s, m_above);
        const Picture fine =
            shot(*world, 0s, m_above, {}, {grey.width, grey.height, PixelFormat::Gray16});
        int between = 0;
        for (std::size_t pixel = 0; pixel < coarse.pixels.size(); ++pixel) {
            const int level = fine.pixels[2 * pixel] + 256 * fine.pixels[2 * pixel + 1];
            VERIFY_NEAR(level, 257 * coarse.pixels[pixel], 400);
            between += level % 257 != 0 ? 1 : 0;
        }
        QVERIFY(between > std::ssize(coarse.pixels) / 2);
    }

    void aFlightDrawsWhatSingleShotsWould() {
        const WorldPointer world = worldOf(hills(4, 257, 257, 10));
        const auto shotOf =
            shotsOf({.world = world, .frames = 10, .width = grey.width, .height = grey.height});
        for (int frame = 0; frame < 10; ++frame) {
            m_offscreen->renderer().expect(shotOf(frame + 1));
            must(m_offscreen->renderer().draw(shotOf(frame).snapshot, shotOf(frame).view, {}));
        }
        Picture last(grey);
        m_offscreen->renderer().read(last);
        QVERIFY(last == shot(*world, 0s, Tour(world->history().finalGround()).at(0.9)));
    }
};

TERRASTAGE_SUITE(RendererTest);

} // namespace terrastage

#include "RendererTest.moc"
