#include "core/files/tables/EventCells.h"
#include "core/files/tables/EventTable.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/Search.h"
#include "editor/document/Computing.h"
#include "editor/editing/EditingFeature.h"
#include "editor/editing/SharedRows.h"
#include "editor/widgets/NaturalOrder.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace terrastage {

namespace {

struct TableColumn {
    QString name; ///< In the event table. Empty for when the event happens.
    QString title;
    int widthPx;
};

std::vector<TableColumn> tableColumns() {
    return {{"id", Text::tr("Id"), 100},
            {"label", Text::tr("Label"), 150},
            {"type", Text::tr("Type"), 64},
            {{}, Text::tr("Happens"), 80},
            {"phase", Text::tr("In phase"), 86},
            {"time", Text::tr("Time (s)"), 68},
            {"after", Text::tr("After", "other events"), 86},
            {"delay", Text::tr("Delay (s)"), 68},
            {"munition", Text::tr("Munition"), 72},
            {"rounds", Text::tr("Rounds"), 60},
            {"duration", Text::tr("Over (s)"), 64},
            {"spread_m", Text::tr("Spread (m)"), 80},
            {"x", "x", 80},
            {"y", "y", 86},
            {"radius_m", Text::tr("Radius (m)"), 76},
            {"depth_m", Text::tr("Depth (m)"), 76},
            {"yield_kg", Text::tr("Yield (kg)"), 72},
            {"enabled", Text::tr("Enabled"), 64},
            {"held", Text::tr("Held"), 50}};
}

QString cellIn(const Event& event, const QString& column) {
    return cellsOf(event).at(eventHeadings().indexOf(column));
}

/// Numbers by their values, text in natural order, and empty cells last.
void sortRows(EventRows& rows, const QString& column) {
    struct Key {
        PlanTree::Node node;
        std::pair<bool, double> number;
        QCollatorSortKey text;
    };
    const QCollator order = naturalOrder();
    const bool isText =
        QStringList{"id", "label", "type", "phase", "after", "munition", "enabled", "held"}
            .contains(column);
    std::vector<Key> keys;
    for (const PlanTree::Node node : rows.nodes) {
        const QString cell = cellIn(*(*rows.plan)[node].event, column);
        keys.push_back({node,
                        {cell.isEmpty(), isText ? 0 : cell.toDouble()},
                        order.sortKey(isText ? cell : QString())});
    }
    std::ranges::stable_sort(keys, [](const Key& one, const Key& other) {
        return one.number != other.number ? one.number < other.number : one.text < other.text;
    });
    std::ranges::transform(keys, rows.nodes.begin(), &Key::node);
}

/// The events as the rows of their table, to sort, filter, edit, copy and paste.
class EventTableDock : public QWidget {
public:
    EventTableDock(Editor& editor, const Actions& actions) : m_editor(editor) {
        m_worker.setParent(this);
        std::vector<RowList::Column> columns;
        for (int index = 0; const TableColumn& column : m_columns) {
            columns.push_back(
                {.widthPx = column.widthPx,
                 .text = [this, column](int row) { return textOf((*m_rows)[row], column.name); },
                 .title = column.title});
            if (isEditable(column))
                columns.back().rename = [this, index](int row, const QString& text) {
                    enter(row, index, text);
                };
            ++index;
        }
        m_list = new RowList(Text::tr("Event table"), columns,
                             Text::tr("Paste a table of events here, with its headings."));
        m_list->setEditTriggers(RowList::DoubleClicked | RowList::EditKeyPressed);
        m_list->setAllColumnsShowFocus(false);
        m_list->installEventFilter(this);
        m_list->addActions(
            {actions["reveal"], actions["group"], actions["duplicate"], actions["delete"]});
        selectFrom<EventId>(*m_list, editor, &Items::events,
                            [this](int row) { return (*m_rows)[row].event->id; });

        QHeaderView& header = *m_list->header();
        header.setSectionResizeMode(QHeaderView::Interactive);
        header.setSectionsClickable(true);
        header.setSortIndicatorShown(true);
        header.setSortIndicator(3, Qt::AscendingOrder);
        stack(this, {m_filter, m_list}, m_list);

        keepFresh(
            this, [this] { relist(); }, 30)
            .after(editor.document, &Document::planChanged)
            .after(editor.display, &Display::changed)
            .after(header, &QHeaderView::sortIndicatorChanged)
            .after(*m_filter, &QLineEdit::textChanged);
        keepFresh(this, [this] { showSelection(); }).after(editor.selection, &Selection::changed);
    }

protected:
    /// Here the clipboard is the system's, and not the editor's own.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool isKey = event->type() == QEvent::KeyPress;
        const auto* key = isKey || event->type() == QEvent::ShortcutOverride
                              ? static_cast<QKeyEvent*>(event)
                              : nullptr;
        if (!key || (!key->matches(QKeySequence::Copy) && !key->matches(QKeySequence::Paste)))
            return false;
        if (isKey && m_rows)
            key->matches(QKeySequence::Copy) ? copy() : paste();
        event->accept();
        return true;
    }

private:
    static bool isEditable(const TableColumn& column) {
        return !column.name.isEmpty() && column.name != "type";
    }

