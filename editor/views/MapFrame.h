#pragma once

#include "core/basics/Maths.h"

#include <QRectF>

namespace terrastage {

/// Where a north-up map lies in its widget.
struct MapFrame {
    Vec2 centre = Vec2::Zero();
    double metresPerPixel = 1;
    QSizeF size;

    QPointF pixelOf(const Vec2& place) const {
        const Vec2 offset = (place - centre) / metresPerPixel;
        return {size.width() / 2 + offset.x(), size.height() / 2 - offset.y()};
    }

    Vec2 placeOf(const QPointF& pixel) const {
        return centre +
               Vec2(pixel.x() - size.width() / 2, size.height() / 2 - pixel.y()) * metresPerPixel;
    }

    QRectF rectOf(const Box2& box) const {
        return {pixelOf(box.corner(Box2::TopLeft)), pixelOf(box.corner(Box2::BottomRight))};
    }

    Hash hash() const {
        return hashOf(centre.x(), centre.y(), metresPerPixel, size.width(), size.height());
    }
    Box2 shown() const { return {placeOf({0, size.height()}), placeOf({size.width(), 0})}; }

    void fit(const Box2& box) {
        centre = box.center();
        metresPerPixel =
            1.04 * std::max(box.sizes().x() / size.width(), box.sizes().y() / size.height());
    }
};

} // namespace terrastage
