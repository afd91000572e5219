#pragma once

#include "core/basics/Picture.h"

#include <array>

namespace terrastage {

/// A single-link mode at about 60 Hz. The link repeats a picture until the next is committed.
struct DviMode {
    int width;
    int height;
};

constexpr std::array<DviMode, 6> dviModes{
    {{640, 480}, {800, 600}, {1024, 768}, {1280, 720}, {1280, 1024}, {1920, 1080}}};

/// The index of the first mode that holds the picture, or of the largest.
std::uint32_t dviModeFor(const PictureShape& shape);

/// What a monitor shows: the picture in the middle of a black screen, scaled to fit, in RGB.
Picture showOnDvi(const Picture& picture, const DviMode& mode);

} // namespace terrastage
