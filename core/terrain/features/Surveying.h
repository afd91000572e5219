#pragma once

#include "core/terrain/features/Alignment.h"

namespace terrastage {

// Gives lines their levels.

/// The ground that lines are laid on.
struct SurveyGround {
    HeightAt heightM;
    double cellM; ///< Of the lattice that their beds are kept on.
    std::optional<double> seaLevelM;
    std::function<bool(const Vec2&, double heightM)> isSea;
};

/// Where another river flows into one, and at what level.
struct Inflow {
    Vec2 place;
    double levelM;
};

/// Whether a river flows from its last point to its first.
bool flowsBackward(const MapLine& river, const HeightAt& groundM);

/// Its stations run downstream.
AlignmentPointer surveyRiver(FeatureId id, Hash key, const MapLine& river,
                             std::span<const Inflow> inflows, const SurveyGround& ground);

/// For any other line.
AlignmentPointer surveyWay(FeatureId id, Hash key, const MapLine& way, const LineIndex& rivers,
                           const SurveyGround& ground);

/// How far its bank has risen at a distance from its bed. A river's opens out into a valley, since
/// coarse heights can make it cut deep.
double bankRiseM(const Alignment& line, double fromBedM);

/// No line changes the ground farther from its edge than this.
constexpr double widestBankM = 60;

} // namespace terrastage
