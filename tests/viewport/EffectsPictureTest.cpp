#include "core/effects/Effects.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

using namespace std::chrono_literals;

class EffectsPictureTest : public QObject {
    Q_OBJECT

    static constexpr PictureShape shape{160, 120, PixelFormat::Gray8};
    const std::shared_ptr<OffscreenRenderer> m_offscreen = must(OffscreenRenderer::open());
    /// A wall 600 m high runs from east to west, 1 km south of a burst whose cloud is about 200 m
    /// high at 7 s.
    const WorldPointer m_world = worldOf(
        with(terrainOf(81, 81, 50,
                       [](const Vec2& place) { return std::abs(place.y() - 1000) < 80 ? 600 : 0; }),
             {{.id = "a", .type = EventType::Burst, .position = {2000, 2000}, .yieldKg = 1e5},
              {.id = "b", .type = EventType::Smoke, .position = {2060, 1700}, .radiusM = 8},
              crater("c", 6, {1970, 1600})}));
    const Camera m_near = Camera::lookingAt({2000, 1400, 30}, {2000, 2000, 100});

    static Picture shot(Renderer& renderer, const World& world, Time time, const Camera& camera,
                        const DrawSettings& settings = {}) {
        Picture picture(shape);
        must(renderer.draw(world.at(time), {camera, shape.width, shape.height}, settings));
        renderer.read(picture);
        return picture;
    }

    Picture shot(Time time, const Camera& camera, const DrawSettings& settings = {}) const {
        return shot(m_offscreen->renderer(), *m_world, time, camera, settings);
    }

    static double shareThatDiffers(const Picture& one, const Picture& other) {
        int count = 0;
        for (std::size_t pixel = 0; pixel < one.pixels.size(); ++pixel)
            count += std::abs(one.pixels[pixel] - other.pixels[pixel]) > 12 ? 1 : 0;
        return count / static_cast<double>(one.pixels.size());
    }

    double shareOfCloud(const Camera& camera) const {
        return shareThatDiffers(shot(7s, camera),
                                shot(7s, camera, {.effects = ShownEffects::NoCloud}));
    }

private Q_SLOTS:
    void aMomentLooksTheSameHoweverItWasReached() {
        for (const Time time : {9s, 1s, 8s})
            shot(time, m_near);
        Renderer fresh;
        QVERIFY(shot(7s, m_near) == shot(fresh, *worldOf(m_world->scenario()), 7s, m_near));
    }

    void theCloudIsSeenFromBesideAboveAndInsideButNotThroughAHill() {
        QVERIFY(shareOfCloud(m_near) > 0.03);
        QVERIFY(shareOfCloud({{2000, 2000, 600}, 0, -90}) > 0.05);
        QVERIFY(shareOfCloud({{2005, 2000, 60}, 0, 0}) > 0.5);
        QCOMPARE(shareOfCloud(Camera::lookingAt({2000, 500, 30}, {2000, 2000, 100})), 0);
    }

    void theCloudCastsAShadowAwayFromTheSun() {
        const Vec3 toSun = m_world->at(7s).sky.toSun;
        const Camera above{withHeight(Vec2(2015, 2000) - toSun.head<2>() * 220 / toSun.z(), 20), 0,
                           -90};
        const std::size_t middle = shape.width * shape.height / 2 + shape.width / 2;
        QVERIFY(shot(7s, above).pixels[middle] <
                0.85 * shot(7s, above, {.effects = ShownEffects::NoCloud}).pixels[middle]);
    }

    void everyWayOfDrawingShowsTheSameEffects() {
        const Picture usual = shot(7s, m_near);
        Renderer inTwoRanges(false);
        QVERIFY(shareThatDiffers(usual, shot(inTwoRanges, *m_world, 7s, m_near)) < 0.01);
        // The ground differs between qualities, so compare how much of it the cloud covers.
        const auto cloudAt = [this](Quality quality) {
            return shareThatDiffers(
                shot(7s, m_near, {.quality = quality}),
                shot(7s, m_near, {.quality = quality, .effects = ShownEffects::NoCloud}));
        };
        VERIFY_NEAR(cloudAt(Quality::High) / cloudAt(Quality::Medium), 1, 0.2);
    }

    void aLiveViewDoesNotWaitForTheSimulation() {
        Renderer& renderer = m_offscreen->renderer();
        must(renderer.draw(worldOf(m_world->scenario())->at(100s),
                           {m_near, shape.width, shape.height}, {}, {.isLive = true}));
        QVERIFY(!renderer.hasAllEffects());
    }
};

TERRASTAGE_SUITE(EffectsPictureTest);

} // namespace terrastage

#include "EffectsPictureTest.moc"
