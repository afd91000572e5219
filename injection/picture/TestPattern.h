#pragma once

#include "core/basics/Picture.h"

namespace terrastage {

enum class TestPattern {
    Bars,     ///< Colour bars over a grey ramp.
    Ramp,     ///< Every level in turn, row after row, which shows a stuck bit or swapped bytes.
    Chequers, ///< Of 8 pixels, in a white frame, which shows scaling and cropping.
    Sweep,    ///< A bar that moves 4 pixels a frame, which shows drops and tearing.
};

Picture drawPattern(TestPattern pattern, const PictureShape& shape, std::int64_t frame = 0);

} // namespace terrastage
