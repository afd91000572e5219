#include "editor/document/Selection.h"

#include "core/scenario/FeatureTables.h"

namespace terrastage {

Selection::Selection(const Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] { set({}); });
    document.watch(
        this, [this] { change(m_items, m_document.take() ? m_visitor : EntityId(), m_key); },
        &Edit::cameras, &Edit::events, &Edit::regions, &Edit::entities, &Edit::takes, &Edit::lines,
        &Edit::buildings, &Edit::shapings, &Edit::placeNames);
}

void Selection::set(Items items) {
    change(std::move(items), {});
}

void Selection::setVisitor(const EntityId& id) {
    change({}, id);
}

const ActorRecord* Selection::soleRecord() const {
    return m_document.world()->actors().find(soleEntity() ? soleEntity()->id : m_visitor);
}

const NamedCamera* Selection::camera() const {
    return m_key ? m_document.scenario().findCamera(m_key->camera).value_or(nullptr) : nullptr;
}

void Selection::change(Items items, const EntityId& visitor, std::optional<Key> key) {
    const Scenario& scenario = m_document.scenario();
    if (const NamedCamera* camera =
            key ? scenario.findCamera(key->camera).value_or(nullptr) : nullptr)
        key->index = std::min(key->index, camera->keys.size() - 1);
    else
        key.reset();
    std::erase_if(items.events, [&](const EventId& id) {
        return !scenario.events.contains(id) ||
               !isPartOf(scenario.events.at(id), m_document.take());
    });
    std::erase_if(items.regions, [&](RegionId id) { return !scenario.regions.contains(id); });
    std::erase_if(items.entities,
                  [&](const EntityId& id) { return !scenario.entities.contains(id); });
    forEachFeatureTable([&](const auto& table) {
        std::erase_if(items.*table.ids,
                      [&](FeatureId id) { return !(scenario.*table.things).contains(id); });
    });
    if (items == m_items && visitor == m_visitor && key == m_key)
        return;
    m_key = std::move(key);
    m_visitor = visitor;
    m_items = std::move(items);
    Q_EMIT changed();
}

bool Selection::isEditable() const {
    if (!m_document.isLocked())
        return true;
    return m_document.isTakeOpen() && !m_items.events.empty() &&
           m_items.events.size() == m_items.count() &&
           std::ranges::all_of(m_items.events, [this](const EventId& id) {
               return m_document.take()->staged.contains(id);
           });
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
    forEachFeatureTable([&](const auto& table) { flip(toggled.*table.ids, items.*table.ids); });
    set(std::move(toggled));
}

} // namespace terrastage
