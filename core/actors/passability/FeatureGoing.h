#pragma once

#include "core/actors/passability/PassabilityTile.h"

namespace terrastage {

/// The share of its speed that an actor keeps on a slope, given as a share of its steepest.
inline double shareOnSlope(double steepness) {
    return steepness > 1 ? 0 : 1 - std::round(4 * square(steepness)) * 0.15;
}

/// What the lines and buildings on one tile make of its going. It refers to both arguments.
class FeatureGoing {
public:
    FeatureGoing(const TileSurvey& survey, const Ground& ground);

    bool isEmpty() const { return m_runs.empty() && m_houses.empty(); }
    bool isShaped() const { return m_isShaped; }

    /// `open` is the share with no lines or buildings, and `uncratered` what events leave of a way.
    double shareAt(const Vec2& place, double open, double uncratered) const;

private:
    /// None off the way.
    std::optional<double> shareOnWay(const LineFoot& foot, double uncratered) const;
    double shareAcross(const LineFoot& foot, const Vec2& place) const;

    const TileSurvey& m_survey;
    const Ground& m_ground;
    double m_slackM; ///< So that a narrow line is an unbroken row of cells.
    std::vector<std::uint32_t> m_runs;
    std::vector<std::uint32_t> m_houses;
    bool m_isShaped = false;
};

} // namespace terrastage
