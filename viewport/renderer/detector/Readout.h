#pragma once

#include "core/basics/Picture.h"

#include <array>

namespace terrastage {

/// Reads the bound framebuffer into a picture of the same size, in the picture's pixel format.
class Readout {
public:
    void read(Picture& picture);

private:
    std::vector<std::array<std::uint8_t, 4>> m_shallowPixels;
    std::vector<std::array<std::uint16_t, 4>> m_deepPixels;
};

} // namespace terrastage
