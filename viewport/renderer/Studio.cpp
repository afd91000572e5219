#include "viewport/renderer/Studio.h"

namespace terrastage {

Result<std::shared_ptr<Studio>> Studio::open() {
    auto context = WindowlessContext::create();
    RETURN_IF_FAILED(context);
    return std::make_shared<Studio>(std::move(*context));
}

Result<> Studio::shoot(Picture& picture, const Snapshot& snapshot, const Camera& camera,
                       DrawSettings settings, const Liveness& liveness) {
    settings.deepColour = picture.shape.format == PixelFormat::Gray16;
    RETURN_IF_FAILED(m_renderer.draw(snapshot, {camera, picture.shape.width, picture.shape.height},
                                     settings, liveness));
    m_renderer.read(picture);
    return {};
}

} // namespace terrastage
