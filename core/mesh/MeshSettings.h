#pragma once

#include "core/terrain/synthetic/Detail.h"

#include <optional>

namespace terrastage {

enum class MeshMode {
    RoamLoop,
    Roam,
    Full, ///< Every sample, as a baseline.
};

/// Bounds the memory that rough ground and a small error can take.
constexpr int maxRoamTriangles = 4'000'000;

struct MeshSettings {
    MeshMode mode = MeshMode::RoamLoop;

    /// How far any sample in view may be drawn from its place.
    double errorPx = 1;

    /// Lmax. Craters go as deep as they need whatever it says.
    int deepest = deepestSyntheticDepth;

    /// The most ROAM triangles, before Loop; it outranks the error. 0 for `mostRoamTriangles`.
    int triangleBudget = 0;

    // Loop smooths a triangle where (kb d + kc) T < xi.
    double xi = 200;
    std::optional<double> kb = {}; ///< By default 1 a metre, or 10 a base cell where that is less.
    double kc = 1;

    int loopLevels = 1;
    double creaseAngle = 45;

    /// The paper's rule as it stands, which lets the surface leave the data.
    bool rawLoop = false;

    /// Ground behind hills counts as out of view: right for a picture, but not for a mesh that will
    /// be
    /// looked at from elsewhere. It has no effect with a budget or the raw rule.
    bool skipsHidden = false;

    double kbFor(const Lattice& lattice) const {
        return kb.value_or(std::min(1.0, 10 / lattice.cellM));
    }

    /// The paper's idea: stop ROAM early, and buy the near field back with Loop.
    static MeshSettings shallowRoam(const Lattice& lattice) {
        return {.deepest = 2 * lattice.rootExponent() - 3, .rawLoop = true};
    }

    bool operator==(const MeshSettings&) const = default;
};

/// A live view eases changes in over time. A settled one depends on nothing but ground, view and
/// settings.
struct Liveness {
    bool isLive = false;
    double elapsedS = 0; ///< Since the view's last frame.
};

} // namespace terrastage
