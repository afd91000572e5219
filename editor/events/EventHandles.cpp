#include "editor/events/EventsFeature.h"

namespace terrastage {

namespace {

Handle handleOf(const Event& event, const Vec2& place, const QString& title,
                const std::function<void(Event&, const Vec2&)>& change) {
    return {place, title, [event, change](const Vec2& moved) {
                Edit edit;
                change(edit.events[event.id].emplace(event), moved);
                return edit;
            }};
}

/// Dragging the middle of an edge adds a corner there.
void addCornerHandles(const Event& event, std::vector<Handle>& handles) {
    const std::vector<Vec2>& corners = event.barrage.corners;
    for (std::ptrdiff_t index = 0; index < std::ssize(corners); ++index) {
        Handle& corner = handles.emplace_back(
            handleOf(event, event.position + corners[index], Text::tr("Move corner"),
                     [index](Event& barrage, const Vec2& place) {
                         barrage.barrage.corners[index] = toCentimetres(place - barrage.position);
                     }));
        if (corners.size() > 3)
            corner.remove = [event, index] {
                Event barrage = event;
                barrage.barrage.corners.erase(barrage.barrage.corners.begin() + index);
                return Edit{.events = {{barrage.id, barrage}}};
            };
        const Vec2 middle = (corners[index] + corners[(index + 1) % std::ssize(corners)]) / 2;
        handles.push_back(handleOf(event, event.position + middle, Text::tr("Add corner"),
                                   [index](Event& barrage, const Vec2& place) {
                                       std::vector<Vec2>& all = barrage.barrage.corners;
                                       all.insert(all.begin() + index + 1,
                                                  toCentimetres(place - barrage.position));
                                   }));
    }
}

} // namespace

void addEventHandles(const Editor& editor, std::vector<Handle>& handles) {
    const Items& items = editor.selection.items();
    if (items.events.size() != 1 || items.count() != 1 || !editor.selection.isEditable())
        return;
    const Event& event = editor.scenario().events.at(*items.events.begin());
    if (findFault(event, editor.scenario().lattice()))
        return;
    const Vec2 end = event.end.value_or(event.position);
    if (hasEnd(event)) {
        handles.push_back(handleOf(event, event.position, Text::tr("Move end"),
                                   [](Event& line, const Vec2& place) { line.position = place; }));
        handles.push_back(handleOf(event, end, Text::tr("Move end"),
                                   [](Event& line, const Vec2& place) { line.end = place; }));
    }
    if (event.type != EventType::Barrage)
        return;
    if (event.barrage.pattern == Barrage::Pattern::Polygon)
        return addCornerHandles(event, handles);

    const Footprint line{event.position, hasEnd(event) ? end : event.position, 0};
    const Vec2 along =
        line.to == line.from ? Vec2::UnitY() : Vec2((line.to - line.from).normalized());
    handles.push_back(handleOf(
        event, (line.from + line.to) / 2 + Vec2(along.y(), -along.x()) * event.barrage.spreadM,
        Text::tr("Change spread"), [line](Event& barrage, const Vec2& place) {
            barrage.barrage.spreadM =
                std::round(10 * (place - line.nearestOnLine(place)).norm()) / 10;
        }));
}

} // namespace terrastage
