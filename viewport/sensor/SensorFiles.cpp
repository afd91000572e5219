#include "viewport/sensor/SensorFiles.h"

#include "core/files/PictureFiles.h"
#include "core/sensor/TruthFolder.h"
#include "viewport/sensor/ClipFile.h"

namespace terrastage {

namespace {

/// Takes the frames of one run, each with its truth.
class Recording {
public:
    Result<> open(const QString& truthPath, const TruthFolder::PictureName& pictureName) {
        RETURN_IF_FAILED(Imager::open().map(
            [this](std::unique_ptr<Imager>&& imager) { m_imager = std::move(imager); }));
        if (truthPath.isEmpty())
            return {};
        return TruthFolder::open(truthPath, pictureName)
            .map([this](std::unique_ptr<TruthFolder>&& folder) { m_truth = std::move(folder); });
    }

    Result<Picture> shoot(SensorShot shot, std::int64_t frame) {
        shot.wantsTruth = m_truth != nullptr;
        RETURN_IF_FAILED(m_imager->expose(shot));
        Picture picture(shot.sensor.shape);
        m_imager->read(shot.sensor, picture);
        if (m_truth)
            RETURN_IF_FAILED(m_truth->add(frame, m_imager->truth(), shot.sensor));
        return picture;
    }

    Result<> close() { return m_truth ? m_truth->close() : Result<>(); }

private:
    std::unique_ptr<Imager> m_imager;
    std::unique_ptr<TruthFolder> m_truth;
};

} // namespace

Camera aimedPose(Camera pose, const SensorSpec& sensor) {
    if (pose.fov == 0)
        pose.fov = sensor.fov > 0 ? sensor.fov : Camera().fov;
    return sensor.panDegrees == 0 && sensor.tiltDegrees == 0
               ? pose
               : pose.turned(sensor.panDegrees, sensor.tiltDegrees);
}

CameraPath posedPath(std::shared_ptr<const PoseStream> poses, const SensorSpec& sensor,
                     CameraPath otherwise) {
    return [poses = std::move(poses), sensor, otherwise = std::move(otherwise)](Time time) {
        const auto pose = poses->knownPoseAt(time);
        return pose ? aimedPose(*pose, sensor) : otherwise(time);
    };
}

Result<> writeStill(const QString& path, SensorShot shot, const QString& truthPath) {
    Recording recording;
    RETURN_IF_FAILED(
        recording.open(truthPath, [&](std::int64_t) { return QFileInfo(path).fileName(); }));
    const auto picture = recording.shoot(std::move(shot), 0);
    RETURN_IF_FAILED(picture);
    RETURN_IF_FAILED(writePicture(path, *picture));
    return recording.close();
}

Result<> writeSensorVideo(const QString& path, SensorShot shot, Time end, const QString& truthPath,
                          const Progress& progress) {
    const Clip clip{.from = shot.time,
                    .to = end,
                    .rateHz = shot.sensor.rateHz,
                    .camera = {},
                    .shape = shot.sensor.shape};
    RETURN_IF_FAILED(checkClip(clip));
    Recording recording;
    RETURN_IF_FAILED(recording.open(truthPath, {}));
    return writeVideo(path, clip, [&](const PictureTaker& take) {
        return forEachFrameOf(clip, progress,
                              [&](int frame, Time time) {
                                  shot.time = time;
                                  return recording.shoot(shot, frame).and_then(take);
                              })
            .and_then([&] { return recording.close(); });
    });
}

} // namespace terrastage
