#include "core/scenario/RegionEditing.h"
#include "core/scenario/Search.h"
#include "editor/actors/SymbolAtlas.h"
#include "editor/editing/EditingFeature.h"
#include "editor/editing/EventOutline.h"
#include "editor/framework/Actions.h"
#include "editor/widgets/NaturalOrder.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QTabWidget>
#include <QToolBar>

namespace terrastage {
namespace {

class OutlineDock : public QWidget {
public:
    OutlineDock(Editor& editor, Actions& actions)
        : m_editor(editor), m_world(editor.document.world()) {
        m_tabs->setDocumentMode(true);
        m_events->addActions({actions["reveal"], actions["group"], actions["enabled"],
                              actions["held"], actions["duplicate"], actions["delete"]});
        m_tabs->addTab(m_events, {});
        addRegionList(actions);
        addEntityList(actions);
        stack(this, {m_filter, m_tabs}, m_tabs);
        for (RowList* list : {static_cast<RowList*>(m_events), m_regions, m_entities})
            connect(list, &RowList::activated, this,
                    [&editor] { editor.reveal(editor.selection.items()); });
        connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_events->setFilter(text);
            refresh();
        });
        keepFresh(
            this, [this] { refresh(); }, 30)
            .after(editor.document, &Document::dagChanged);
        keepFresh(this, [this] { showSelection(); }).after(editor.selection, &Selection::changed);
    }

private:
    const Region& regionIn(int row) const {
        return m_world->scenario().regions.at(m_regionIds[row]);
    }

    void addRegionList(Actions& actions) {
        const auto swatch = [this](int row) {
            const Material* material =
                findMaterial(m_world->scenario().materials, toText(regionIn(row).material));
            return material ? swatchOf(colourOf(*material)) : iconNamed("eraser");
        };
        m_regions = new RowList(
            Text::tr("Regions"),
            {{.text = [this](int row) { return titleOf(m_regionIds[row], regionIn(row)); },
              .icon = swatch,
              .rename =
                  [this](int row, const QString& name) {
                      change(row, Text::tr("Rename region"),
                             [&](Region& region) { region.name = name; });
                  }},
             {.widthPx = 66,
              .text = [this](int row) { return describeArea(regionIn(row).shape.areaM2()); }},
             switchColumn(Text::tr("Hide or show"), &Region::hidden, "hidden", "shown"),
             switchColumn(Text::tr("Lock or unlock"), &Region::locked, "locked", "unlocked")},
            Text::tr("Paint regions with the tools, or import them. The top one lies on top."));
        selectFrom<RegionId>(*m_regions, m_editor, &Items::regions,
                             [this](int row) { return m_regionIds[row]; });
        m_regions->addActions({actions["reveal"], actions["raise"], actions["lower"],
                               actions["duplicate"], actions["delete"]});
        auto* buttons = new QToolBar;
        buttons->setIconSize({16, 16});
        for (const char* id : {"raise", "lower", "delete"})
            buttons->addAction(actions.limited(
                id, [&items = m_editor.selection.items()] { return !items.regions.empty(); }));
        auto* page = new QWidget;
        stack(page, {m_regions, buttons}, m_regions);
        m_tabs->addTab(page, {});
    }

    void addEntityList(const Actions& actions) {
        const auto icon = [this](int row) {
            const Entity& entity = *m_cast[row];
            return entity.role == Role::Zone ? iconNamed("zone")
                                             : QIcon(QPixmap::fromImage(symbolOf(entity)));
        };
        m_entities = new RowList(
            Text::tr("Cast"),
            {{.text = [this](int row) { return titleOf(*m_cast[row]); },
              .icon = icon,
              .rename = [this](int row, const QString& label) { relabel(m_cast[row]->id, label); }},
             {.widthPx = 78, .text = [this](int row) { return m_cast[row]->group; }}},
            Text::tr(
                "Place actors, props and zones with the tools, or drag them from the Library."));
        selectFrom<EntityId>(*m_entities, m_editor, &Items::entities,
                             [this](int row) { return m_cast[row]->id; });
        m_entities->addActions({actions["reveal"], actions["drive"], actions["chase"],
                                actions["duplicate"], actions["delete"]});
        m_tabs->addTab(m_entities, {});
    }

