#pragma once

#include "core/mesh/Camera.h"
#include "core/terrain/materials/Rasters.h"
#include "core/world/World.h"
#include "editor/framework/Marker.h"
#include <QMimeData>
#include <QWidget>

namespace terrastage {

/// What one feature adds to the viewport or the map. Each view has layers of its own.
class ViewLayer {
public:
    struct Host {
        QWidget& view;
        std::function<void()> redraw;
    };
    using Maker = std::function<std::unique_ptr<ViewLayer>(const Host&)>;
    using Tint = std::shared_ptr<const Raster<Texel>>;

    virtual ~ViewLayer() = default;

    virtual void mark(Marker& marker, bool isMap) const = 0;

    /// Whether it colours the ground, so that the viewport must work out what area it shows.
    virtual bool hasTint() const { return false; }
    /// Null while it has none.
    virtual Tint tintOf(const Box2& /*area*/, bool /*isMap*/) { return nullptr; }

    /// A rectangle to draw round the viewport's centre, in its pixels.
    virtual std::optional<QSizeF> frameIn(const View& /*view*/) const { return std::nullopt; }
    /// Another world, to show to the right of a line across the viewport.
    struct Wipe {
        Snapshot snapshot;
        double share; ///< Of the width, left of the line.
        std::array<QString, 2> titles;
        std::function<void(double share)> move;
    };
    virtual std::optional<Wipe> wipe() const { return std::nullopt; }
    /// How much of the time the viewport may spend drawing.
    virtual double timeShare() const { return 1; }

    virtual bool accepts(const QMimeData& /*data*/) const { return false; }
    virtual void drop(const QMimeData& /*data*/, const Vec2& /*place*/) {}
};

/// One frame of a clip, for a feature to mark.
struct ClipFrame {
    const World& world;
    Time time;
    Box2 area; ///< That is in sight.
    Marker& marker;
    ViewLayer::Tint& tint;
};
/// It runs on another thread, so it must own all that it reads. It may be empty.
using ClipLayer = std::function<void(const ClipFrame&)>;

} // namespace terrastage
