#include "editor/events/EventsFeature.h"
#include "editor/events/EventTool.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// With no index, only the selected are marked.
void markEvents(const TakeView& view, const MaterialMap& materials, const EventIds& chosen,
                const EventIndex* index, Marker& marker) {
    const Scenario& scenario = view.scenario;
    constexpr std::size_t fewEvents = 8;
    const bool isFew = std::ssize(chosen) <= maxOutlines;
    const EventIds opened = isFew ? withMembers(scenario.events, chosen) : EventIds();
    const EventIds& selected = isFew ? opened : chosen;
    std::vector<std::pair<double, const Event*>> sized;
    const auto consider = [&](const Event& event) {
        // One from a file may have any numbers at all.
        if (event.type == EventType::Phase || !isPartOf(event, view.takeOrNull()) ||
            findFault(event, scenario.lattice()))
            return;
        const Box2 box =
            boxAround(event.position, roughRadiusOf(event)).merged(boundsOf(pointsOf(event)));
        sized.emplace_back(marker.pixelsPerMetre(box) * roughRadiusOf(event), &event);
    };
    if (index)
        index->forEachLargest(
            scenario.events, maxOutlines,
            [&](const Box2& box) { return marker.pixelsPerMetre(box); }, consider);
    else
        for (const EventId& id : selected)
            if (const auto found = scenario.events.find(id); found != scenario.events.end())
                consider(found->second);
    keepLargest(sized);
    for (const auto& [radiusPx, event] : sized) {
        const bool isSelected = selected.contains(event->id);
        const QColor colour = isSelected ? theme::selected : colourOf(event->type);
        markOutline(marker, *event, scenario, materials, {colour, isSelected ? 2 : 1.2},
                    isSelected && selected.size() <= fewEvents);
        if (isSelected && selected.size() == 1)
            marker.pin(event->position, colour, titleOf(*event));
        else if (radiusPx < 2.5)
            marker.pin(event->position, colour);
    }
}

class EventLayer : public ViewLayer {
public:
    explicit EventLayer(const Editor& editor) : m_editor(editor) {}

    void mark(Marker& marker, bool /*isMap*/) const override {
        const Document& document = m_editor.document;
        const bool isStaging =
            !document.isLocked() && dynamic_cast<const EventTool*>(&m_editor.tools.current());
        markEvents(
            document.view(), document.world()->materials(), m_editor.selection.items().events,
            isStaging || m_editor.display.settings().overlays.footprints ? &document.eventIndex()
                                                                         : nullptr,
            marker);
    }

private:
    const Editor& m_editor;
};

} // namespace

void registerEvents(Editor& editor) {
    for (const auto make : {makeCraterTool, makeBarrageTool, makeBurstTool, makeSmokeTool,
                            makeTrenchTool, makeBermTool, makeBackfillTool})
        editor.tools.add(make(editor));
    editor.handleSources.emplace_back([&editor](std::vector<Handle>& handles, bool /*isMap*/) {
        addEventHandles(editor, handles);
    });
    editor.menuParts.emplace(Menu::Plan, [](QMenu& menu, Actions& actions, Editor& owner) {
        actions.add(menu,
                    {"munitions",
                     Text::tr("Munitions…"),
                     {},
                     [&menu, &owner] { showMunitionsDialog(menu.parentWidget()->window(), owner); },
                     [&owner] { return !owner.document.isLocked(); }});
    });
    editor.clipLayers.emplace_back([&editor]() -> ClipLayer {
        if (!editor.display.settings().overlays.footprints)
            return {};
        return [dag = editor.document.dag()](const ClipFrame& frame) {
            const EventIndex none;
            markEvents(frame.world.view(), frame.world.materials(), {}, dag ? &dag->index : &none,
                       frame.marker);
        };
    });
    editor.viewLayers.emplace_back(
        [&editor](const ViewLayer::Host&) { return std::make_unique<EventLayer>(editor); });
}

} // namespace terrastage
