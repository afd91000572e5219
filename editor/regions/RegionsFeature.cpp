#include "editor/regions/RegionsFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

void markRegions(const Scenario& scenario, const std::set<RegionId>& selected, bool showsAll,
                 Marker& marker) {
    if (!showsAll && selected.empty())
        return;
    std::vector<std::pair<double, RegionId>> sized;
    for (const auto& [id, region] : scenario.regions)
        if (!region.shape.isEmpty() && (selected.contains(id) || (showsAll && !region.hidden)))
            sized.emplace_back(marker.pixelsPerMetre(region.shape.bounds()) *
                                   region.shape.bounds().diagonal().norm(),
                               id);
    keepLargest(sized);
    for (const auto& [sizePx, id] : sized)
        marker.outline(scenario.regions.at(id).shape,
                       selected.contains(id) ? Marker::Pen{theme::selected, 2}
                                             : Marker::Pen{faded(Qt::white, 0.7), 1.2});
}

class RegionLayer : public ViewLayer {
public:
    explicit RegionLayer(const Editor& editor) : m_editor(editor) {}

    void mark(Marker& marker, bool /*isMap*/) const override {
        markRegions(m_editor.scenario(), m_editor.selection.items().regions,
                    m_editor.display.settings().overlays.regions, marker);
    }

private:
    const Editor& m_editor;
};

} // namespace

void registerRegions(Editor& editor) {
    for (const auto make :
         {makeBrushTool, makeEraserTool, makePolygonTool, makeRectangleTool, makeFloodTool})
        editor.tools.add(make(editor));
    editor.docks.push_back(
        {"materials", Text::tr("Materials"), Qt::LeftDockWidgetArea, makeMaterialsDock});
    editor.clipLayers.emplace_back([&editor] {
        return [showsAll = editor.display.settings().overlays.regions](const ClipFrame& frame) {
            markRegions(frame.world.scenario(), {}, showsAll, frame.marker);
        };
    });
    editor.viewLayers.emplace_back(
        [&editor](const ViewLayer::Host&) { return std::make_unique<RegionLayer>(editor); });
}

} // namespace terrastage
