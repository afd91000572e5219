#include "viewport/renderer/OffscreenRenderer.h"

#include "core/actors/behaviour/Casting.h"
#include "core/effects/Effects.h"
#include "core/mesh/Navigation.h"
#include "core/scenery/Scenery.h"

namespace terrastage {

namespace {

/// The same ground, with a hut, a target smaller than a pixel and one of each effect at a place.
Snapshot withEveryEffect(Snapshot snapshot, const Vec2& place) {
    using namespace std::chrono_literals;
    Scenario scenario(snapshot.ground.base, {});
    for (Event event : std::vector<Event>{
             {.time = 9s},
             {.type = EventType::Burst, .time = 9990ms, .yieldKg = 1e3}, // with its shock wave
             {.type = EventType::Burst, .yieldKg = 1e3},
             {.type = EventType::Smoke}}) {
        event.id = std::to_string(scenario.events.size());
        event.position = place;
        scenario.events.set(event.id, event);
    }
    const auto caches = std::make_shared<EffectCaches>();
    caches->films.filmOf({})->advance();
    snapshot.time = 10s;
    snapshot.effects = std::make_shared<Effects>(scenario, makeSchedule(scenario, nullptr),
                                                 snapshot.ground, snapshot.materials, caches);
    scenario.entities.set(
        "hut", {.id = "hut", .role = Role::Prop, .kind = "hut", .position = place, .scale = 4});
    scenario.entities.set(
        "speck",
        {.id = "speck", .kind = "drone", .position = place, .scale = minScale, .heightsM = {0}});
    snapshot.scenery = std::make_shared<Scenery>(
        scenario, std::vector<Scheduled>(), ActorResults{recordsOf(scenario), {}},
        snapshot.materials, std::make_shared<SceneryCaches>());
    return snapshot;
}

} // namespace

Result<std::shared_ptr<OffscreenRenderer>> OffscreenRenderer::open() {
    auto context = WindowlessContext::create();
    RETURN_IF_FAILED(context);
    return std::make_shared<OffscreenRenderer>(std::move(*context));
}

Result<FrameRecord> OffscreenRenderer::draw(const PictureShape& shape, const Snapshot& snapshot,
                                            const Camera& camera, DrawSettings settings,
                                            const Liveness& liveness, const Aids& aids,
                                            const FrameOptions& economy) {
    settings.deepColour = shape.format == PixelFormat::Gray16;
    return m_renderer.draw(snapshot, {camera, shape.width, shape.height}, settings, liveness, aids,
                           economy);
}

Result<> OffscreenRenderer::compileShaders(const PictureShape& shape, const Snapshot& snapshot,
                                           DrawSettings settings) {
    settings.mesh = {.triangleBudget = 100};
    GroundReader ground(snapshot.ground);
    // Just off the terrain's edge, so that its wall is in view too.
    const Box2 extent = ground.lattice().extent();
    const Camera low = keptInBounds(
        {.eye = {extent.center().x(), extent.min().y() - 1, -1e6}, .pitch = -20, .fov = 120},
        ground, snapshot.materials->underlay().sea);
    for (const double metresPerPixel : {0.01, 0.1, 1.0}) {
        Camera camera = low;
        camera.eye.z() += metresPerPixel * View{low, shape.width, shape.height}.focalPx() - 1.7;
        RETURN_IF_FAILED(draw(shape, snapshot, camera, settings, {.isLive = true}));
    }
    const Vec3 place = snapshot.effects->surface().above(extent.center(), 0);
    settings.effects = ShownEffects::All;
    RETURN_IF_FAILED(draw(shape, withEveryEffect(snapshot, extent.center()),
                          Camera::lookingAt(place + Vec3(0, -40, 60), place), settings,
                          {.isLive = true}));
    return {};
}

Result<> OffscreenRenderer::shoot(Picture& picture, const Snapshot& snapshot, const Camera& camera,
                                  const DrawSettings& settings, const Aids& aids) {
    return draw(picture.shape, snapshot, camera, settings, {}, aids).map([&](const FrameRecord&) {
        m_renderer.read(picture);
    });
}

} // namespace terrastage
