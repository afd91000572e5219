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
    : m_results(std::move(results)), m_base(scenario.base), m_materials(std::move(materials)),
      m_caches(std::move(caches)), m_wind(scenario.windOnGrid()),
      m_solids(solidsAmong(m_results.records, scenario.lattice())) {
    m_base.first = m_materials->first();
    const auto addLods = [&](const std::string& kind) {
        if (m_modelLods.contains(kind))
            return;
        const auto own = findModel(scenario.models, kind);
        m_modelLods[kind] = m_caches->modelLods.findOrMake(
            own ? own->hash() : hashRange(kind), [&] { return ModelLods(kind, own.get()); });
    };
    for (const ActorRecord& record : m_results.records)
        addLods(record.kind.name);
    m_modelLods[ruinKind] = m_caches->modelLods.findOrMake(
        hashRange(ruinKind), [] { return ModelLods("ruin", nullptr); });
    if (!m_materials->hasCover())
        return;
    for (const char* kind : {"tree", "conifer", "bush"})
        addLods(kind);
    for (const Scheduled& entry : schedule)
        if (const auto shock = entry.happens() ? Shock::of(entry) : std::nullopt)
            m_blasts.add(*shock);
}

Result<> Scenery::simulateCloth(const Progress& progress) const {
    for (const ActorRecord& record : m_results.records)
        if (record.kind.hasCloth())
            RETURN_IF_FAILED(draperyOf(record).simulate(progress));
    return {};
}

std::shared_ptr<const Stand> Scenery::standAt(const Eigen::Vector2i& tile) const {
    const Hash key =
        hashOf(m_base.base->facts().hash, m_materials->paintHash(), tile.x(), tile.y(),
               m_base.first ? m_base.first->summaryIn(WoodTile::boxOf(tile)).stamp : 0);
    return m_caches->stands.findOrMake(key, [&] {
        GroundReader first(m_base);
        return Stand(tile, *m_materials, first);
    });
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
