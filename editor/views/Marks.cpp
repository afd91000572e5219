#include "editor/views/Marks.h"

#include "core/mesh/Navigation.h"
#include "core/scenario/RegionEditing.h"
#include "editor/actors/EntityMarks.h"
#include "editor/tools/EventTool.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

/// Of very many outlines, those that look largest.
template <class Item>
void keepLargest(std::vector<std::pair<double, Item>>& sized) {
    constexpr std::ptrdiff_t mostOutlines = 400;
    std::erase_if(sized, [](const auto& entry) { return entry.first <= 0; });
    if (std::ssize(sized) <= mostOutlines)
        return;
    std::ranges::nth_element(sized, sized.begin() + mostOutlines, std::greater(),
                             &std::pair<double, Item>::first);
    sized.resize(mostOutlines);
}

void markRegions(const Editor& editor, Marker& marker) {
    const auto& selected = editor.selection.items().regions;
    std::vector<std::pair<double, RegionId>> sized;
    for (const auto& [id, region] : editor.scenario().regions)
        if (!region.shape.isEmpty() &&
            (selected.contains(id) ||
             (editor.display.settings().overlays.regions && !region.hidden)))
            sized.emplace_back(marker.pixelsPerMetre(region.shape.bounds()) *
                                   region.shape.bounds().diagonal().norm(),
                               id);
    keepLargest(sized);
    for (const auto& [sizePx, id] : sized)
        marker.outline(editor.scenario().regions.at(id).shape,
                       selected.contains(id) ? Marker::Pen{theme::selected, 2}
                                             : Marker::Pen{faded(Qt::white, 0.7), 1.2});
}

void markEvents(const Editor& editor, Marker& marker) {
    const EventIds& selected = editor.selection.items().events;
    const bool showsAll = editor.display.settings().overlays.footprints;
    if (!showsAll && selected.empty())
        return;
    const MaterialMap& materials = editor.document.world()->materials();
    std::vector<std::pair<double, const Event*>> sized;
    for (const auto& [id, event] : editor.scenario().events) {
        if ((!showsAll && !selected.contains(id)) || !isPartOf(event, editor.document.take()))
            continue;
        if (findFault(event, editor.scenario().lattice())) // from a file, with any numbers at all
            continue;
        const Box2 box =
            boxAround(event.position, event.radiusM).extend(event.end.value_or(event.position));
        sized.emplace_back(marker.pixelsPerMetre(box) * event.radiusM, &event);
    }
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

/// Where the edges of the feed's picture meet the ground, while it looks from somewhere else.
void markFeed(const Editor& editor, Marker& marker) {
    constexpr int steps = 12;
    const auto seen = editor.feed.view();
    if (!seen || editor.feed.followsViewport())
        return;
    const Vec2 size(seen->width, seen->height);
    const std::array<Vec2, 5> corners{{{0, 0}, {size.x(), 0}, size, {0, size.y()}, {0, 0}}};
    const Marker::Pen pen{theme::accent, 2};
    Ring run;
    for (int step = 0; step <= 4 * steps; ++step) {
        const int side = std::min(step / steps, 3);
        const Vec2 pixel = mix(corners[side], corners[side + 1], 1.0 * step / steps - side);
        if (const auto hit = castRay(editor.navigator.ground(), seen->rayThrough(pixel)))
            run.emplace_back(hit->head<2>());
        else
            marker.path(std::exchange(run, {}), pen);
    }
    marker.path(run, pen);
    marker.pin(seen->camera.eye.head<2>(), theme::accent, Text::tr("The card's camera"));
}

void markDebrief(const Debrief& debrief, const CoordinateSystem& system, Marker& marker) {
    const Debrief::Questions& questions = debrief.questions();
    if (questions.spot)
        marker.pin(*questions.spot, theme::accent, system.describe(*questions.spot));
    if (!questions.line)
        return;
    const Section& now = debrief.sections().back();
    marker.path(std::array{questions.line->from, questions.line->to}, {Qt::white, 1.2});
    marker.beam(now.eye, now.obstacle.value_or(now.target), {theme::good, 2.5});
    if (now.obstacle)
        marker.beam(*now.obstacle, now.target, {theme::bad, 2.5});
    marker.pin(questions.line->from, theme::good);
    marker.pin(questions.line->to, now.obstacle ? theme::bad : theme::good,
               describeLength(questions.line->lengthM()));
}

} // namespace

void markScene(const Editor& editor, Marker& marker, bool isMap) {
    markRegions(editor, marker);
    markEvents(editor, marker);
    markEntities(editor, marker,
                 isMap || editor.display.settings().overlays.symbols ||
                     editor.tools.current().worksOnEntities());
    markFeed(editor, marker);
    markDebrief(editor.debrief, editor.scenario().system, marker);
    editor.tools.current().mark(marker, editor.tools.hover());
}

bool marksFollowPointer(const Editor& editor) {
    return editor.tools.current().info().edits || editor.tools.isDragging() ||
           !editor.selection.items().regions.empty();
}

} // namespace terrastage
