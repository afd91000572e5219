#include "core/history/Earthwork.h"

namespace terrastage {

CraterSize sizeOf(const Event& event, const MaterialMap& materials) {
    if (!event.yieldKg)
        return {event.radiusM, event.depthM};
    const CraterSize onGround =
        craterOfYield(*event.yieldKg, hardnessAround(materials, event.position, *event.yieldKg));
    const double coupling = 1 - event.heightM / (2 * onGround.radiusM);
    if (coupling <= 0)
        return {};
    return {std::clamp(onGround.radiusM * std::sqrt(coupling), smallestRadiusM, largestRadiusM),
            onGround.depthM * coupling};
}

std::optional<Earthwork> earthworkOf(const Event& event, const MaterialMap& materials,
                                     Hash scenarioSeed) {
    const Dig dig{event.position, event.end.value_or(event.position), sizeOf(event, materials),
                  hashRange(event.id, scenarioSeed)};
    if (dig.size.radiusM == 0)
        return std::nullopt;
    switch (event.type) {
    case EventType::Decision:
    case EventType::Smoke:
        return std::nullopt;
    case EventType::Burst:
    case EventType::Crater:
        return makeCrater(dig);
    case EventType::Trench:
        return makeTrench(dig);
    case EventType::Berm:
        return makeBerm(dig);
    case EventType::Fill:
        return makeFill(dig);
    }
    Q_UNREACHABLE();
}

} // namespace terrastage
