#pragma once

#include "core/sensor/Truth.h"

#include <QDir>
#include <QTemporaryFile>

#include <deque>
#include <future>

namespace terrastage {

/// Where several sensors share a folder, each has its own within it. Empty for an empty `folder`.
QString truthPathOf(const QString& folder, const QString& sensor);
/// The folder itself, or where it holds a truth, the first free one of NAME-2, NAME-3 and so on.
QString unusedTruthPath(const QString& folder);
/// Where several sensors feed, each has its own log, with its name before the ending.
QString logPathOf(const QString& path, const QString& sensor);

/// Writes the truth of a run of frames, in the files that docs/sensors.md lists. All is
/// written on other threads.
class TruthFolder {
public:
    /// Gives the file of a frame's picture, for COCO.
    using PictureName = std::function<QString(std::int64_t frame)>;

    /// Refuses a folder in which it would replace other files than an earlier truth's. Nothing
    /// there changes before the first frame.
    static Result<std::unique_ptr<TruthFolder>> open(const QString& path,
                                                     PictureName pictureName = {});

    TruthFolder(const QString& path, PictureName pictureName);
    /// Closes it, if that has not been done.
    ~TruthFolder();
    TruthFolder(const TruthFolder&) = delete;
    TruthFolder& operator=(const TruthFolder&) = delete;

    /// The frames rise, and may have gaps. It waits only if the disk has fallen behind.
    Result<> add(std::int64_t frame, std::shared_ptr<const Truth> truth, const SensorSpec& sensor);
    /// Writes the files that describe the whole run.
    Result<> close();

private:
    using Write = std::shared_future<Result<>>;

    Result<> begin();
    Result<> addRows(std::int64_t frame, const Truth& truth);
    Result<> append(QFile& file, const QByteArray& text) const;
    Result<> addTargets(std::int64_t frame, const Truth& truth);
    Result<> writeCamera(const View& view, const SensorSpec& sensor) const;
    Result<> writeCoco();

    QString m_path; ///< For any thread, which a QDir is not.
    QDir m_folder;
    PictureName m_pictureName;
    QFile m_targets;
    QFile m_poses;
    QFile m_mot;
    QTemporaryFile m_annotations; ///< COCO's, until the run is over.
    std::vector<std::int64_t> m_frames;
    std::vector<std::string> m_categories;
    std::int64_t m_annotationCount = 0;
    SensorSpec m_sensor;
    Write m_begun;
    std::deque<Write> m_writes;
};

} // namespace terrastage
