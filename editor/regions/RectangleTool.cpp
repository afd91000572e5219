#include "editor/regions/PaintTool.h"
#include "editor/regions/RegionsFeature.h"

namespace terrastage {
namespace {

class RectangleTool : public PaintTool {
public:
    explicit RectangleTool(Editor& editor)
        : PaintTool(editor,
                    {"rectangle", Text::tr("Rectangle"), Qt::Key_R,
                     Text::tr("Drag from corner to corner. Its sides run north and east.")}) {}

    Drag press(const Pointer& pointer) override {
        m_shape = {};
        const auto update = [this, start = pointer.place](const Pointer& next) {
            const Box2 box = Box2(start).extend(next.place);
            m_shape = box.volume() > 0 ? Shape::box(box) : Shape();
            preview(filtered(m_shape));
        };
        return {update, [this] { commit(); }};
    }

    void mark(Marker& marker, const Pointer* /*hover*/) const override {
        if (editor().tools.isDragging())
            marker.outline(m_shape, pen);
    }

private:
    Shape m_shape;
};

} // namespace

std::unique_ptr<Tool> makeRectangleTool(Editor& editor) {
    return std::make_unique<RectangleTool>(editor);
}

} // namespace terrastage
