#include "viewport/renderer/passes/RenderPass.h"

#include "core/terrain/shading/Sensing.h"

namespace terrastage {

void bindWeather(Program& program, const Frame& frame) {
    using Colour = Eigen::Array3f;
    const Daylight light(steppedSun(frame.snapshot.toSun), frame.look);
    const auto show = [&](const char* uniform, const Colour& linear) {
        program.set(uniform, Vec3(toDisplay(linear).cast<double>()));
    };
    const Eigen::Array4f sea = coverIn(
        frame.look, Eigen::Array4f(openSeaColour[0], openSeaColour[1], openSeaColour[2], 0) / 255,
        waterTraits);
    // As lightPage would light it, so that the terrain's sea meets the open sea with no seam.
    const Exposure level{std::max(0.0F, static_cast<float>(light.toSun.z())), levelOpenness};
    program.set("seaShown", Vec3(shownIn(light, sea, level).head<3>().cast<double>()));
    show("zenithShown", light.zenith);
    show("glintShown", light.sun);
    show("cloudShown", 0.7F * light.sky + 0.5F * light.sun);
    program.set("weatherMap", frame.weather);
}

} // namespace terrastage
