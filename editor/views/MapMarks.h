#pragma once

#include "core/mesh/Camera.h"
#include "editor/framework/Marker.h"
#include "editor/views/MapFrame.h"
#include "editor/widgets/PinSheet.h"

namespace terrastage {

/// All that the map shows over the ground at one moment.
class MapMarks : public Marker {
public:
    MapMarks(const MapFrame& frame, const Camera& camera);

    double pixelsPerMetre(const Box2& box) const override {
        return box.intersects(m_frame.shown()) ? 1 / m_frame.metresPerPixel : 0;
    }
    void path(std::span<const Vec2> places, const Pen& pen) override;
    void beam(const Vec3& from, const Vec3& to, const Pen& pen) override {
        path(std::array<Vec2, 2>{from.head<2>(), to.head<2>()}, pen);
    }
    void pin(const Vec2& place, const QColor& colour, const QString& label) override;
    void symbol(const Vec3& foot, double radiusM, const QImage& image, bool isSelected) override;

    PaintedAreas areas(const QFontMetrics& font) const;

    /// May leave out what lies outside `exposed`.
    void paint(QPainter& painter, const QRegion& exposed) const;

private:
    struct Path {
        QPolygonF pixels;
        Pen pen;
        QRect area;
    };

    QRect picture() const { return {{}, m_frame.size.toSize()}; }
    QRectF cameraBox() const;

    MapFrame m_frame;
    Camera m_camera;
    std::vector<Path> m_paths;
    PinSheet m_pins;
    SymbolSheet m_symbols;
};

} // namespace terrastage
