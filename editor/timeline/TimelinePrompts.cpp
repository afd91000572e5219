#include "core/scenario/Lanes.h"
#include "core/scenario/TimeEditing.h"
#include "editor/timeline/TimelineView.h"
#include "editor/widgets/Prompt.h"

namespace terrastage {

void TimelineView::askToInsertTime(bool removes) {
    const Time at = std::chrono::floor<std::chrono::milliseconds>(m_editor.transport.time());
    const QString title = removes ? Text::tr("Remove time") : Text::tr("Insert time");
    promptAt(*this, {m_axis.xOf(at) + 6, TimelineFrame::rulerPx + 18}, title, "1m",
             [this, at, title, removes](const QString& text) {
                 m_editor.document.apply(
                     title,
                     parseTime(text.mid(text.startsWith('+') || text.startsWith('-') ? 1 : 0),
                               {TwoPartTime::MinutesSeconds})
                         .and_then([&](Time length) {
                             return insertTime(m_editor.scenario(), at, removes ? -length : length);
                         }));
             });
}

void TimelineView::askToAddLane() {
    promptAt(*this, {4, TimelineFrame::rulerPx + 18}, Text::tr("New lane"), {},
             [this](const QString& name) {
                 const Scenario& scenario = m_editor.scenario();
                 m_editor.document.apply(
                     Text::tr("Add a lane"),
                     addLane(m_editor.document.plan()->lanes(), name).map([&](Edit edit) {
                         putInLane(scenario,
                                   outermostOf(scenario.events, m_editor.selection.items().events),
                                   name, edit);
                         return edit;
                     }));
             });
}

// One of the usual lanes becomes the author's own, with the events that it has now.
void TimelineView::askToRenameLane(const Lane& lane, const QPointF& pixel) {
    EventIds events;
    for (const PlanTree::Node node : m_layout->plan().membersOf(PlanTree::root))
        if (const Item* item = m_layout->showing(node);
            item && m_layout->laneOfRow(item->row) == &lane)
            events.insert(item->entry->event->id);
    promptAt(
        *this, {4, pixel.y()}, Text::tr("Lane"), lane.title,
        [this, lane, events](const QString& name) mutable {
            const Scenario& scenario = m_editor.scenario();
            const std::vector<QString>& shown = m_editor.document.plan()->lanes();
            std::erase_if(events, [&](const EventId& id) { return !scenario.events.contains(id); });
            auto edit = lane.kind == Lane::Kind::Own ? renameLane(scenario, shown, lane.title, name)
                                                     : addLane(shown, name);
            if (edit)
                putInLane(scenario, events, name, *edit);
            m_editor.document.apply(Text::tr("Rename lane"), edit);
        });
}

void TimelineView::showLaneMenu(const QPoint& pixel) {
    const auto layout = m_layout; // the menu's own event loop may replace it
    const Lane* lane = laneAt(pixel);
    const std::vector<QString>& shown = layout->plan().lanes();
    Document& document = m_editor.document;
    QMenu menu;
    menu.addAction(Text::tr("Add a lane…"), this, &TimelineView::askToAddLane);
    if (lane && lane->holdsEvents())
        menu.addAction(Text::tr("Rename…"), this, [&] {
            if (const Lane* present = laneAt(pixel))
                askToRenameLane(*present, pixel);
        });
    if (lane && lane->kind == Lane::Kind::Own) {
        for (const auto& [title, step] :
             {std::pair(Text::tr("Move up"), -1), {Text::tr("Move down"), 1}})
            menu.addAction(title, this,
                           [&, by = step] {
                               document.apply(Text::tr("Reorder lanes"),
                                              moveLane(shown, lane->title, by));
                           })
                ->setEnabled(lane->title != (step < 0 ? shown.front() : shown.back()));
        menu.addAction(Text::tr("Remove the lane"), this, [&] {
            document.apply(Text::tr("Remove the lane"),
                           removeLane(document.scenario(), shown, lane->title));
        });
    }
    menu.exec(mapToGlobal(pixel));
}

} // namespace terrastage
