#include "core/history/Churn.h"

namespace terrastage {

std::optional<Churn> Churn::of(const Earthwork& earthwork, const Ground& before) {
    constexpr double farLarger = 3; // in radii
    if (!earthwork.isBlast || earthwork.depthM <= 0)
        return std::nullopt;
    const Footprint& own = earthwork.footprint;
    auto met = before.relief.changesNear(before.lattice().toCells(own.bounds()), before.cutoff);
    std::erase_if(met, [&](const Change* earlier) { return earlier->footprint.gapM(own) >= 0; });

    Churn churn;
    churn.m_ownDepthM = churn.m_deepestOnBedM = churn.m_deepestM = earthwork.depthM;
    int peers = 0;
    std::size_t firstOnBed = 0;
    for (std::size_t index = 0; index < met.size(); ++index) {
        const Change& earlier = *met[index];
        const bool isBed = !earlier.isBlast || earlier.footprint.radiusM >= farLarger * own.radiusM;
        peers += !isBed && farLarger * earlier.footprint.radiusM > own.radiusM ? 1 : 0;
        churn.m_deepestM = std::max(churn.m_deepestM, earlier.depthM);
        churn.m_deepestOnBedM = std::max(churn.m_deepestOnBedM, earlier.depthM);
        if (isBed && earlier.footprint.contains(own.from)) {
            firstOnBed = index + 1;
            churn.m_deepestOnBedM = earthwork.depthM;
        }
    }
    if (peers < 2)
        return std::nullopt;
    if (firstOnBed > 0)
        churn.m_bed.emplace(firstOnBed < met.size() ? before.at(Cutoff::before(*met[firstOnBed]))
                                                    : before);
    return churn;
}

double Churn::riseM(const Vec2& cells, double oldM, double flattenedM, double raiseM) {
    const double bedM = m_bed ? m_bed->riseAtCellsM(cells) : 0;
    const double floorM = std::max(bedM - 2 * m_deepestOnBedM, -4 * m_deepestM);
    const double ceilingM = std::min(bedM + m_deepestOnBedM, 2 * m_deepestM);
    // It eases off toward either limit, so that bowls and rims still show in churned ground.
    const double room = raiseM < 0 ? flattenedM - floorM : 2 * (ceilingM - flattenedM);
    return std::clamp(flattenedM + raiseM * std::clamp(room / m_ownDepthM, 0.0, 1.0),
                      std::min(oldM, floorM), std::max(oldM, ceilingM));
}

} // namespace terrastage