    QString textOf(const Scheduled& entry, const QString& column) const {
        if (column.isEmpty())
            return describeTime(entry, m_editor.clockFace());
        return column == "type" ? infoOf(entry.event->type).title : cellIn(*entry.event, column);
    }

    void relist() {
        const PlanTreePointer& plan = m_editor.document.plan();
        const auto list = [plan, query = Query(m_filter->text()),
                           column = m_columns.at(m_list->header()->sortIndicatorSection()).name,
                           descends =
                               m_list->header()->sortIndicatorOrder() == Qt::DescendingOrder] {
            EventRows rows{plan};
            for (PlanTree::Node node = 0; node < plan->entries().size(); ++node)
                if (const Event& event = *(*plan)[node].event;
                    !(*plan)[node].isDerived &&
                    (query.isEmpty() || query.rank(event) || query.rank(toText(event.phase))))
                    rows.nodes.push_back(node);
            std::ranges::stable_sort(rows.nodes, {}, [&](PlanTree::Node node) {
                return std::pair((*plan)[node].time, (*plan)[node].event->type != EventType::Phase);
            });
            if (!column.isEmpty())
                sortRows(rows, column);
            if (descends)
                std::ranges::reverse(rows.nodes);
            rows.index();
            return std::make_shared<const EventRows>(std::move(rows));
        };
        computeFor(plan->entries().size(), m_worker, m_editor.notices, list,
                   [this](const std::shared_ptr<const EventRows>& rows) {
                       m_rows = rows;
                       m_list->refresh(rows->count());
                       showSelection();
                   });
    }

    void showSelection() {
        if (m_rows)
            m_list->choose(m_rows->rowsOf(m_editor.selection.items().events));
    }

    void addChange(std::vector<CellChange>& changes, int row, int column,
                   const QString& text) const {
        if (row >= m_rows->count() || column >= std::ssize(m_columns) ||
            !isEditable(m_columns[column]) || column == 0)
            return;
        if (const EventId& id = (*m_rows)[row].event->id; m_editor.scenario().events.contains(id))
            changes.push_back({id, m_columns[column].name, text});
    }

    /// What is typed in one of several chosen rows goes into them all.
    void enter(int row, int column, const QString& text) {
        const Scenario& scenario = m_editor.scenario();
        if (const EventId id = (*m_rows)[row].event->id; column == 0) {
            if (scenario.events.contains(id))
                m_editor.document.apply(Text::tr("Rename event"),
                                        renameEvent(scenario, id, text.toStdString()));
            return;
        }
        const std::vector<int> chosen = m_list->chosenRows();
        std::vector<CellChange> changes;
        for (const int one : std::ranges::binary_search(chosen, row) ? chosen : std::vector{row})
            addChange(changes, one, column, text);
        m_editor.document.apply(Text::tr("Change event"), changeCells(scenario, changes));
    }

    void copy() const {
        std::vector<const Event*> events;
        for (const int row : m_list->chosenRows())
            events.push_back((*m_rows)[row].event);
        QGuiApplication::clipboard()->setText(eventsAsTsv(events));
    }

    /// A table with headings is imported. Other cells go in from the current one, to the right and
    /// down.
    void paste() {
        const QString text = QGuiApplication::clipboard()->text();
        if (isEventTable(text))
            return m_editor.import(Text::tr("Paste"),
                                   [text](const Scenario& scenario, const Progress&) {
                                       return readPastedEvents(scenario, text);
                                   });
        const QModelIndex corner = m_list->currentIndex();
        const auto rows = parseCsv(text, '\t');
        if (!m_editor.notices.succeeded(rows) || rows->empty())
            return;
        if (!corner.isValid() || corner.column() == 0 || !isEditable(m_columns[corner.column()]))
            return m_editor.notices.tell(Text::tr("Copy the table with its headings, or click the "
                                                  "cell where its values are to start."));
        if (rows->size() == 1 && rows->front().cells.size() == 1)
            return enter(corner.row(), corner.column(), rows->front().cell(0));
        std::vector<CellChange> changes;
        for (const SheetRow& row : *rows)
            for (int column = 0; column < row.cells.size(); ++column)
                addChange(changes, corner.row() + row.number - 1, corner.column() + column,
                          row.cell(column));
        m_editor.document.apply(Text::tr("Paste"), changeCells(m_editor.scenario(), changes));
    }

    Editor& m_editor;
    std::vector<TableColumn> m_columns = tableColumns();
    QLineEdit* m_filter = makeFilterField();
    RowList* m_list = nullptr;
    std::shared_ptr<const EventRows> m_rows;
    Worker m_worker;
};

} // namespace

QWidget* makeEventTableDock(Editor& editor, Actions& actions) {
    return new EventTableDock(editor, actions);
}

} // namespace terrastage
