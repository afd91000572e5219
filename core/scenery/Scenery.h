#pragma once

#include "core/actors/sight/Blasts.h"
#include "core/actors/sight/Solids.h"
#include "core/scenery/cloth/ClothFilms.h"
#include "core/scenery/trees/Canopy.h"
#include "core/scenery/trees/Forest.h"

namespace terrastage {

/// A kind's model: whole, for the middle distance, and for far off.
struct ModelLods {
    /// For a built-in kind, or else for this model of the user's.
    ModelLods(const std::string& kind, const Model* own);

    std::size_t bytes() const { return 4 * casters.front().model.bytes(); }

    std::vector<Caster> casters;
    bool isOwn = false;
};

/// What is costly to work out, by content. Worlds pass it on, and all views share it.
struct SceneryCaches {
    struct Stamp {
        Hash value;
        static std::size_t bytes() { return 128; }
    };

    SharedCache<Stamp> paintStamps{8 * mebibyte};
    SharedCache<ModelLods> modelLods{128 * mebibyte};
    SharedCache<Stand> stands{32 * mebibyte};
    SharedCache<CanopyTile> canopy{16 * mebibyte};
    SharedCache<Caster> structures{64 * mebibyte};
    ClothFilms cloth{64 * mebibyte};
};

/// All that stands on a world's ground, at every time. Immutable, for any thread.
class Scenery {
public:
    Scenery(const Scenario& scenario, const std::vector<Scheduled>& schedule, ActorResults results,
            std::shared_ptr<const MaterialMap> materials, std::shared_ptr<SceneryCaches> caches);

    /// The same with the woods of other paint, to show a stroke before its world is built.
    std::shared_ptr<const Scenery> repainted(std::shared_ptr<const MaterialMap> materials) const;

    const ActorResults& actors() const { return *m_results; }
    const std::shared_ptr<SceneryCaches>& caches() const { return m_caches; }
    bool isEmpty() const {
        return actors().records.empty() && !m_materials->hasWoods() && !m_materials->first();
    }

    const ModelLods& lodsOf(const std::string& kind) const { return *m_modelLods.at(kind); }
    Drapery draperyOf(const ActorRecord& record) const { return {record, m_wind, m_caches->cloth}; }
    /// So that no frame has to wait for it.
    Result<> simulateCloth(const Progress& progress = {}) const;

    /// Or buildings, which may have some in their gardens.
    bool hasTrees() const { return m_materials->hasCover() || !m_loneTrees.empty(); }
    std::shared_ptr<const Stand> standAt(const Eigen::Vector2i& tile) const;
    std::shared_ptr<const CanopyTile> canopyOn(const Box2& box, Time time) const;
    const Ground& firstGround() const { return m_base; }

    /// Whether it is a prop that is drawn as the trees of a wood are.
    bool isLoneTree(const ActorRecord& record) const {
        return record.kind.name == "tree" && record.entity.role == Role::Prop &&
               !lodsOf("tree").isOwn;
    }
    std::span<const ActorRecord* const> loneTreesOn(const Eigen::Vector2i& tile) const;
    bool hasLoneTreesIn(const Box2& box) const;
    /// Of how its trees and buildings stand. It changes with every moment in which any may be
    /// falling.
    Hash standingStampAt(Time time) const;
    /// Whose woods stay for the whole take.
    const MaterialMap& materials() const { return *m_materials; }
    /// Empty where there are no woods or buildings for them to harm.
    const Blasts& blasts() const { return *m_blasts; }
    const Solids& solids() const { return *m_solids; }

private:
    /// Of the paint in a box, so that trees are grown again only where it changes.
    Hash paintStampIn(const Box2& box) const;

    std::shared_ptr<const ActorResults> m_results;
    Ground m_base;
    std::shared_ptr<const MaterialMap> m_materials;
    std::shared_ptr<SceneryCaches> m_caches;
    Wind m_wind;
    std::shared_ptr<const Solids> m_solids;
    std::map<std::string, std::shared_ptr<const ModelLods>> m_modelLods;
    std::shared_ptr<const Blasts> m_blasts;
    std::map<std::pair<int, int>, std::vector<const ActorRecord*>>
        m_loneTrees; ///< By their stands' squares.
};

/// A kind as it stands unharmed, with its cloth at rest: for a preview.
Model displayModelOf(const std::string& kind, const Models& models);

} // namespace terrastage
