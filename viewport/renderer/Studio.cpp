#include "viewport/renderer/Studio.h"

#include "core/mesh/Navigation.h"

namespace terrastage {

Result<std::shared_ptr<Studio>> Studio::open() {
    auto context = WindowlessContext::create();
    RETURN_IF_FAILED(context);
    return std::make_shared<Studio>(std::move(*context));
}

Result<FrameRecord> Studio::draw(const PictureShape& shape, const Snapshot& snapshot,
                                 const Camera& camera, DrawSettings settings,
                                 const Liveness& liveness, const Aids& aids) {
    settings.deepColour = shape.format == PixelFormat::Gray16;
    return m_renderer.draw(snapshot, {camera, shape.width, shape.height}, settings, liveness, aids);
}

Result<> Studio::compileShaders(const PictureShape& shape, const Snapshot& snapshot,
                                DrawSettings settings) {
    settings.mesh = {.triangleBudget = 100};
    GroundReader ground(snapshot.ground);
    // Just off the terrain's edge, so that its wall is in view too.
    const Box2 extent = ground.lattice().extent();
    const Camera low = keptInBounds(
        {.eye = {extent.center().x(), extent.min().y() - 1, -1e6}, .pitch = -20, .fov = 120},
        ground, snapshot.materials->underlay().seaLevelM);
    for (const double metresPerPixel : {0.01, 0.1, 1.0}) {
        Camera camera = low;
        camera.eye.z() += metresPerPixel * View{low, shape.width, shape.height}.focalPx() - 1.7;
        RETURN_IF_FAILED(draw(shape, snapshot, camera, settings, {.isLive = true}));
    }
    return {};
}

Result<> Studio::shoot(Picture& picture, const Snapshot& snapshot, const Camera& camera,
                       const DrawSettings& settings, const Aids& aids) {
    return draw(picture.shape, snapshot, camera, settings, {}, aids).map([&](const FrameRecord&) {
        m_renderer.read(picture);
    });
}

} // namespace terrastage
