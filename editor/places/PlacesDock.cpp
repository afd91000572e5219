#include "core/scenario/FeatureEditing.h"
#include "core/scenario/Search.h"
#include "editor/framework/Actions.h"
#include "editor/framework/SelectingLists.h"
#include "editor/places/PlacesFeature.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QToolBar>

namespace terrastage {

namespace {

/// The features of one kind, as they were when it was last listed.
template <class Thing>
class FeatureList : public RowList {
public:
    FeatureList(Editor& editor, const FeatureTable<Thing>& table, const QString& title,
                const QString& emptyText)
        : RowList(title, columnsOf(this), emptyText), m_editor(editor), m_table(table) {
        selectFrom<FeatureId>(*this, editor, table.ids, [this](int row) { return m_ids[row]; });
        connect(this, &RowList::activated, this,
                [&editor] { editor.reveal(editor.selection.items()); });
    }

    void list(const Query& query) {
        m_things = m_editor.scenario().*m_table.things;
        m_ids.clear();
        if constexpr (isStroke) {
            m_ids = shapingsInOrder(m_editor.scenario());
            std::erase_if(m_ids,
                          [&](FeatureId id) { return !query.rank(titleOf(id, m_things.at(id))); });
        } else {
            for (const auto& [id, thing] : m_things)
                if (query.isEmpty() || query.rank(titleOf(id, thing), kindTitleOf(thing)))
                    m_ids.push_back(id);
        }
        std::ranges::reverse(m_ids);
        refresh(static_cast<int>(m_ids.size()));
        showSelection();
    }

    void showSelection() {
        const std::set<FeatureId>& chosen = m_editor.selection.items().*m_table.ids;
        std::vector<int> rows;
        for (int row = 0; row < std::ssize(m_ids) && rows.size() < chosen.size(); ++row)
            if (chosen.contains(m_ids[row]))
                rows.push_back(row);
        choose(rows);
    }

private:
    static constexpr bool isStroke = std::is_same_v<Thing, Shaping>;

    static QString sizeOf(const MapLine& line) {
        const double straightM = lengthOf(line.points);
        return describeLength(line.isCurved && straightM < 1e6 ? lengthOf(line.centreline())
                                                               : straightM);
    }
    static QString sizeOf(const Building& building) {
        return describeArea(building.shape.areaM2());
    }
    static QString sizeOf(const Shaping& shaping) { return describeLength(shaping.widthM); }
    static QString sizeOf(const PlaceName& /*name*/) { return {}; }

    /// It keeps the list, which is not made yet.
    static std::vector<Column> columnsOf(FeatureList* list) {
        std::vector<Column> columns{
            {.text = [list](int row) { return titleOf(list->m_ids[row], list->at(row)); },
             .rename =
                 [list](int row, const QString& name) {
                     list->change(row, Text::tr("Rename"),
                                  [&](Thing& thing) { thing.name = name; });
                 }},
            {.widthPx = 66, .text = [list](int row) { return sizeOf(list->at(row)); }}};
        if constexpr (isStroke)
            columns.push_back({.widthPx = 22,
                               .icon = [list, on = iconNamed("hidden"), off = iconNamed("shown")](
                                           int row) { return list->at(row).hidden ? on : off; },
                               .click =
                                   [list](int row) {
                                       list->change(
                                           row, Text::tr("Hide or show"),
                                           [](Shaping& stroke) { stroke.hidden = !stroke.hidden; });
                                   },
                               .tip = Text::tr("Hide or show")});
        return columns;
    }

    const Thing& at(int row) const { return m_things.at(m_ids[row]); }

    void change(int row, const QString& title, const std::function<void(Thing&)>& alter) {
        if (!(m_editor.scenario().*m_table.things).contains(m_ids[row]))
            return;
        Thing thing = (m_editor.scenario().*m_table.things).at(m_ids[row]);
        alter(thing);
        m_editor.document.apply(title, m_table.put(m_ids[row], thing));
    }

