#pragma once

#include "core/basics/Picture.h"
#include "core/terrain/shading/HeatBalance.h"
#include "viewport/renderer/gl/Canvas.h"
#include "viewport/renderer/gl/Program.h"

#include <array>

namespace terrastage {

/// Takes a finished frame out of its canvas.
class Readout {
public:
    /// From the bound framebuffer, into a picture of the same size and in its pixel format.
    void read(Picture& picture);
    /// The top row is first.
    Grid<float> readRadiance(const Canvas& canvas, const InfraredLight& light);
    /// Stretches an infrared frame over a framebuffer, in the fixed window, and leaves that bound.
    void showInWindow(const Canvas& canvas, const InfraredLight& light, GLuint framebuffer,
                      int width, int height);

private:
    Program m_window{"window", "area"};
    GlVertexArray m_noVertices;
    std::vector<std::array<std::uint8_t, 4>> m_shallowPixels;
    std::vector<std::array<std::uint16_t, 4>> m_deepPixels;
};

} // namespace terrastage
