#include "viewport/renderer/light/Weather.h"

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

Weather::Weather(const Snapshot& snapshot, const View& view, double dryWithinM)
    : toSun(rounded(snapshot.toSun, radians(0.25))), sunDisc(toSun) {
    // As sky.frag and water.glsl move them.
    constexpr double cloudRadiansPerSecond = 7e-4;
    constexpr double waveMps = 2.9;
    const double focalPx = view.focalPx();
    const double halfDiagonal = std::atan(std::hypot(view.width, view.height) / (2 * focalPx));
    if (view.camera.ahead().dot(snapshot.toSun) > std::cos(halfDiagonal + radians(2)))
        sunDisc = rounded(snapshot.toSun, stepPx / focalPx);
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
    const Daylight light(steppedSun(frame.snapshot.toSun), look);
    const auto show = [&](const char* uniform, const Colour& linear) {
        program.set(uniform, Vec3(toDisplay(linear).cast<double>()));
    };
    const Eigen::Array4f sea =
        coverIn(look, Eigen::Array4f(openSeaColour[0], openSeaColour[1], openSeaColour[2], 0) / 255,
                waterTraits);

    // As lightPage would light it, so that the terrain's sea meets the open sea with no seam.
    const Exposure level{std::max(0.0F, static_cast<float>(light.toSun.z())), levelOpenness};
    program.set("seaShown", Vec3(shownIn(light, sea, level).head<3>().cast<double>()));
    show("zenithShown", light.zenith);
    show("glintShown", light.sun);
    show("cloudShown", 0.7F * light.sky + 0.5F * light.sun);
    program.set("weatherMap", frame.weatherMap);
    program.set("sunDisc", Daylight(frame.weather.sunDisc, look).toSun);
    program.set("cloudSeconds", frame.weather.cloudSeconds);
    program.set("waveSeconds", frame.weather.waveSeconds);
}

} // namespace terrastage
