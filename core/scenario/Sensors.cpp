#include "core/scenario/Sensors.h"

#include "core/mesh/Camera.h"
#include "core/scenario/Limits.h"

namespace terrastage {

std::vector<SensorNumber> sensorNumbers() {
    using Spec = SensorSpec;
    const QString percent = Text::tr("%");
    return {{&Spec::panDegrees, "pan_deg", "--pan", -180, 180, 2, Text::tr("Pan", "of a sensor"),
             "°", Text::tr("To the right of where its camera looks")},
            {&Spec::tiltDegrees, "tilt_deg", "--tilt", -90, 90, 2, Text::tr("Tilt"), "°",
             Text::tr("Up from where its camera looks")},
            {&Spec::blurPx, "blur_px", "--blur", 0, 10, 1, Text::tr("Blur"), Text::tr("px"),
             Text::tr("A Gaussian's standard deviation")},
            {&Spec::exposureMs, "exposure_ms", "--exposure", 0, 1000, 1, Text::tr("Exposure"),
             Text::tr("ms"), Text::tr("What moves in this time is smeared")},
            {&Spec::lagMs, "lag_ms", "--lag", 0, 1000, 1, Text::tr("Lag"), Text::tr("ms"),
             Text::tr("The detector's time constant: about 10 for a bolometer")},
            {&Spec::noisePercent, "noise_percent", "--noise", 0, 50, 1, Text::tr("Noise"), percent,
             Text::tr("Its standard deviation, of full scale")},
            {&Spec::netdMk, "netd_mk", "--netd", 0, 5000, 0, Text::tr("NETD"), Text::tr("mK"),
             Text::tr("Infrared noise, as a difference of temperature at 300 K")},
            {&Spec::patternMk, "pattern_mk", "--fixed-pattern", 0, 5000, 0,
             Text::tr("Fixed pattern"), Text::tr("mK"),
             Text::tr("Infrared offsets of pixels and columns, the same in every frame")},
            {&Spec::gainSpreadPercent, "gain_spread_percent", "--gain-spread", 0, 20, 1,
             Text::tr("Gain spread"), percent, Text::tr("How the pixels differ in response")},
            {&Spec::deadPercent, "dead_percent", "--dead-pixels", 0, 20, 2, Text::tr("Dead pixels"),
             percent, Text::tr("Those that stay black or white")},
            {&Spec::seed,
             "seed",
             "--seed",
             0,
             1e9,
             0,
             Text::tr("Seed"),
             {},
             Text::tr("Of the noise, the fixed pattern and the dead pixels")}};
}

Result<> checkSensor(const SensorSpec& sensor) {
    std::vector<Limit> limits{{"width", 1.0 * sensor.shape.width, 1, longestPictureSide},
                              {"height", 1.0 * sensor.shape.height, 1, longestPictureSide},
                              {"rate_hz", sensor.rateHz, 0.1, 1000},
                              {"fov", sensor.fov == 0 ? 45 : sensor.fov, 0.1, 170}};
    for (const SensorNumber& number : sensorNumbers())
        limits.push_back({number.column, sensor.*number.member, number.least, number.most});
    for (const double coefficient : sensor.lens)
        limits.push_back({"lens", coefficient, -1000, 1000});
    if (const auto fault = findBrokenLimit(limits))
        return fail(fault->message);
    return {};
}

Result<SensorSpec> findSensor(const std::vector<SensorSpec>& sensors, const QString& name) {
    QStringList names;
    for (const SensorSpec& sensor : sensors) {
        if (sensor.name.compare(name, Qt::CaseInsensitive) == 0)
            return sensor;
        names.append(sensor.name);
    }
    return fail(
        names.isEmpty()
            ? Text::tr("The scenario has no sensors. Store one in the Injection dock.")
            : Text::tr("There is no sensor \"%1\". Use one of: %2.").arg(name, names.join(", ")));
}

std::vector<SensorSpec> withSensor(std::vector<SensorSpec> sensors, const SensorSpec& sensor) {
    const auto same = std::ranges::find_if(sensors, [&](const SensorSpec& other) {
        return other.name.compare(sensor.name, Qt::CaseInsensitive) == 0;
    });
    (same == sensors.end() ? sensors.emplace_back() : *same) = sensor;
    return sensors;
}

} // namespace terrastage
