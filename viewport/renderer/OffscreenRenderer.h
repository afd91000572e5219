#pragma once

#include "viewport/renderer/Renderer.h"
#include "viewport/renderer/gl/WindowlessContext.h"

namespace terrastage {

/// A renderer with a windowless context of its own, for the thread that makes it.
class OffscreenRenderer {
public:
    static Result<std::shared_ptr<OffscreenRenderer>> open();

    explicit OffscreenRenderer(std::unique_ptr<WindowlessContext> context)
        : m_context(std::move(context)) {}

    Renderer& renderer() { return m_renderer; }

    /// Leaves the picture for the renderer to read.
    Result<FrameRecord> draw(const PictureShape& shape, const Snapshot& snapshot,
                             const Camera& camera, DrawSettings settings,
                             const Liveness& liveness = {}, const Aids& aids = {},
                             const FrameOptions& economy = {});
    /// Uses each shader that any camera could need, since a first use stalls for many frames.
    Result<> compileShaders(const PictureShape& shape, const Snapshot& snapshot,
                            DrawSettings settings);
    /// Fills a picture of any shape.
    Result<> shoot(Picture& picture, const Snapshot& snapshot, const Camera& camera,
                   const DrawSettings& settings, const Aids& aids = {});

private:
    std::unique_ptr<WindowlessContext> m_context;
    Renderer m_renderer;
};

} // namespace terrastage
