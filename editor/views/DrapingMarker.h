#pragma once

#include "core/mesh/Frustum.h"
#include "core/terrain/GroundReader.h"
#include "core/terrain/base/Sea.h"
#include "editor/framework/Marker.h"
#include "editor/widgets/PinSheet.h"
#include "viewport/renderer/DrawSettings.h"

namespace terrastage {

/// Turns marks into strokes that follow the ground, and pins in the picture.
class DrapingMarker : public Marker {
public:
    DrapingMarker(const View& view, GroundReader& ground, Sea sea)
        : m_view(view), m_frustum(view), m_ground(ground), m_sea(std::move(sea)) {}

    double pixelsPerMetre(const Box2& box) const override;
    void path(std::span<const Vec2> places, const Pen& pen) override;
    void beam(const Vec3& from, const Vec3& to, const Pen& pen) override;
    void pin(const Vec2& place, const QColor& colour, const QString& label) override;

    void symbol(const Vec3& foot, double radiusM, const QImage& image, bool isSelected) override;

    std::vector<Stroke> strokes;
    PinSheet pins;
    SymbolSheet symbols;

private:
    Vec3 onSurface(const Vec2& place) const;
    double baseHeightM(const Vec2& place) const;
    Stroke& startStroke(const Pen& pen);

    View m_view;
    Frustum m_frustum;
    GroundReader& m_ground;
    Sea m_sea;
};

} // namespace terrastage
