#pragma once

#include "core/basics/Hash.h"

#include <QRegion>

#include <map>

namespace terrastage {

/// Where a widget paints each of its marks, by a hash of the mark's place and look.
using PaintedAreas = std::map<Hash, QRect>;

/// Of the marks that are in only one of them.
inline QRegion changedRegion(const PaintedAreas& before, const PaintedAreas& after) {
    constexpr int maxRectangles = 32; // a region's cost grows with the square of their number
    QRegion region;
    for (const auto& [one, other] : {std::pair(&before, &after), {&after, &before}})
        for (const auto& [hash, area] : *one)
            if (!other->contains(hash))
                region = region.rectCount() < maxRectangles ? region + area
                                                            : region.boundingRect() | area;
    return region;
}

} // namespace terrastage
