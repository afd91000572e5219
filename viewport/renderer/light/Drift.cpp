#include "viewport/renderer/light/Drift.h"

#include "core/terrain/shading/Sensing.h"
#include "viewport/renderer/frame/Frame.h"

namespace terrastage {

namespace {

constexpr double stepPx = 0.5;

/// Rounded down to a power of two of seconds, in which something moves by `stepPx` at most.
double steppedSeconds(Time time, double pixelsPerSecond) {
    const double stepS = std::exp2(std::floor(std::log2(stepPx / pixelsPerSecond)));
    return stepS * std::floor(toSeconds(time) / stepS);
}

Vec3 rounded(const Vec3& direction, double stepRadians) {
    return (direction / stepRadians).array().round().matrix().normalized();
}

double nearestWaterM(const Snapshot& snapshot, const View& view, double dryWithinM) {
    const Vec3& eye = view.camera.eye;
    const BaseFacts& base = snapshot.ground.base->facts();
    double nearestM = std::hypot(dryWithinM, std::max(0.0, eye.z() - base.highestM));
    if (seesSea(snapshot, view)) {
        const Box2 extent = base.lattice.extent();
        const double insideM =
            (eye.head<2>() - extent.min()).cwiseMin(extent.max() - eye.head<2>()).minCoeff();
        const double aboveM = eye.z() - snapshot.materials->underlay().sea.levelM().value_or(0);
        nearestM = std::min(nearestM, std::hypot(std::max(insideM, 0.0), aboveM));
    }
    return std::clamp(nearestM, 1.0, 1e5);
}

} // namespace

Drift::Drift(const Snapshot& snapshot, const View& view, double dryWithinM)
    : sky(snapshot.sky.stepped(0.25)), disc(Daylight(snapshot.sky).toSun) {
    // As sky.frag and water.glsl move them.
    constexpr double cloudRadiansPerSecond = 7e-4;
    constexpr double waveMps = 2.9;
    const double focalPx = view.focalPx();
    const double halfDiagonal = std::atan(std::hypot(view.width, view.height) / (2 * focalPx));
    const bool isInView = view.camera.ahead().dot(disc) > std::cos(halfDiagonal + radians(2));
    disc = rounded(disc, isInView ? stepPx / focalPx : radians(0.25));
    const double highest = std::clamp(radians(view.camera.pitch) + halfDiagonal, 0.0, 1.5);
    cloudSeconds =
        steppedSeconds(snapshot.time, cloudRadiansPerSecond * (std::sin(highest) + 0.09) * focalPx);
    waveSeconds = steppedSeconds(snapshot.time,
                                 waveMps * focalPx / nearestWaterM(snapshot, view, dryWithinM));
}

bool seesSea(const Snapshot& snapshot, const View& view) {
    const auto& seaLevelM = snapshot.materials->underlay().sea.levelM();
    return seaLevelM && view.camera.eye.z() > *seaLevelM;
}

void bindWeather(Program& program, const Frame& frame) {
    using Colour = Eigen::Array3f;
    const Look look = frame.settings.look;
    const Daylight& light = frame.lighting.daylight;
    const auto show = [&](const char* uniform, const Colour& linear) {
        program.set(uniform, Vec3(toDisplay(linear).cast<double>()));
    };
    const Eigen::Array4f sea =
        coverIn(look, Eigen::Array4f(openSeaColour[0], openSeaColour[1], openSeaColour[2], 0) / 255,
                waterTraits);

    // As lightPage would light it, so that the terrain's sea meets the open sea with no seam.
    const Exposure level{std::max(0.0F, static_cast<float>(light.toSun.z())), levelOpenness};
    const Eigen::Array4f seaTexel = shownIn(light, sea, level);
    const Daylight& air = frame.light;
    const auto cover = static_cast<float>(frame.drift.sky.air.weather.cloudCover());
    if (const auto& infrared = light.infrared) {
        for (const auto& [uniform, excess] :
             {std::pair("seaShown", infrared->excessOf(warmingOfTexel(seaTexel))),
              {"zenithShown", infrared->skyExcess},
              {"glintShown", 3 * infrared->sunRadiance},
              {"cloudShown", infrared->excessOf(-11)},
              {"cloudShade", infrared->excessOf(-6)}})
            program.set(uniform, Vec3(Vec3::Constant(excess)));
    } else {
        program.set("seaShown", Vec3(seaTexel.head<3>().cast<double>()));
        show("zenithShown", air.zenith);
        show("glintShown", light.sun);
        const float isLow = smoothstep(0.3F, 0.0F, static_cast<float>(frame.drift.sky.toSun.z()));
        show("cloudShown", mix<Colour>(air.horizon * 0.95F + air.sun * mix(0.42F, 0.2F, isLow) +
                                           0.55F * isLow * air.glow,
                                       1.15F * air.horizon, smoothstep(0.7F, 1.0F, cover)));
        show("cloudShade", 0.45F * air.horizon + 0.36F * air.band + 0.08F * air.sun * (1 - isLow));
    }
    program.set("cloudLevel", mix(0.86, 0.08, std::sqrt(cover) * (0.45 + 0.55 * cover)));
    program.set("weatherMap", frame.weatherMap);
    program.set("sunDisc",
                isInfrared(look) && light.toSun.z() < 0 ? light.toSun : frame.drift.disc);
    program.set("darkness", double{air.darkness});
    program.set("cloudSeconds", frame.drift.cloudSeconds);
    program.set("waveSeconds", frame.drift.waveSeconds);
}

} // namespace terrastage
