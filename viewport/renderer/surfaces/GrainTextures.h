#pragma once

#include "viewport/renderer/gl/Program.h"

namespace terrastage {

struct Frame;

/// The tiling textures of the ground, at the scales that a frame can show.
class GrainTextures {
public:
    void prepare(const Frame& frame);

    /// The broadest is lit, so it changes with the sun.
    int sunSector() const { return m_sunSector; }

    void bindTo(Program& program, const Frame& frame) const;

private:
    int m_sunSector = -1;
    int m_nearness = 0; ///< That it has the textures for.
    bool m_isFine = false;
    GlTexture m_broad;
    GlTexture m_middle;
    GlTexture m_near;
};

} // namespace terrastage
