#include "editor/regions/PaintTool.h"
#include "editor/regions/RegionsFeature.h"

namespace terrastage {
namespace {

class BrushTool : public PaintTool {
public:
    BrushTool(Editor& editor, const Info& info, bool erases)
        : PaintTool(editor, info), m_erases(erases) {}

    Drag press(const Pointer& pointer) override {
        m_path = {pointer.place};
        const double radiusM = radiusAt(pointer);
        preview(filtered(Shape::stroke(m_path, radiusM, false)));
        const auto update = [this, radiusM](const Pointer& next) {
            if ((next.place - m_path.back()).norm() <
                std::max(0.2 * radiusM, 2 * next.metresPerPixel))
                return;
            m_path.push_back(next.place);
            preview(filtered(Shape::stroke(m_path, radiusM, false)));
        };
        m_strokeRadiusM = radiusM;
        return {update, [this, radiusM] {
                    preview(filtered(Shape::stroke(m_path, radiusM)));
                    commit();
                }};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (hover)
            marker.outline({hover->place, hover->place,
                            editor().tools.isDragging() ? m_strokeRadiusM : radiusAt(*hover)},
                           pen);
    }

protected:
    bool erases() const override { return m_erases; }

    void addOwnOptions(Form& form) override {
        form.number(Text::tr("Width"), {0, 20'000, 1, Text::tr("m"), Text::tr("To suit the view")},
                    m_widthM)
            .tip(Text::tr("0 keeps the brush the same size on the screen"));
    }

private:
    double radiusAt(const Pointer& pointer) const {
        constexpr double radiusPx = 20;
        return m_widthM > 0 ? m_widthM / 2 : radiusPx * pointer.metresPerPixel;
    }

    bool m_erases;
    double m_widthM = 0;
    double m_strokeRadiusM = 0;
    std::vector<Vec2> m_path;
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(Editor& editor) {
    return std::make_unique<BrushTool>(editor,
                                       Tool::Info{"brush", Text::tr("Brush"), Qt::Key_B,
                                                  Text::tr("Drag to paint the chosen material.")},
                                       false);
}

std::unique_ptr<Tool> makeEraserTool(Editor& editor) {
    return std::make_unique<BrushTool>(
        editor,
        Tool::Info{"eraser", Text::tr("Eraser"), Qt::Key_X,
                   Text::tr("Drag to reveal the ground under all paint.")},
        true);
}

} // namespace terrastage