    Editor& m_editor;
    const FeatureTable<Thing>& m_table;
    SharedMap<FeatureId, Thing> m_things;
    std::vector<FeatureId> m_ids; ///< The latest first.
};

class PlacesDock : public QWidget {
public:
    PlacesDock(Editor& editor, Actions& actions) : m_editor(editor), m_actions(actions) {
        m_kind->setObjectName(Text::tr("List"));
        m_kind->setAccessibleName(Text::tr("List"));
        addList(lineFeatures, Text::tr("Lines"),
                Text::tr("Draw roads, rivers and hedges with their tool, or import them from "
                         "OpenStreetMap."));
        addList(buildingFeatures, Text::tr("Buildings"),
                Text::tr("Draw buildings with their tool, or import them."));
        addList(shapingFeatures, Text::tr("Shaping"),
                Text::tr("Raise, lower, smooth, level and ramp with the Shape tool. The top stroke "
                         "comes last."));
        addList(nameFeatures, Text::tr("Place names"),
                Text::tr("They come with an OpenStreetMap extract."));
        auto* buttons = new QToolBar;
        buttons->setIconSize({16, 16});
        buttons->addWidget(m_filter);
        for (const char* id : {"raise", "lower", "delete"})
            buttons->addAction(actions.limited(id, [&items = editor.selection.items()] {
                return items.events.empty() && items.regions.empty() && items.entities.empty() &&
                       !items.isEmpty();
            }));
        stack(this, {m_kind, m_lists, buttons}, m_lists);

        Refresher& listing = keepFresh(
                                 this, [this] { refresh(); }, 60)
                                 .after(editor.document, &Document::changed,
                                        touching(&Edit::lines, &Edit::buildings, &Edit::shapings,
                                                 &Edit::placeNames));
        connect(m_filter, &QLineEdit::textChanged, &listing, &Refresher::request);
        connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        keepFresh(this, [this] { showSelection(); }).after(editor.selection, &Selection::changed);
    }

private:
    struct Page {
        QString title;
        std::function<std::size_t()> count;
        std::function<std::size_t()> selectedCount;
        std::function<void(const Query&)> list;
        std::function<void()> showSelection;
    };

    template <class Thing>
    void addList(const FeatureTable<Thing>& table, const QString& title, const QString& emptyText) {
        auto* list = new FeatureList<Thing>(m_editor, table, title, emptyText);
        list->addActions({m_actions["reveal"], m_actions["duplicate"], m_actions["delete"]});
        m_lists->addWidget(list);
        m_kind->addItem(title);
        m_pages.push_back(
            {title, [this, &table] { return (m_editor.scenario().*table.things).size(); },
             [this, &table] { return (m_editor.selection.items().*table.ids).size(); },
             [list](const Query& query) { list->list(query); }, [list] { list->showSelection(); }});
    }

    void refresh() {
        for (int index = 0; const Page& page : m_pages)
            m_kind->setItemText(index++, Text::tr("%1 (%L2)").arg(page.title).arg(page.count()));
        m_lists->setCurrentIndex(m_kind->currentIndex());
        m_pages[m_kind->currentIndex()].list(Query(m_filter->text()));
    }

    void showSelection() {
        for (int index = 0; const Page& page : m_pages) {
            if (page.selectedCount() > 0 &&
                page.selectedCount() == m_editor.selection.items().count())
                m_kind->setCurrentIndex(index);
            ++index;
        }
        m_pages[m_kind->currentIndex()].showSelection();
    }

    Editor& m_editor;
    const Actions& m_actions;
    QComboBox* m_kind = new QComboBox;
    QStackedWidget* m_lists = new QStackedWidget;
    QLineEdit* m_filter = makeFilterField();
    std::vector<Page> m_pages;
};

} // namespace

QWidget* makePlacesDock(Editor& editor, Actions& actions) {
    return new PlacesDock(editor, actions);
}

} // namespace terrastage
