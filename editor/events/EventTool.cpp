#include "editor/events/EventTool.h"

#include "core/scenario/Sizing.h"
#include "core/scenario/takes/Improvising.h"
#include "editor/document/TakeEditing.h"
#include "editor/events/SizeForms.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

Tool::Info improvising(Tool::Info info, EventType type) {
    info.improvises = canHaveYield(type) || type == EventType::Smoke;
    return info;
}

} // namespace

EventTool::EventTool(Editor& editor, const Info& info, Event pattern)
    : Tool(editor, improvising(info, pattern.type)), m_pattern(std::move(pattern)) {}

void EventTool::addOptions(Form& form) {
    if (info().improvises)
        form.time(Text::tr("After a delay of"), m_delay)
            .shownIf([this] { return editor().document.isLocked(); })
            .tip(Text::tr("0 stages it now"));
    addSizeFields(form, editor(), m_pattern.type, m_pattern);
}

Event EventTool::eventAt(const Vec2& place) const {
    Event event = m_pattern;
    int number = 1;
    event.id = unusedEventId(editor().scenario().events, infoOf(event.type).name, number);
    if (!event.munition.isEmpty() &&
        !setMunition(event, m_pattern.munition, editor().scenario().munitions))
        event.munition.clear();
    // Rounded down, so that it shows at once.
    event.time = std::chrono::floor<std::chrono::milliseconds>(editor().transport.time());
    event.position = place;
    return event;
}

void EventTool::stageInTake(Event event) const {
    // The clock has run on during the drag.
    event.time = editor().document.present() + m_delay;
    const auto make = [&](const TakeView& view) {
        int number = 1;
        event.id = unusedEventId(view.scenario.events, "staged", number);
        event.label = Text::tr("%1, unplanned").arg(infoOf(event.type).title);
        return stageEvents(view, {event});
    };
    if (improvise(editor().document, info().title, make))
        editor().selection.set({{event.id}});
}

void EventTool::stage(const Event& event) const {
    if (editor().document.isLocked())
        return stageInTake(event);
    // Events at one time apply in the order of their ids, and this one is to lie on top.
    Event staged = event;
    const MaterialMap& materials = editor().document.world()->materials();
    const Footprint own = outlineOf(event, materials);
    const Timetable times(editor().scenario());
    bool isCovered = false;
    editor().document.forEachEventNear(
        grown(own.bounds(), 1.5 * event.radiusM), [&](const Event& other) {
            const Footprint outline = other.id > event.id && times.of(other.id) == event.time
                                          ? outlineOf(other, materials)
                                          : Footprint();
            isCovered = isCovered || (outline.radiusM > 0 &&
                                      outline.gapM(own) < 1.5 * (outline.radiusM + event.radiusM));
        });
    if (isCovered) {
        staged.time += std::chrono::milliseconds(1);
        editor().transport.seek(std::max(staged.time, editor().transport.time()));
    }
    if (editor().document.apply(info().title, Edit{.events = {{staged.id, staged}}}))
        editor().selection.set({{staged.id}});
}

void EventTool::markEvent(Marker& marker, const Event& event) const {
    const Footprint outline = outlineOf(event, editor().document.world()->materials());
    marker.outline(outline, {Qt::white, 2});
    if (outline.radiusM * marker.pixelsPerMetre(outline.bounds()) < 3)
        marker.pin(
            event.position, Qt::white,
            Text::tr("%1 across: zoom in to see it").arg(describeLength(2 * outline.radiusM)));
}

void markOutline(Marker& marker, const Event& event, const Scenario& scenario,
                 const MaterialMap& materials, const Marker::Pen& pen, bool showsRounds) {
    constexpr int maxRoundsShown = 200;
    const bool isBarrage = event.type == EventType::Barrage;
    if (isBarrage && event.barrage.pattern == Barrage::Pattern::Polygon)
        marker.outline(polygonOf(event), pen);
    else
        marker.outline(outlineOf(event, materials), pen);
    if (!isBarrage || !showsRounds || event.barrage.rounds > maxRoundsShown ||
        findFault(event, scenario.lattice()))
        return;
    for (const Event& round : roundsOf(event, scenario.settings.seed, scenario.lattice())) {
        Footprint outline = outlineOf(round, materials);
        // Large enough to be seen.
        outline.radiusM = std::max(outline.radiusM,
                                   1.5 / std::max(0.05, marker.pixelsPerMetre(outline.bounds())));
        marker.outline(outline, {colourOf(EventType::Crater), 1.2});
    }
}

} // namespace terrastage
