#pragma once

#include "core/basics/Picture.h"
#include "core/basics/Time.h"

namespace terrastage {

/// What is burned into a finished picture.
struct Lettering {
    bool timeCode = false;
    bool frameCounter = false;
};

void addLettering(Picture& picture, const Lettering& lettering, Time time, std::int64_t frame);

} // namespace terrastage
