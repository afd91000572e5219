#include "core/scenario/Barrage.h"

namespace terrastage {

Edit layBarrage(const Scenario& scenario, const Barrage& barrage, const std::string& idStem) {
    Hash random =
        hashOf(scenario.settings.seed, barrage.from.x(), barrage.from.y(), scenario.events.size());
    const auto next = [&] { return signedRandom(random = hashOf(random)); };
    const auto inUnitCircle = [&] {
        Vec2 point(1, 1);
        while (point.squaredNorm() > 1) {
            point.x() = next();
            point.y() = next();
        }
        return point;
    };
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };

    Edit edit;
    int number = 1;
    for (int index = 0; index < barrage.rounds; ++index) {
        const double share =
            index == 0 ? 0 : std::min(1.0, (index + 0.4 * next()) / (barrage.rounds - 1));
        const double scale = 1 + 0.2 * next();
        Event round = barrage.round;
        round.time += fromSeconds(rounded(share * toSeconds(barrage.duration)));
        round.position = (mix(barrage.from, barrage.to, share) + inUnitCircle() * barrage.spreadM)
                             .unaryExpr(rounded);
        round.radiusM = std::clamp(rounded(round.radiusM * scale), smallestRadiusM, largestRadiusM);
        round.depthM = std::clamp(rounded(round.depthM * scale), 0.01, largestRadiusM);
        if (!scenario.lattice().contains(round.position))
            continue;
        round.id = unusedId(scenario.events, idStem, number);
        edit.put(round);
    }
    return edit;
}

} // namespace terrastage
