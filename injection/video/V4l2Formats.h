#pragma once

#include "core/basics/Picture.h"

#include <span>

namespace terrastage {

/// A V4L2 pixel format that we can fill.
struct WireFormat {
    std::uint32_t fourcc;
    PixelFormat from; ///< What a picture must be converted to first.
    std::size_t pixelBytes;
    void (*packRow)(std::span<const std::uint8_t> row, std::uint8_t* out);
};

/// The same format, for a driver that says that its YUV is Rec. 709.
WireFormat inRec709(WireFormat format);

/// Those that lose least of such a picture come first.
std::vector<WireFormat> wireFormatsFor(PixelFormat format);

} // namespace terrastage
