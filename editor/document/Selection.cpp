#include "editor/document/Selection.h"

namespace terrastage {

Selection::Selection(const Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] { set({}); });
    document.watch(
        this, [this] { set(m_items); }, &Edit::events, &Edit::regions, &Edit::entities,
        &Edit::takes);
}

void Selection::set(Items items) {
    const Scenario& scenario = m_document.scenario();
    std::erase_if(items.events, [&](const EventId& id) {
        return !scenario.events.contains(id) ||
               !isPartOf(scenario.events.at(id), m_document.take());
    });
    std::erase_if(items.regions, [&](RegionId id) { return !scenario.regions.contains(id); });
    std::erase_if(items.entities,
                  [&](const EntityId& id) { return !scenario.entities.contains(id); });
    if (items == m_items)
        return;
    m_items = std::move(items);
    Q_EMIT changed();
}

const Entity* Selection::soleEntity() const {
    return m_items.count() == 1 && !m_items.entities.empty()
               ? &m_document.scenario().entities.at(*m_items.entities.begin())
               : nullptr;
}

void Selection::toggle(const Items& items) {
    Items toggled = m_items;
    const auto flip = [](auto& chosen, const auto& ids) {
        for (const auto& id : ids)
            if (chosen.erase(id) == 0)
                chosen.insert(id);
    };
    flip(toggled.events, items.events);
    flip(toggled.regions, items.regions);
    flip(toggled.entities, items.entities);
    set(std::move(toggled));
}

} // namespace terrastage
