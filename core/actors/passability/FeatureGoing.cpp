#include "core/actors/passability/FeatureGoing.h"

#include "core/terrain/Bridges.h"

namespace terrastage {

FeatureGoing::FeatureGoing(const TileSurvey& survey, const Ground& ground)
    : m_survey(survey), m_ground(ground),
      m_slackM(0.55 * survey.box.sizes().x() / PassabilityTile::side) {
    if (!ground.first)
        return;
    m_runs = ground.first->lines().near(survey.box);
    m_houses = ground.first->houses().near(survey.box);
    const AreaSummary summary = ground.first->summaryIn(survey.box);
    m_isShaped = summary.highM - summary.lowM > 0.3F;
}

std::optional<double> FeatureGoing::shareOnWay(const LineFoot& foot, double uncratered) const {
    constexpr double fordShare = 0.3;
    const double going = goingOf(foot.line->kind, m_survey.mobility);
    // A vehicle keeps its whole width on a deck.
    const double insetM = foot.stretch() == Stretch::Bridge && m_survey.mobility != Mobility::Feet
                              ? std::clamp(foot.line->halfWidthM - 0.5, 0.0, 1.5)
                              : 0;
    if (going == 0 || foot.gapM() + insetM > m_slackM)
        return std::nullopt;
    const double grade = std::abs(foot.to().levelM - foot.from().levelM) /
                         (foot.to().place - foot.from().place).norm();
    const double share = going * shareOnSlope(grade / steepestSlope(m_survey.mobility));
    if (foot.stretch() == Stretch::Bridge)
        return m_survey.isDug && fallOfSpan(m_ground, *foot.line, foot.station) ? 0 : share;
    return share * uncratered * (foot.stretch() == Stretch::Ford ? fordShare : 1);
}

/// Feet cross a brook, and only wheels are stopped by a hedge.
double FeatureGoing::shareAcross(const LineFoot& foot, const Vec2& place) const {
    constexpr double widestBrookM = 3;
    if (isWay(foot.line->kind) || foot.gapM() > m_slackM)
        return 1;
    if (foot.line->kind == LineKind::River)
        return m_survey.mobility == Mobility::Feet && 2 * foot.line->halfWidthM <= widestBrookM
                   ? 0.3
                   : 0;
    if (m_survey.isCleared(place))
        return 1;
    return m_survey.mobility == Mobility::Wheels ? 0 : 0.2;
}

double FeatureGoing::shareAt(const Vec2& place, double open, double uncratered) const {
    if (isEmpty() || !m_ground.lattice().contains(place))
        return open;
    std::optional<double> onWay;
    bool isOnCentre = false;
    forEachLineNear(m_ground.first->lines(), m_runs, place, [&](const LineFoot& foot) {
        if (foot.stretch() == Stretch::Tunnel)
            return;
        open *= shareAcross(foot, place);
        // The round end of a road is no part of the bridge that it leads to.
        if (const auto share = foot.isPastEnd() && foot.distanceM > 2 * m_slackM && open == 0
                                   ? std::nullopt
                                   : shareOnWay(foot, uncratered)) {
            onWay = std::max(*share, onWay.value_or(0));
            isOnCentre = isOnCentre || foot.distanceM < 2 * m_slackM;
        }
    });
    // A way that a map leads through a building goes through an arch.
    const double clearanceM = m_survey.mobility == Mobility::Feet ? m_slackM : 1.4;
    const bool isBuilt = !isOnCentre && std::ranges::any_of(m_houses, [&](std::uint32_t member) {
        const House& house = m_ground.first->houses()[member];
        return house.bounds.contains(place) && house.shape.distanceM(place) < clearanceM;
    });
    return isBuilt ? 0 : onWay.value_or(open);
}

} // namespace terrastage
