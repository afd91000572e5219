#include "viewport/renderer/passes/RenderPass.h"

namespace terrastage {

void bindWeather(Program& program, const Frame& frame) {
    using Colour = Eigen::Array3f;
    const Daylight light(steppedSun(frame.snapshot.toSun));
    const auto show = [&](const char* uniform, const Colour& linear) {
        program.set(uniform, Vec3(toDisplay(linear).cast<double>()));
    };
    const Colour sea =
        (Colour(openSeaColour[0], openSeaColour[1], openSeaColour[2]) / 255).square();
    // As lightPage would light it, so that the terrain's sea meets the open sea with no seam.
    show("seaShown", sea * (light.sun * std::max(0.0F, static_cast<float>(light.toSun.z())) +
                            light.sky * levelOpenness));
    show("zenithShown", light.zenith);
    show("glintShown", light.sun);
    show("cloudShown", 0.7F * light.sky + 0.5F * light.sun);
    program.set("weatherMap", frame.weather);
}

} // namespace terrastage
