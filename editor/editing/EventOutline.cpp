#include "editor/editing/EventOutline.h"

#include "core/scenario/Search.h"
#include "editor/document/Computing.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// Tells whether it added any.
bool addMembers(EventRows& rows, PlanTree::Node phase, const Query& query,
                const std::map<EventId, bool>& isOpen) {
    const PlanTree& plan = *rows.plan;
    const std::size_t before = rows.nodes.size();
    for (const PlanTree::Node node : plan.membersOf(phase)) {
        if (plan[node].isDerived)
            continue;
        rows.nodes.push_back(node);
        const bool hasMatches = (!query.isEmpty() || plan.isOpen(node, isOpen)) &&
                                addMembers(rows, node, query, isOpen);
        if (!query.isEmpty() && !hasMatches && !query.rank(*plan[node].event))
            rows.nodes.pop_back();
    }
    return rows.nodes.size() > before;
}

} // namespace

EventOutline::EventOutline(Editor& editor)
    : RowList(Text::tr("Events"), columnsOf(this),
              Text::tr("Stage events with the tools, or import a table of them.")),
      m_editor(editor) {
    m_worker.setParent(this);
    const auto depth = [this](int row) {
        int count = m_rows->plan->phases().empty() ? 0 : 1;
        for (PlanTree::Node node = m_rows->nodes[row];
             (node = m_rows->plan->parentOf(node)) != PlanTree::root;)
            ++count;
        return count;
    };
    const auto isOpen = [this](int row) -> std::optional<bool> {
        if (m_rows->plan->membersOf(m_rows->nodes[row]).empty())
            return std::nullopt;
        return row + 1 < m_rows->count() &&
               m_rows->plan->parentOf(m_rows->nodes[row + 1]) == m_rows->nodes[row];
    };
    setNesting({depth, isOpen, [this, isOpen](int row) {
                    m_isOpen[(*m_rows)[row].event->id] = isOpen(row) != true;
                    relist();
                }});
    selectFrom<EventId>(*this, editor, &Items::events,
                        [this](int row) { return (*m_rows)[row].event->id; });
    keepFresh(
        this, [this] { relist(); }, 30)
        .after(editor.document, &Document::planChanged)
        .after(editor.display, &Display::changed);
    keepFresh(this, [this] { showSelection(); }).after(editor.selection, &Selection::changed);
}

std::vector<RowList::Column> EventOutline::columnsOf(EventOutline* self) {
    const auto entry = [self](int row) -> const Scheduled& { return (*self->m_rows)[row]; };
    const auto rename = [self, entry](int row, const QString& label) {
        const Events& events = self->m_editor.scenario().events;
        if (const auto found = events.find(entry(row).event->id); found != events.end()) {
            Event event = found->second;
            event.label = label == toText(event.id) ? QString() : label;
            self->m_editor.document.apply(Text::tr("Rename event"),
                                          Edit{.events = {{event.id, event}}});
        }
    };
    return {{.text = [entry](int row) { return titleOf(*entry(row).event); },
             .icon =
                 [entry](int row) {
                     return swatchOf(entry(row).happens() ? colourOf(entry(row).event->type)
                                                          : theme::line);
                 },
             .rename = rename},
            {.widthPx = 78, .text = [self, entry](int row) {
                 return describeTime(entry(row), self->m_editor.clockFace());
             }}};
}

void EventOutline::setFilter(const QString& text) {
    m_filter = text;
    relist();
}

void EventOutline::relist() {
    const PlanTreePointer& plan = m_editor.document.plan();
    const auto list = [plan, query = Query(m_filter), isOpen = m_isOpen] {
        EventRows rows{plan};
        addMembers(rows, PlanTree::root, query, isOpen);
        rows.index();
        return std::make_shared<const EventRows>(std::move(rows));
    };
    computeFor(plan->entries().size(), m_worker, m_editor.notices, list,
               [this](const std::shared_ptr<const EventRows>& rows) {
                   m_rows = rows;
                   refresh(rows->count());
                   choose(rows->rowsOf(m_editor.selection.items().events));
               });
}

// One event that is selected elsewhere opens the phases that hide it.
void EventOutline::showSelection() {
    const EventIds& selected = m_editor.selection.items().events;
    const PlanTree& plan = *m_editor.document.plan();
    const auto sole = selected.size() == 1 ? plan.find(*selected.begin()) : std::nullopt;
    bool opens = !m_rows;
    for (PlanTree::Node node = sole ? plan.parentOf(*sole) : PlanTree::root; node != PlanTree::root;
         node = plan.parentOf(node)) {
        if (!plan.isOpen(node, m_isOpen))
            opens = m_isOpen[plan[node].event->id] = true;
    }
    if (opens)
        relist();
    else
        choose(m_rows->rowsOf(selected));
}

} // namespace terrastage
