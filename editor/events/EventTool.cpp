#include "editor/events/EventTool.h"

#include "core/scenario/takes/Improvising.h"
#include "editor/document/TakeEditing.h"
#include "editor/events/EffectForms.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

Tool::Info improvising(Tool::Info info, EventType type) {
    info.improvises = isBlast(type) || type == EventType::Smoke;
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
    addSizeFields(form, m_pattern.type, m_pattern);
}

Event EventTool::eventAt(const Vec2& place) const {
    Event event = m_pattern;
    int number = 1;
    event.id = unusedId(editor().scenario().events, infoOf(event.type).name, number);
    // Rounded down, so that it shows at once.
    event.time = std::chrono::floor<std::chrono::milliseconds>(editor().transport.time());
    event.position = place;
    return event;
}

void EventTool::stageInTake(const Edit& edit) const {
    Document& document = editor().document;
    std::vector<Event> events;
    for (const auto& [id, event] : edit.events)
        if (event)
            events.push_back(*event);
    if (events.empty())
        return;
    // The clock has run on during the drag.
    const Time shift =
        document.present() + m_delay - std::ranges::min(events, {}, &Event::time).time;
    Items staged;
    const auto make = [&](const TakeView& view) {
        int number = 1;
        for (Event& event : events) {
            event.id =
                *staged.events.insert(unusedId(view.scenario.events, "staged", number)).first;
            event.time += shift;
        }
        return stageEvents(view, events);
    };
    if (improvise(document, info().title, make))
        editor().selection.set(staged);
}

void EventTool::stage(const Edit& edit) const {
    if (editor().document.isLocked())
        return stageInTake(edit);
    if (editor().document.apply(info().title, edit))
        editor().selection.set(Items::of(edit));
}

void EventTool::stage(const Event& event) const {
    // Events at one time apply in the order of their ids, and this one is to lie on top.
    Event staged = event;
    const MaterialMap& materials = editor().document.world()->materials();
    const Footprint own = outlineOf(event, materials);
    bool isCovered = false;
    editor().document.forEachEventNear(
        grown(own.bounds(), 1.5 * event.radiusM), [&](const Event& other) {
            const Footprint outline = other.time == event.time && other.id > event.id
                                          ? outlineOf(other, materials)
                                          : Footprint();
            isCovered = isCovered || (outline.radiusM > 0 &&
                                      outline.gapM(own) < 1.5 * (outline.radiusM + event.radiusM));
        });
    if (isCovered && !editor().document.isLocked()) {
        staged.time += std::chrono::milliseconds(1);
        editor().transport.seek(std::max(staged.time, editor().transport.time()));
    }
    Edit edit;
    edit.put(staged);
    stage(edit);
}

void EventTool::markEvent(Marker& marker, const Event& event) const {
    const Footprint outline = outlineOf(event, editor().document.world()->materials());
    marker.outline(outline, {Qt::white, 2});
    if (outline.radiusM * marker.pixelsPerMetre(outline.bounds()) < 3)
        marker.pin(
            event.position, Qt::white,
            Text::tr("%1 across: zoom in to see it").arg(describeLength(2 * outline.radiusM)));
}

void addSizeFields(Form& form, EventType type, const Binding<Event>& event) {
    if (type == EventType::Burst || type == EventType::Smoke)
        return (type == EventType::Burst ? addBurstFields : addSmokeFields)(form, event);
    const Form::Range radii{smallestRadiusM, largestRadiusM, 2, Text::tr("m")};
    const Form::Range depths{0.01, largestRadiusM, 2, Text::tr("m")};
    if (infoOf(type).isLine()) {
        form.number(Text::tr("Width"), {2 * radii.least, 2 * radii.most, 2, Text::tr("m")},
                    event.as([](const Event& line) { return 2 * line.radiusM; },
                             [](Event& line, double widthM) { line.radiusM = widthM / 2; }));
        form.number(infoOf(type).figure == Figure::Ridge ? Text::tr("Height") : Text::tr("Depth"),
                    depths, event[&Event::depthM]);
        return;
    }
    if (!isBlast(type)) {
        form.number(Text::tr("Radius"), radii, event[&Event::radiusM]);
        if (infoOf(type).figure == Figure::Bowl)
            form.number(Text::tr("Depth"), depths, event[&Event::depthM]);
        return;
    }
    static constexpr double usualYieldKg = 500;
    const auto yield = event[&Event::yieldKg];
    const auto hasYield =
        yield.as([](const auto& kg) { return kg.has_value(); },
                 [](auto& kg, bool has) {
                     kg = has ? std::optional(kg.value_or(usualYieldKg)) : std::nullopt;
                 });
    form.choice<bool>(
        Text::tr("Size from"),
        {{Text::tr("Radius and depth"), false}, {Text::tr("Yield and material"), true}}, hasYield);
    form.number(Text::tr("Radius"), radii, event[&Event::radiusM])
        .shownIf(std::not_fn(hasYield.get));
    form.number(Text::tr("Depth"), depths, event[&Event::depthM])
        .shownIf(std::not_fn(hasYield.get));
    form.yield(Text::tr("Yield"), yield.as([](const auto& kg) { return kg.value_or(usualYieldKg); },
                                           [](auto& kg, double value) { kg = value; }))
        .shownIf(hasYield.get);
    form.number(Text::tr("Burst height"), {0, 100'000, 1, Text::tr("m")}, event[&Event::heightM])
        .shownIf(hasYield.get);
}

} // namespace terrastage
