#include "editor/events/EventsFeature.h"
#include "editor/events/EventTool.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

void markEvents(const Editor& editor, Marker& marker) {
    const EventIds& selected = editor.selection.items().events;
    const bool showsAll = editor.display.settings().overlays.footprints;
    if (!showsAll && selected.empty())
        return;
    const MaterialMap& materials = editor.document.world()->materials();
    std::vector<std::pair<double, const Event*>> sized;
    const auto consider = [&](const Event& event) {
        // One from a file may have any numbers at all.
        if (!isPartOf(event, editor.document.take()) ||
            findFault(event, editor.scenario().lattice()))
            return;
        const Box2 box =
            boxAround(event.position, event.radiusM).extend(event.end.value_or(event.position));
        sized.emplace_back(marker.pixelsPerMetre(box) * event.radiusM, &event);
    };
    if (showsAll)
        editor.document.eventIndex().forEachLargest(
            editor.scenario().events, maxOutlines,
            [&](const Box2& box) { return marker.pixelsPerMetre(box); }, consider);
    else
        for (const EventId& id : selected)
            if (const auto found = editor.scenario().events.find(id);
                found != editor.scenario().events.end())
                consider(found->second);
    keepLargest(sized);
    for (const auto& [radiusPx, event] : sized) {
        const bool isSelected = selected.contains(event->id);
        const QColor colour = isSelected ? theme::selected : colourOf(event->type);
        marker.outline(outlineOf(*event, materials), {colour, isSelected ? 2 : 1.2});
        if (isSelected && selected.size() == 1)
            marker.pin(event->position, colour, titleOf(*event));
        else if (radiusPx < 2.5)
            marker.pin(event->position, colour);
    }
}

class EventLayer : public ViewLayer {
public:
    explicit EventLayer(const Editor& editor) : m_editor(editor) {}

    void mark(Marker& marker, bool /*isMap*/) const override { markEvents(m_editor, marker); }

private:
    const Editor& m_editor;
};

} // namespace

void registerEvents(Editor& editor) {
    for (const auto make : {makeCraterTool, makeBarrageTool, makeBurstTool, makeSmokeTool,
                            makeTrenchTool, makeBermTool, makeBackfillTool})
        editor.tools.add(make(editor));
    editor.viewLayers.emplace_back(
        [&editor](const ViewLayer::Host&) { return std::make_unique<EventLayer>(editor); });
}

} // namespace terrastage
