#include "injection/picture/TestPattern.h"

#include "injection/picture/Pixels.h"

namespace terrastage {

namespace {

constexpr int white = 65'535;

int patternLevel(TestPattern pattern, const PictureShape& shape, std::int64_t frame, int x, int y,
                 int channel) {
    switch (pattern) {
    case TestPattern::Bars: {
        const int bar = 7 - x * 7 / shape.width; // its bits are green, red and blue
        const int inBar = (bar & std::array{2, 4, 1}[channel]) != 0 ? 257 * 191 : 0;
        return y < shape.height * 3 / 4 ? inBar : x * white / std::max(1, shape.width - 1);
    }
    case TestPattern::Ramp:
        return shape.format == PixelFormat::Gray16 ? (y * shape.width + x) & white
                                                   : 257 * ((y * shape.width + x) & 255);
    case TestPattern::Chequers:
        return x == 0 || y == 0 || x == shape.width - 1 || y == shape.height - 1 ||
                       (x / 8 + y / 8) % 2 == 0
                   ? white
                   : 0;
    case TestPattern::Sweep:
        break;
    }
    return (x + shape.width - 4 * frame % shape.width) % shape.width < 8 ? white : white / 8;
}

} // namespace

Picture drawPattern(TestPattern pattern, const PictureShape& shape, std::int64_t frame) {
    Picture picture({shape.width, shape.height,
                     pattern == TestPattern::Bars ? PixelFormat::Rgb24 : shape.format});
    std::size_t sample = 0;
    for (int y = 0; y < shape.height; ++y)
        for (int x = 0; x < shape.width; ++x)
            for (int channel = 0; channel < channelsOf(picture.shape.format); ++channel)
                setLevel(picture, sample++, patternLevel(pattern, shape, frame, x, y, channel));
    return converted(std::move(picture), shape.format);
}

} // namespace terrastage
