#pragma once

#include "core/files/tables/PoseStream.h"
#include "viewport/sensor/Imager.h"

namespace terrastage {

/// A pose is that of the sensor's mount, on whose axes the sensor is turned.
Camera aimedPose(Camera pose, const SensorSpec& sensor);
/// Among the poses that have come. `otherwise` serves until the first does.
CameraPath posedPath(std::shared_ptr<const PoseStream> poses, const SensorSpec& sensor,
                     CameraPath otherwise);

// With a `truthPath`, these write the truth too.
Result<> writeStill(const QString& path, SensorShot shot, const QString& truthPath);
/// From the shot's time, up to but not including `end`.
Result<> writeSensorVideo(const QString& path, SensorShot shot, Time end, const QString& truthPath,
                          const Progress& progress);

} // namespace terrastage
