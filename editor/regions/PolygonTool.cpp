#include "editor/regions/PaintTool.h"
#include "editor/regions/RegionsFeature.h"

namespace terrastage {
namespace {

class PolygonTool : public PaintTool {
public:
    explicit PolygonTool(Editor& editor)
        : PaintTool(
              editor,
              {"polygon", Text::tr("Polygon"), Qt::Key_P,
               Text::tr("Click each corner. Double-click, Enter or the first corner closes it.")}) {
    }

    Drag press(const Pointer& pointer) override {
        if (m_corners.size() >= 3 && pointer.isNear(m_corners.front()))
            confirm();
        else
            m_corners.push_back(pointer.place);
        return {};
    }

    Drag doubleClick(const Pointer& /*pointer*/) override {
        confirm();
        return {};
    }

    void confirm() override {
        if (m_corners.size() < 3)
            return;
        m_corners.push_back(m_corners.front());
        preview(filtered(Shape({{std::exchange(m_corners, {})}}).repaired()));
        commit();
    }

    bool reset() override { return !std::exchange(m_corners, {}).empty(); }
    bool takeBack() override { return dropLast(m_corners); }

    void mark(Marker& marker, const Pointer* hover) const override {
        Ring outline = m_corners;
        if (hover && !outline.empty())
            outline.insert(outline.end(), {hover->place, m_corners.front()});
        marker.path(outline, pen);
        for (const Vec2& corner : m_corners)
            marker.pin(corner, pen.colour);
    }

private:
    Ring m_corners;
};

} // namespace

std::unique_ptr<Tool> makePolygonTool(Editor& editor) {
    return std::make_unique<PolygonTool>(editor);
}

} // namespace terrastage
