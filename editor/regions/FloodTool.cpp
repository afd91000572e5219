#include "editor/regions/PaintTool.h"
#include "editor/regions/RegionsFeature.h"

namespace terrastage {
namespace {

class FloodTool : public PaintTool {
public:
    explicit FloodTool(Editor& editor)
        : PaintTool(
              editor,
              {"flood", Text::tr("Flood fill"), Qt::Key_G,
               Text::tr(
                   "Click to paint the connected ground of one material, within the circle.")}) {}

    Drag press(const Pointer& pointer) override {
        const Snapshot now = editor().snapshot();
        preview(floodFill(pointer.place, reachAt(pointer), now.ground, *now.materials,
                          editor().tools.palette().filter));
        return {.end = [this] { commit(); }};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (hover)
            marker.outline({hover->place, hover->place, reachAt(*hover)}, pen);
    }

protected:
    void addOwnOptions(Form& form) override {
        form.number(Text::tr("Reach"), {0, 500'000, 0, Text::tr("m"), Text::tr("To suit the view")},
                    m_reachM)
            .tip(Text::tr("The outline is traced on 640 samples across the circle, so a smaller "
                          "one is more exact"));
    }

private:
    double reachAt(const Pointer& pointer) const {
        constexpr double reachPx = 300;
        return m_reachM > 0 ? m_reachM : reachPx * pointer.metresPerPixel;
    }

    double m_reachM = 0;
};

} // namespace

std::unique_ptr<Tool> makeFloodTool(Editor& editor) {
    return std::make_unique<FloodTool>(editor);
}

} // namespace terrastage
