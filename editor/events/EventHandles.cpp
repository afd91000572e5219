#include "editor/events/EventsFeature.h"
#include "editor/framework/PathGesture.h"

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

void addPolygonHandles(const Editor& editor, const Event& event, std::vector<Handle>& handles) {
    std::vector<Vec2> points = event.corners;
    for (Vec2& point : points)
        point += event.position;
    addPathHandles(editor,
                   {points, true, false,
                    [event](const std::vector<Vec2>& moved) {
                        Event barrage = event;
                        barrage.corners.clear();
                        for (const Vec2& point : moved)
                            barrage.corners.push_back(toCentimetres(point - event.position));
                        return Edit{.events = {{barrage.id, barrage}}};
                    }},
                   handles);
}

void addLineHandles(const Editor& editor, const Event& event, std::vector<Handle>& handles) {
    addPathHandles(editor,
                   {pointsOf(event), false, event.isCurved,
                    [event](const std::vector<Vec2>& moved) {
                        Event line = event;
                        setPoints(line, moved);
                        return Edit{.events = {{line.id, line}}};
                    },
                    [&editor, id = event.id](const Vec2& place, double reachM) {
                        return snapToFieldworks(editor, place, reachM, id);
                    }},
                   handles);
}

} // namespace

void addEventHandles(const Editor& editor, std::vector<Handle>& handles) {
    const Items& items = editor.selection.items();
    if (items.events.size() != 1 || items.count() != 1 || !editor.selection.isEditable())
        return;
    const Event& event = editor.scenario().events.at(*items.events.begin());
    if (findFault(event, editor.scenario().lattice()))
        return;
    if (infoOf(event.type).isLine())
        return addLineHandles(editor, event, handles);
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
        return addPolygonHandles(editor, event, handles);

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
