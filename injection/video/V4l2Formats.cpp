#include "injection/video/V4l2Formats.h"

#include <linux/videodev2.h>

#include <algorithm>
#include <array>

namespace terrastage {

namespace {

using Row = std::span<const std::uint8_t>;

/// Each output byte is the source pixel's byte of that index, or 255 for -1.
template <std::size_t SourceBytes, int... Order>
void shuffle(Row row, std::uint8_t* out) {
    for (std::size_t start = 0; start < row.size(); start += SourceBytes)
        for (const int index : {Order...})
            *out++ = index < 0 ? 255 : row[start + index];
}

/// The weights of red, green and blue in Y, Cb and Cr, in 256ths, for the limited range.
using YuvMatrix = std::array<std::array<int, 3>, 3>;
constexpr YuvMatrix rec601{{{66, 129, 25}, {-38, -74, 112}, {112, -94, -18}}};
constexpr YuvMatrix rec709{{{47, 157, 16}, {-26, -86, 112}, {112, -102, -10}}};

/// A pair of pixels takes its blue from the first, and red from the second.
template <std::size_t LumaAt, YuvMatrix Matrix = rec601>
void toYuv(Row row, std::uint8_t* out) {
    for (std::size_t pixel = 0; pixel < row.size() / 3; ++pixel, out += 2) {
        const auto weigh = [rgb = &row[3 * pixel]](const std::array<int, 3>& weights, int offset) {
            return static_cast<std::uint8_t>(
                offset +
                ((weights[0] * rgb[0] + weights[1] * rgb[1] + weights[2] * rgb[2] + 128) >> 8));
        };
        out[LumaAt] = weigh(Matrix[0], 16);
        out[1 - LumaAt] = weigh(Matrix[1 + pixel % 2], 128);
    }
}

void copyRow(Row row, std::uint8_t* out) {
    std::ranges::copy(row, out);
}

} // namespace

WireFormat inRec709(WireFormat format) {
    if (format.fourcc == V4L2_PIX_FMT_YUYV)
        format.packRow = toYuv<0, rec709>;
    if (format.fourcc == V4L2_PIX_FMT_UYVY)
        format.packRow = toYuv<1, rec709>;
    return format;
}

std::vector<WireFormat> wireFormatsFor(PixelFormat format) {
    using enum PixelFormat;
    std::vector<WireFormat> formats{{V4L2_PIX_FMT_RGB24, Rgb24, 3, copyRow},
                                    {V4L2_PIX_FMT_BGR24, Rgb24, 3, shuffle<3, 2, 1, 0>},
                                    {V4L2_PIX_FMT_XBGR32, Rgb24, 4, shuffle<3, 2, 1, 0, -1>},
                                    {V4L2_PIX_FMT_ABGR32, Rgb24, 4, shuffle<3, 2, 1, 0, -1>},
                                    {V4L2_PIX_FMT_BGR32, Rgb24, 4, shuffle<3, 2, 1, 0, -1>},
                                    {V4L2_PIX_FMT_XRGB32, Rgb24, 4, shuffle<3, -1, 0, 1, 2>},
                                    {V4L2_PIX_FMT_ARGB32, Rgb24, 4, shuffle<3, -1, 0, 1, 2>},
                                    {V4L2_PIX_FMT_RGB32, Rgb24, 4, shuffle<3, -1, 0, 1, 2>},
                                    {V4L2_PIX_FMT_YUYV, Rgb24, 2, toYuv<0>},
                                    {V4L2_PIX_FMT_UYVY, Rgb24, 2, toYuv<1>},
                                    {V4L2_PIX_FMT_GREY, Gray8, 1, copyRow},
                                    {V4L2_PIX_FMT_Y16, Gray16, 2, copyRow},
                                    {V4L2_PIX_FMT_Y16_BE, Gray16, 2, shuffle<2, 1, 0>}};
    std::ranges::stable_sort(formats, {},
                             [format](const WireFormat& wire) { return wire.from != format; });
    return formats;
}

} // namespace terrastage
