#include "core/scenario/earthworks/Earthwork.h"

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
                  hashRange(event.id, scenarioSeed), bentPathOf(event)};
    const auto shape = infoOf(event.type).shape;
    if (!shape || dig.size.radiusM == 0)
        return std::nullopt;
    Earthwork earthwork = shape(dig);
    earthwork.dig = dig;
    earthwork.isBlast = isBlast(event.type);
    earthwork.depthM = infoOf(event.type).figure == Figure::Disc ? 0 : dig.size.depthM;
    earthwork.recipe = hashOf(static_cast<int>(event.type), dig.from.x(), dig.from.y(), dig.to.x(),
                              dig.to.y(), dig.size.radiusM, dig.size.depthM, dig.seed);
    if (dig.path)
        earthwork.recipe = hashOf(earthwork.recipe, hashOfPoints(dig.path->points()));
    return earthwork;
}

} // namespace terrastage
