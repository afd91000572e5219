#include "core/scenery/Scenery.h"

#include "core/scenery/Posing.h"
#include "core/scenery/models/BuiltInModels.h"
#include "core/scenery/models/Simplifying.h"

namespace terrastage {

ModelLods::ModelLods(const std::string& kind, const Model* own) : isOwn(own != nullptr) {
    for (const auto& [fineness, facets] :
         {std::pair(Fineness::Near, maxFacets), {Fineness::Middle, 800}, {Fineness::Far, 90}})
        casters.emplace_back(own ? simplified(*own, facets)
                                 : builtInModel(kind, fineness).value_or(Model()));
}

Scenery::Scenery(const Scenario& scenario, const std::vector<Scheduled>& schedule,
                 ActorResults results, std::shared_ptr<const MaterialMap> materials,
                 std::shared_ptr<SceneryCaches> caches)
    : m_results(std::make_shared<ActorResults>(std::move(results))), m_base(scenario.base),
      m_materials(std::move(materials)), m_caches(std::move(caches)), m_wind(scenario.windOnGrid()),
      m_solids(std::make_shared<Solids>(solidsAmong(actors().records, scenario.lattice()))) {
    m_base.first = m_materials->first();
    const auto addLods = [&](const std::string& kind) {
        if (m_modelLods.contains(kind))
            return;
        const auto own = findModel(scenario.models, kind);
        m_modelLods[kind] = m_caches->modelLods.findOrMake(
            own ? own->hash() : hashRange(kind), [&] { return ModelLods(kind, own.get()); });
    };
    for (const ActorRecord& record : actors().records)
        addLods(record.kind.name);
    m_modelLods[ruinKind] = m_caches->modelLods.findOrMake(
        hashRange(ruinKind), [] { return ModelLods("ruin", nullptr); });
    // A giant would reach past the squares that are searched for trees, so it keeps its model.
    for (const ActorRecord& record : actors().records)
        if (const Vec2& place = record.entity.position;
            isLoneTree(record) && record.entity.scale <= 2 && place.allFinite())
            m_loneTrees[{WoodTile::indexOf(place).x(), WoodTile::indexOf(place).y()}].push_back(
                &record);
    Blasts blasts;
    if (m_materials->hasCover())
        for (const Scheduled& entry : schedule)
            if (const auto shock = entry.happens() ? Shock::of(entry) : std::nullopt)
                blasts.add(*shock);
    m_blasts = std::make_shared<Blasts>(std::move(blasts));
}

std::shared_ptr<const Scenery>
Scenery::repainted(std::shared_ptr<const MaterialMap> materials) const {
    auto copy = std::make_shared<Scenery>(*this);
    copy->m_base.first = materials->first();
    copy->m_materials = std::move(materials);
    return copy;
}

Hash Scenery::paintStampIn(const Box2& box) const {
    const auto make = [&] {
        Hash stamp = m_materials->underHash();
        for (const MaterialMap::Layer* layer : m_materials->layersIn(box))
            stamp = hashOf(stamp, layer->shape.hashWithin(box), layer->density,
                           layer->material ? layer->material->hash() : 0);
        return SceneryCaches::Stamp{stamp};
    };
    return m_caches->paintStamps
        .findOrMake(hashOf(m_materials->paintHash(), box.min().x(), box.min().y(), box.max().x()),
                    make)
        ->value;
}

Result<> Scenery::simulateCloth(const Progress& progress) const {
    for (const ActorRecord& record : actors().records)
        if (record.kind.hasCloth())
            RETURN_IF_FAILED(draperyOf(record).simulate(progress));
    return {};
}

std::shared_ptr<const Stand> Scenery::standAt(const Eigen::Vector2i& tile) const {
    const Hash key = hashOf(
        m_base.base->facts().hash, paintStampIn(WoodTile::boxOf(tile)), tile.x(), tile.y(),
        m_base.first ? m_base.first->summaryIn(grown(WoodTile::boxOf(tile), Stand::gardenM)).stamp
                     : 0);
    return m_caches->stands.findOrMake(key, [&] {
        GroundReader first(m_base);
        return Stand(tile, *m_materials, first);
    });
}

std::shared_ptr<const CanopyTile> Scenery::canopyOn(const Box2& box, Time time) const {
    const double cellM = box.sizes().x() / CanopyTile::cells;
    auto clearings = m_blasts->clearingsIn(box, time, 4 * cellM);
    std::erase_if(clearings,
                  [&](const Blasts::Clearing& clearing) { return clearing.radiusM < cellM / 2; });
    Hash key = hashOf(m_base.base->facts().hash, paintStampIn(grown(box, cellM)), box.min().x(),
                      box.min().y(), cellM,
                      m_base.first ? m_base.first->shapedAreas().summaryIn(box).stamp : 0);
    for (const Blasts::Clearing& clearing : clearings)
        key = hashOf(key, clearing.centre.x(), clearing.centre.y(), clearing.radiusM);
    return m_caches->canopy.findOrMake(
        key, [&] { return CanopyTile(box, *m_materials, m_base, clearings); });
}

std::span<const ActorRecord* const> Scenery::loneTreesOn(const Eigen::Vector2i& tile) const {
    const auto found = m_loneTrees.find({tile.x(), tile.y()});
    return found == m_loneTrees.end() ? std::span<const ActorRecord* const>() : found->second;
}

bool Scenery::hasLoneTreesIn(const Box2& box) const {
    const auto west = m_loneTrees.lower_bound(
        {WoodTile::indexOf(box.min()).x(), std::numeric_limits<int>::min()});
    const auto east = m_loneTrees.upper_bound(
        {WoodTile::indexOf(box.max()).x(), std::numeric_limits<int>::max()});
    return std::any_of(west, east, [&](const auto& entry) {
        return WoodTile::boxOf({entry.first.first, entry.first.second}).intersects(box);
    });
}

Hash Scenery::standingStampAt(Time time) const {
    Hash stamp = hashOf(m_materials->hash(), m_blasts->stampAt(time),
                        m_blasts->isSettledAt(time) ? 0 : time.count());
    for (const auto& [tile, records] : m_loneTrees)
        for (const ActorRecord* record : records)
            stamp += hashOf(
                record->entity.position.x(), record->entity.position.y(), record->entity.scale,
                record->entity.headingDegrees.value_or(0), record->isPresentAt(time),
                record->damageAt(time) >= 1
                    ? std::min(time, record->hits.back().time + std::chrono::seconds(2)).count()
                    : 0);
    return stamp;
}

Model displayModelOf(const std::string& kind, const Models& models) {
    if (const auto own = findModel(models, kind))
        return *own;
    Model model = builtInModel(kind).value_or(Model());
    if (const ClothKind* cloth = findClothKind(kind)) {
        const Model& sheet = cloth->sheets.front().model;
        for (Facet facet : sheet.facets) {
            for (std::uint32_t& corner : facet.corners)
                corner += static_cast<std::uint32_t>(model.points.size());
            model.facets.push_back(facet);
        }
        model.points.insert(model.points.end(), sheet.points.begin(), sheet.points.end());
        model.isTwoSided = true;
    }
    return model;
}

} // namespace terrastage
