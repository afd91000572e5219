#pragma once

#include "viewport/renderer/Renderer.h"
#include "viewport/renderer/gl/WindowlessContext.h"

namespace terrastage {

/// A renderer with a windowless context of its own, for the thread that makes it.
class Studio {
public:
    static Result<std::shared_ptr<Studio>> open();

    explicit Studio(std::unique_ptr<WindowlessContext> context) : m_context(std::move(context)) {}

    Renderer& renderer() { return m_renderer; }

    /// Fills a picture of any shape.
    Result<> shoot(Picture& picture, const Snapshot& snapshot, const Camera& camera,
                   DrawSettings settings, const Liveness& liveness = {});

private:
    std::unique_ptr<WindowlessContext> m_context;
    Renderer m_renderer;
};

} // namespace terrastage
