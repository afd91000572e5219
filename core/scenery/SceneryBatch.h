#pragma once

#include "core/scenery/Decals.h"
#include "core/scenery/Gathering.h"
#include "core/scenery/Splats.h"
#include "core/terrain/shading/Page.h"

namespace terrastage {

/// All that one view draws of actors, props, structures and cloth at one time.
struct SceneryBatch {
    // Three corners to a triangle. Only those that face the eye are here.
    std::vector<LitCorner> sunlit;
    std::vector<LitCorner> shaded; ///< A shadow cannot darken these further.
    ShadowVolumes shadows;
    std::vector<DecalCorner> decals;
    std::vector<Splat> splats;
    std::vector<const Raster<Texel>*> textures; ///< Of users' models, which the scenery holds.

    /// How long each list was once a thing had been added.
    struct End {
        std::size_t sunlit = 0;
        std::size_t shaded = 0;
        std::size_t points = 0;
        std::size_t capped = 0;
        std::size_t open = 0;
        std::size_t decals = 0;
        std::size_t splats = 0;

        const ActorRecord* record = nullptr; ///< Of that thing, which the scenery holds.
        float seenShare = 1;                 ///< Of one that is splats, by its lines of sight.
    };
    std::vector<End> ends;

    /// Keeps its memory. `effort` is the share of the usual detail that it may have.
    void stage(const Scenery& scenery, const Ground& ground, const Lighting& lighting,
               const GatherRequest& request, double effort = 1);
};

} // namespace terrastage
