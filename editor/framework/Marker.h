#pragma once

#include "core/geography/Shape.h"
#include "core/terrain/Patch.h"
#include "editor/widgets/PaintedAreas.h"

#include <QColor>
#include <QImage>
#include <QPainter>

#include <set>

namespace terrastage {

/// Draws on the ground, in map coordinates. The viewport and the map each have one.
class Marker {
public:
    struct Pen {
        QColor colour;
        double widthPx = 1.5;
    };

    virtual ~Marker() = default;

    /// At the box's nearest point; 0 where it is out of sight.
    virtual double pixelsPerMetre(const Box2& box) const = 0;
    virtual void path(std::span<const Vec2> places, const Pen& pen) = 0;
    /// Straight through the air.
    virtual void beam(const Vec3& from, const Vec3& to, const Pen& pen) = 0;
    /// Keeps its size on the screen.
    virtual void pin(const Vec2& place, const QColor& colour, const QString& label = {}) = 0;

    /// For a thing of this radius. A view may leave it out where the thing shows well enough.
    /// What is on the ground has no finite height.
    virtual void symbol(const Vec3& foot, double radiusM, const QImage& image, bool isSelected) = 0;

    void outline(const Footprint& footprint, const Pen& pen);
    void outline(const Shape& shape, const Pen& pen);
};

/// Symbols for one picture. One that would hide an earlier one is left out.
class SymbolSheet {
public:
    void add(const QPointF& pixel, const QImage& image, bool isSelected);
    bool isEmpty() const { return m_symbols.empty(); }
    void paint(QPainter& painter) const;
    void addAreas(PaintedAreas& areas) const;

private:
    struct Symbol {
        QPoint pixel;
        QImage image;
        bool isSelected;
    };

    std::vector<Symbol> m_symbols;
};

constexpr std::ptrdiff_t maxOutlines = 400;

/// Of very many outlines, those that look largest.
template <class Item>
void keepLargest(std::vector<std::pair<double, Item>>& sized) {
    std::erase_if(sized, [](const auto& entry) { return entry.first <= 0; });
    if (std::ssize(sized) <= maxOutlines)
        return;
    std::ranges::nth_element(sized, sized.begin() + maxOutlines, std::greater(),
                             &std::pair<double, Item>::first);
    sized.resize(maxOutlines);
}

} // namespace terrastage
