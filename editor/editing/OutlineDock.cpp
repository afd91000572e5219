#include "core/scenario/RegionEditing.h"
#include "editor/actors/SymbolAtlas.h"
#include "editor/editing/EditingFeature.h"
#include "editor/framework/Actions.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QTabWidget>
#include <QToolBar>

namespace terrastage {
namespace {

/// Keeps a list's chosen rows and a part of the selection the same.
template <class Id>
void share(RowList& list, Editor& editor, std::set<Id> Items::*part,
           const std::function<Id(int row)>& idOf) {
    list.setSelectionMode(RowList::ExtendedSelection);
    list.setContextMenuPolicy(Qt::ActionsContextMenu);
    QObject::connect(&list, &RowList::choiceChanged, &list, [&list, &editor, part, idOf] {
        Items items;
        for (const int row : list.chosenRows())
            (items.*part).insert(idOf(row));
        editor.selection.set(std::move(items));
    });
    QObject::connect(&list, &RowList::activated, &list,
                     [&editor] { editor.reveal(editor.selection.items()); });
}

QString describeTime(const Scheduled& entry) {
    if (entry.happens())
        return formatClock(entry.time);
    if (entry.status == Status::Held || entry.status == Status::Waiting)
        return entry.status == Status::Held ? Text::tr("held") : Text::tr("waits");
    if (entry.status == Status::Cancelled)
        return Text::tr("cancelled");
    return entry.status == Status::Disabled ? Text::tr("disabled") : Text::tr("never");
}

class OutlineDock : public QTabWidget {
public:
    OutlineDock(Editor& editor, const Actions& actions)
        : m_editor(editor), m_world(editor.document.world()) {
        setDocumentMode(true);
        addEventList(actions);
        addRegionList(actions);
        addEntityList(actions);
        keepFresh(
            this, [this] { refresh(); }, 30)
            .after(editor.document, &Document::dagChanged);
        keepFresh(this, [this] { showSelection(); }).after(editor.selection, &Selection::changed);
    }

private:
    const Scheduled& entryIn(int row) const { return m_world->schedule()[m_dag->authored[row]]; }
    const Region& regionIn(int row) const {
        return m_world->scenario().regions.at(m_regionIds[row]);
    }

    void addEventList(const Actions& actions) {
        const auto icon = [this](int row) {
            return swatchOf(entryIn(row).happens() ? colourOf(entryIn(row).event->type)
                                                   : theme::line);
        };
        m_events = new RowList(
            Text::tr("Events"),
            {{.text = [this](int row) { return titleOf(*entryIn(row).event); }, .icon = icon},
             {.widthPx = 78, .text = [this](int row) { return describeTime(entryIn(row)); }}},
            Text::tr("Stage events with the tools, or import a table of them."));
        share<EventId>(*m_events, m_editor, &Items::events,
                       [this](int row) { return entryIn(row).event->id; });
        m_events->addActions({actions["reveal"], actions["enabled"], actions["held"],
                              actions["duplicate"], actions["delete"]});
        addTab(m_events, {});
    }

    void addRegionList(const Actions& actions) {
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
        share<RegionId>(*m_regions, m_editor, &Items::regions,
                        [this](int row) { return m_regionIds[row]; });
        m_regions->addActions({actions["reveal"], actions["raise"], actions["lower"],
                               actions["duplicate"], actions["delete"]});
        auto* buttons = new QToolBar;
        buttons->setIconSize({16, 16});
        buttons->addActions({actions["raise"], actions["lower"], actions["delete"]});
        auto* page = new QWidget;
        stack(page, {m_regions, buttons}, m_regions);
        addTab(page, {});
    }

    void addEntityList(const Actions& actions) {
        const auto icon = [this](int row) {
            const Entity& entity = *m_cast[row];
            return entity.role == Role::Zone ? iconNamed("zone")
                                             : QIcon(QPixmap::fromImage(symbolOf(entity)));
        };
        m_entities = new RowList(
            Text::tr("Cast"),
            {{.text = [this](int row) { return titleOf(*m_cast[row]); }, .icon = icon},
             {.widthPx = 78, .text = [this](int row) { return m_cast[row]->group; }}},
            Text::tr(
                "Place actors, props and zones with the tools, or drag them from the Library."));
        share<EntityId>(*m_entities, m_editor, &Items::entities,
                        [this](int row) { return m_cast[row]->id; });
        m_entities->addActions({actions["reveal"], actions["drive"], actions["chase"],
                                actions["duplicate"], actions["delete"]});
        addTab(m_entities, {});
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

    void refresh() {
        m_dag = m_editor.document.dag();
        m_world = m_dag ? m_dag->world : m_editor.document.world();
        m_regionIds = m_world->scenario().regionsInOrder();
        std::ranges::reverse(m_regionIds);
        const std::size_t events = m_dag ? m_dag->authored.size() : 0;
        m_cast.clear();
        for (const auto& [id, entity] : m_world->scenario().entities)
            m_cast.push_back(&entity);
        std::ranges::stable_sort(m_cast, {}, &Entity::role);

        m_events->refresh(static_cast<int>(events));
        m_entities->refresh(static_cast<int>(m_cast.size()));
        m_regions->refresh(static_cast<int>(m_regionIds.size()));
        setTabText(0, Text::tr("Events (%L1)").arg(events));
        setTabText(1, Text::tr("Regions (%L1)").arg(m_regionIds.size()));
        setTabText(2, Text::tr("Cast (%L1)").arg(m_cast.size()));
        chooseRows();
    }

    void showSelection() {
        const Items& items = m_editor.selection.items();
        for (int tab = 0; const std::size_t count :
                          {items.events.size(), items.regions.size(), items.entities.size()}) {
            if (count > 0 && count == items.count())
                setCurrentIndex(tab);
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
        std::vector<int> eventRows;
        for (const EventId& id : items.events)
            if (const auto node = m_dag ? m_dag->graph.nodeOf(id) : std::nullopt;
                node && !m_world->schedule()[*node].isDerived)
                eventRows.push_back(static_cast<int>(
                    std::ranges::lower_bound(m_dag->authored, *node) - m_dag->authored.begin()));
        std::ranges::sort(eventRows);
        m_events->choose(eventRows);
        m_entities->choose(rowsWhere(
            *m_entities, [&](int row) { return items.entities.contains(m_cast[row]->id); }));
        m_regions->choose(rowsWhere(
            *m_regions, [&](int row) { return items.regions.contains(m_regionIds[row]); }));
    }

    Editor& m_editor;
    WorldPointer m_world; ///< The one listed, which outlives any edit.
    std::shared_ptr<const Dag> m_dag;
    std::vector<RegionId> m_regionIds;
    std::vector<const Entity*> m_cast;
    RowList* m_events = nullptr;
    RowList* m_regions = nullptr;
    RowList* m_entities = nullptr;
};

} // namespace

QWidget* makeOutlineDock(Editor& editor, Actions& actions) {
    return new OutlineDock(editor, actions);
}

} // namespace terrastage