    RowList::Column switchColumn(const QString& title, bool Region::*flag, const char* onIcon,
                                 const char* offIcon) {
        return {.widthPx = 22,
                .icon = [this, flag, on = iconNamed(onIcon), off = iconNamed(offIcon)](
                            int row) { return regionIn(row).*flag ? on : off; },
                .click =
                    [this, title, flag](int row) {
                        change(row, title,
                               [flag](Region& region) { region.*flag = !(region.*flag); });
                    },
                .tip = title};
    }

    void change(int row, const QString& title, const std::function<void(Region&)>& alter) {
        const auto found = m_editor.scenario().regions.find(m_regionIds[row]);
        if (found == m_editor.scenario().regions.end())
            return;
        Region region = found->second;
        alter(region);
        m_editor.document.apply(title, Edit{.regions = {{found->first, region}}});
    }

    void relabel(const EntityId& id, const QString& label) {
        if (!m_editor.scenario().entities.contains(id))
            return;
        Edit edit;
        edit.entities[id].emplace(m_editor.scenario().entities.at(id)).label =
            label == toText(id) ? QString() : label;
        m_editor.document.apply(Text::tr("Rename"), edit);
    }

    void listCast(const Query& query) {
        const QCollator order = naturalOrder();
        std::vector<std::pair<const Entity*, QCollatorSortKey>> cast;
        for (const auto& [id, entity] : m_world->scenario().entities)
            if (query.rank(titleOf(entity), toText(id + ' ' + entity.kind) + ' ' + entity.group))
                cast.emplace_back(&entity, order.sortKey(titleOf(entity)));
        std::ranges::stable_sort(cast, [](const auto& one, const auto& other) {
            return one.first->role != other.first->role ? one.first->role < other.first->role
                                                        : one.second < other.second;
        });
        m_cast.clear();
        for (const auto& entry : cast)
            m_cast.push_back(entry.first);
    }

    void refresh() {
        const Query query(m_filter->text());
        m_world = m_editor.document.world();
        const Scenario& scenario = m_world->scenario();
        m_regionIds = scenario.regionsInOrder();
        std::erase_if(m_regionIds, [&](RegionId id) {
            return !query.isEmpty() && !query.rank(titleOf(id, scenario.regions.at(id)));
        });
        std::ranges::reverse(m_regionIds);
        listCast(query);
        const std::size_t events =
            scenario.events.size() - (m_world->take() ? 0 : scenario.events.recorded().size());
        m_entities->refresh(static_cast<int>(m_cast.size()));
        m_regions->refresh(static_cast<int>(m_regionIds.size()));
        m_tabs->setTabText(0, Text::tr("Events (%L1)").arg(events));
        m_tabs->setTabText(1, Text::tr("Regions (%L1)").arg(m_regionIds.size()));
        m_tabs->setTabText(2, Text::tr("Cast (%L1)").arg(m_cast.size()));
        chooseRows();
    }

    void showSelection() {
        const Items& items = m_editor.selection.items();
        for (int tab = 0; const std::size_t count :
                          {items.events.size(), items.regions.size(), items.entities.size()}) {
            if (count > 0 && count == items.count())
                m_tabs->setCurrentIndex(tab);
            ++tab;
        }
        chooseRows();
    }

    void chooseRows() {
        const auto rowsWhere = [](const RowList& list, const auto& holds) {
            std::vector<int> rows;
            for (int row = 0; row < list.model()->rowCount(); ++row)
                if (holds(row))
                    rows.push_back(row);
            return rows;
        };
        const Items& items = m_editor.selection.items();
        m_entities->choose(rowsWhere(
            *m_entities, [&](int row) { return items.entities.contains(m_cast[row]->id); }));
        m_regions->choose(rowsWhere(
            *m_regions, [&](int row) { return items.regions.contains(m_regionIds[row]); }));
    }

    Editor& m_editor;
    WorldPointer m_world; ///< The one listed, which outlives any edit.
    QLineEdit* m_filter = makeFilterField();
    QTabWidget* m_tabs = new QTabWidget;
    std::vector<RegionId> m_regionIds;
    std::vector<const Entity*> m_cast;
    EventOutline* m_events = new EventOutline(m_editor);
    RowList* m_regions = nullptr;
    RowList* m_entities = nullptr;
};

} // namespace

QWidget* makeOutlineDock(Editor& editor, Actions& actions) {
    return new OutlineDock(editor, actions);
}

} // namespace terrastage
