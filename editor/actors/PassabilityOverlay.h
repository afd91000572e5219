#pragma once

#include "editor/framework/Editor.h"

namespace terrastage {

/// One view's picture of the physical layer, for the selected actor's way of moving or else for
/// wheels. It is painted in the background.
class PassabilityOverlay {
public:
    PassabilityOverlay(const Editor& editor, std::function<void()> redraw)
        : m_editor(editor), m_redraw(std::move(redraw)) {}

    /// The latest that there is; null while the overlay is off. The view is redrawn for a better.
    std::shared_ptr<const Raster<Texel>> pictureOf(const Box2& area);

private:
    const Editor& m_editor;
    std::function<void()> m_redraw;
    Box2 m_area;
    Hash m_asked = 0;
    std::shared_ptr<const Raster<Texel>> m_picture;
    Worker m_worker;
};

} // namespace terrastage
