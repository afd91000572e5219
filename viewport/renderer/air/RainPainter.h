#pragma once

#include "viewport/renderer/frame/Frame.h"

namespace terrastage {

/// The streaks of the rain near the eye. Further off, it is only haze.
class RainPainter {
public:
    void prepare(const Frame& frame);
    bool isEmpty() const { return m_drops == 0; }

    /// Blending must be on.
    void draw(const Frame& frame);

private:
    int m_drops = 0;
    Program m_program{"shown", "rain"};
    GlVertexArray m_noVertices;
};

} // namespace terrastage
