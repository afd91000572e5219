#pragma once

#include "core/basics/Picture.h"
#include "core/basics/Result.h"
#include "core/terrain/shading/Daylight.h"

namespace terrastage {

/// How a detector's signal becomes grey levels.
enum class Gain {
    Usual,     ///< Infrared is in kelvin at 16 bits, and otherwise automatic. Light is as it is.
    Automatic, ///< By the frame's own histogram.
    Fixed,     ///< Infrared has a window of 42 K round the air's temperature.
};

/// OpenCV's k1, k2, p1, p2 and k3.
using Distortion = std::array<double, 5>;

/// A simulated camera: where it is mounted, its optics and its detector.
struct SensorSpec {
    QString name = {};
    QString camera = {}; ///< One of the scenario's, which carries it.
    PictureShape shape{256, 256, PixelFormat::Gray8};
    Look look = Look::Visible;
    Gain gain = Gain::Usual;
    Distortion lens = {};

    double rateHz = 45;
    double fov = 0; ///< 0 for its camera's.
    double panDegrees = 0;
    double tiltDegrees = 0;
    double blurPx = 0;
    double exposureMs = 0;
    double lagMs = 0;
    double noisePercent = 0;
    double netdMk = 0;
    double patternMk = 0;
    double gainSpreadPercent = 0;
    double deadPercent = 0;
    double seed = 1;

    bool operator==(const SensorSpec&) const = default;
};

/// One of its numbers, as the table, the command line and the dock know it.
struct SensorNumber {
    double SensorSpec::*member;
    const char* column;
    const char* option;
    double least;
    double most;
    int decimals;
    QString title;
    QString unit;
    QString help;
};

std::vector<SensorNumber> sensorNumbers();

// For tables and the command line, in their enums' order.
inline const QStringList lookNames{"visible", "night", "lwir", "mwir"};
inline const QStringList gainNames{"usual", "auto", "fixed"};
inline const QStringList pixelFormatNames{"rgb24", "gray8", "gray16"};

Result<> checkSensor(const SensorSpec& sensor);
Result<SensorSpec> findSensor(const std::vector<SensorSpec>& sensors, const QString& name);
/// With this one, in place of any of its name.
std::vector<SensorSpec> withSensor(std::vector<SensorSpec> sensors, const SensorSpec& sensor);

} // namespace terrastage
