#include "core/history/Churn.h"

namespace terrastage {

namespace {

constexpr double farLarger = 3; // in radii

bool canBeBed(const PastChange& past, const Footprint& own) {
    return !past.isBlast || past.footprint.radiusM >= farLarger * own.radiusM;
}

} // namespace

const PastChange* Churn::bedUnder(const Earthwork& earthwork,
                                  std::span<const FootprintIndex::Met> met) {
    const PastChange* bed = nullptr;
    for (const auto& [past, gapM] : met)
        if (canBeBed(*past, earthwork.footprint) && (!bed || past->order > bed->order) &&
            past->footprint.contains(earthwork.footprint.from))
            bed = past;
    return bed;
}

std::optional<Churn> Churn::of(const Earthwork& earthwork, std::span<const FootprintIndex::Met> met,
                               const PastChange* bed) {
    if (!earthwork.isBlast || earthwork.depthM <= 0)
        return std::nullopt;
    const Footprint& own = earthwork.footprint;
    Churn churn{{}, earthwork.depthM, earthwork.depthM, earthwork.depthM};
    int peers = 0;
    for (const auto& [past, gapM] : met) {
        if (gapM >= 0)
            continue;
        peers += !canBeBed(*past, own) && farLarger * past->footprint.radiusM > own.radiusM ? 1 : 0;
        churn.deepestM = std::max(churn.deepestM, past->depthM);
        if (!bed || past->order > bed->order)
            churn.deepestOnBedM = std::max(churn.deepestOnBedM, past->depthM);
    }
    if (peers < 2)
        return std::nullopt;
    if (bed)
        churn.bed = {bed->change->time, bed->change->id};
    return churn;
}

double Churn::riseM(double bedM, double oldM, double flattenedM, double raiseM) const {
    const double floorM = std::max(bedM - 2 * deepestOnBedM, -4 * deepestM);
    const double ceilingM = std::min(bedM + deepestOnBedM, 2 * deepestM);
    // It eases off toward either limit, so that bowls and rims still show in churned ground.
    const double room = raiseM < 0 ? flattenedM - floorM : 2 * (ceilingM - flattenedM);
    return std::clamp(flattenedM + raiseM * std::clamp(room / ownDepthM, 0.0, 1.0),
                      std::min(oldM, floorM), std::max(oldM, ceilingM));
}

} // namespace terrastage
