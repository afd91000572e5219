#include "core/sensor/TruthFolder.h"

#include "core/basics/Cells.h"
#include "core/basics/Niceness.h"
#include "core/basics/Numbers.h"
#include "core/files/SafeWrite.h"
#include "core/files/Warping.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <png.h>

namespace terrastage {

namespace {

const QStringList truthFileNames{"camera.json", "targets.csv", "poses.csv",
                                 "seqinfo.ini", "coco.json",   "gt/gt.txt"};
/// A tracker is not scored on what shows less than this.
constexpr double scoredFromShare = 0.1;
/// Frames have a deadline, and their truth has none.
constexpr int writingNiceness = 10;

QString numberOfFrame(std::int64_t frame) {
    return QString("%1").arg(frame, 6, 10, QChar('0'));
}

QString fileNameOf(const QString& sensor) {
    return QString(sensor).replace('%', "%25").replace('/', "%2F").replace('.', "%2E");
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Result<> writeRanges(const QString& path, const Grid<float>& rangesM) {
    const GdalScope gdal;
    const CPLConfigOptionSetter noSideFiles("GDAL_PAM_ENABLED", "NO", false);
    // GDAL only reads it.
    const auto source =
        wrapMemory(const_cast<float*>(rangesM.values().data()), // NOLINT
                   rangesM.width(), rangesM.height(), GDT_Float32, 1, {{0, 1, 0, 0, 0, 1}}, {});
    CPLStringList options;
    options.AddString("BLOCKYSIZE=8192");
    options.AddString("@QUIET_DELETE_ON_CREATE_COPY=NO");
    GDALClose(GetGDALDriverManager()->GetDriverByName("GTiff")->CreateCopy(
        qUtf8Printable(path), source.get(), FALSE, options.List(), nullptr, nullptr));
    return gdal.failed() ? failToWrite(path, gdal.cause()) : Result<>();
}

/// GDAL and Qt try every filter on each row, which takes most of the time and saves nothing here.
Result<> writeNumbers(const QString& path, const Grid<std::uint16_t>& numbers) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = numbers.width();
    image.height = numbers.height();
    image.format = PNG_FORMAT_LINEAR_Y;
    image.flags = PNG_IMAGE_FLAG_FAST | PNG_IMAGE_FLAG_COLORSPACE_NOT_sRGB;
    if (png_image_write_to_file(&image, QFile::encodeName(path).constData(), 0,
                                numbers.values().data(), 0, nullptr) == 0)
        return failToWrite(path, image.message);
    return {};
}

/// COCO's runs go down each column in turn, and start with one of zeros.
QJsonObject annotationOf(const SeenTarget& target, const Grid<std::uint16_t>& numbers) {
    QJsonArray runs;
    qint64 start = 0;
    qint64 end = 0;
    int area = 0;
    for (int x = target.box.min().x(); x <= target.box.max().x(); ++x) {
        for (int y = target.box.min().y(); y <= target.box.max().y(); ++y) {
            if (numbers(x, y) != target.number)
                continue;
            const qint64 place = qint64{x} * numbers.height() + y;
            if (area++ == 0 || place != end) {
                if (area > 1)
                    runs.append(end - start);
                runs.append(place - end);
                start = place;
            }
            end = place + 1;
        }
    }
    runs.append(end - start);
    runs.append(static_cast<qint64>(numbers.values().size()) - end);
    const Eigen::Vector2i size = target.box.sizes().array() + 1;
    return {{"bbox", QJsonArray{target.box.min().x(), target.box.min().y(), size.x(), size.y()}},
            {"area", area},
            {"iscrowd", 0},
            {"track_id", target.number},
            {"visible", std::round(1000 * target.visible) / 1000},
            {"segmentation", QJsonObject{{"size", QJsonArray{numbers.height(), numbers.width()}},
                                         {"counts", runs}}}};
}

/// Fails where a truth would replace files that are no part of an earlier one.
Result<QStringList> earlierTruthIn(const QDir& folder) {
    static const QRegularExpression raster(R"(^\d{6,}\.(range\.tif|ids\.png)$)");
    QStringList old = folder.entryList(QDir::Files | QDir::System).filter(raster);
    for (const QString& name : truthFileNames)
        if (folder.exists(name))
            old.append(name);
    const bool isOurs = readFile(folder.filePath("targets.csv"))
                            .value_or(QByteArray())
                            .startsWith("frame,time,id,kind,number,");
    if (!old.isEmpty() && !isOurs)
        return failToWrite(folder.filePath(old.front()),
                           Text::tr("it is no part of an earlier truth. Choose another folder"));
    return old;
}

} // namespace

QString truthPathOf(const QString& folder, const QString& sensor) {
    return folder.isEmpty() || sensor.isEmpty() ? folder
                                                : QDir(folder).filePath(fileNameOf(sensor));
}

QString logPathOf(const QString& path, const QString& sensor) {
    const QFileInfo file(path);
    return path.isEmpty() || sensor.isEmpty()
               ? path
               : file.dir().filePath(file.completeBaseName() + '.' + fileNameOf(sensor) + '.' +
                                     file.suffix());
}

QString unusedTruthPath(const QString& folder) {
    const auto holdsTruth = [](const QDir& own) {
        return std::ranges::any_of(
            own.entryList(QDir::Dirs | QDir::NoDotDot),
            [&](const QString& inner) { return own.exists(inner + "/targets.csv"); });
    };
    QString unused = folder;
    for (int number = 2; !folder.isEmpty() && holdsTruth(unused); ++number)
        unused = QDir::cleanPath(folder) + '-' + QString::number(number);
    return unused;
}

Result<std::unique_ptr<TruthFolder>> TruthFolder::open(const QString& path,
                                                       PictureName pictureName) {
    RETURN_IF_FAILED(earlierTruthIn(path));
    return std::make_unique<TruthFolder>(path, std::move(pictureName));
}

Result<> TruthFolder::begin() {
    const auto old = earlierTruthIn(m_folder);
    RETURN_IF_FAILED(old);
    for (const QString& name : *old)
        m_folder.remove(name);
    if (!QDir().mkpath(m_folder.filePath("gt")))
        return failToWrite(m_folder.path(), Text::tr("no folder can be made there"));
    for (QFile* file : std::array<QFile*, 4>{&m_targets, &m_poses, &m_mot, &m_annotations})
        if (!file->open(QIODevice::ReadWrite))
            return failToWrite(file->fileName(), file->errorString());
    RETURN_IF_FAILED(append(
        m_targets, "frame,time,id,kind,number,x_px,y_px,left,top,width,height,visible,range_m\n"));
    return append(m_poses, "frame,time,x,y,z,yaw,pitch,roll,fov,focal_px\n");
}

TruthFolder::TruthFolder(const QString& path, PictureName pictureName)
    : m_path(path), m_folder(path), m_pictureName(std::move(pictureName)),
      m_targets(m_folder.filePath("targets.csv")), m_poses(m_folder.filePath("poses.csv")),
      m_mot(m_folder.filePath("gt/gt.txt")), m_annotations(m_folder.filePath(".coco")) {}

TruthFolder::~TruthFolder() {
    static_cast<void>(close());
}

Result<> TruthFolder::append(QFile& file, const QByteArray& text) const {
    if (file.write(text) != text.size() || !file.flush())
        return failToWrite(m_folder.path(), file.errorString());
    return {};
}

Result<> TruthFolder::add(std::int64_t frame, std::shared_ptr<const Truth> truth,
                          const SensorSpec& sensor) {
    constexpr std::size_t maxPendingPixels = std::size_t{1} << 23U;
    const std::size_t maxPending =
        std::clamp<std::size_t>(maxPendingPixels / truth->numbers.values().size(), 1, 128);
    const auto isDone = [](const Write& one) {
        return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    for (; m_writes.size() > maxPending || (m_writes.size() > 1 && isDone(m_writes.front()));
         m_writes.pop_front())
        RETURN_IF_FAILED(m_writes.front().get());
    if (m_writes.empty())
        m_begun = std::async(std::launch::async, [this, view = truth->view, sensor] {
            addNiceness(writingNiceness);
            m_sensor = sensor;
            return begin().and_then([&] { return writeCamera(view, sensor); });
        });
    // The rows wait for those before them. Each write then lets go of that one, and of its truth.
    m_writes.emplace_back(std::async(
        std::launch::async,
        [this, frame, stem = m_path + '/' + numberOfFrame(frame), truth = std::move(truth),
         begun = m_begun, before = m_writes.empty() ? m_begun : m_writes.back()]() mutable {
            addNiceness(writingNiceness);
            const auto own = std::move(truth);
            const Write earlier = std::move(before);
            const Result<> drawn =
                begun.get()
                    .and_then([&] { return writeRanges(stem + ".range.tif", own->rangesM); })
                    .and_then([&] { return writeNumbers(stem + ".ids.png", own->numbers); });
            return earlier.get().and_then([&] { return drawn ? addRows(frame, *own) : drawn; });
        }));
    return {};
}

Result<> TruthFolder::addRows(std::int64_t frame, const Truth& truth) {
    m_frames.push_back(frame);
    const Camera& camera = truth.view.camera;
    QStringList cells{QString::number(frame), formatNumber(toSeconds(truth.time))};
    for (const double value : {camera.eye.x(), camera.eye.y(), camera.eye.z(), camera.yaw,
                               camera.pitch, camera.roll, camera.fov, truth.view.focalPx()})
        cells.append(formatFixed(value, 6));
    RETURN_IF_FAILED(append(m_poses, csvLine(cells).toUtf8()));
    return addTargets(frame, truth);
}

Result<> TruthFolder::addTargets(std::int64_t frame, const Truth& truth) {
    QString rows;
    QString mot;
    QByteArray annotations;
    for (const SeenTarget& target : truth.targets) {
        const bool hasMask = !target.box.isEmpty();
        const Eigen::Vector2i corner = hasMask ? target.box.min() : Eigen::Vector2i::Zero();
        const Eigen::Vector2i size =
            hasMask ? Eigen::Vector2i(target.box.sizes().array() + 1) : Eigen::Vector2i::Zero();
        const QString visible = formatFixed(target.visible, 3);
        rows += csvLine({QString::number(frame), formatNumber(toSeconds(truth.time)),
                         guardText(toText(target.id)), guardText(toText(target.kind)),
                         QString::number(target.number), formatFixed(target.pixel.x(), 2),
                         formatFixed(target.pixel.y(), 2), QString::number(corner.x()),
                         QString::number(corner.y()), QString::number(size.x()),
                         QString::number(size.y()), visible, formatFixed(target.rangeM, 2)});
        if (!hasMask)
            continue;
        // TrackEval scores only class 1.
        mot += QString("%1,%2,%3,%4,%5,%6,%7,1,%8\n")
                   .arg(frame + 1)
                   .arg(target.number)
                   .arg(corner.x() + 1)
                   .arg(corner.y() + 1)
                   .arg(size.x())
                   .arg(size.y())
                   .arg(target.visible >= scoredFromShare ? 1 : 0)
                   .arg(visible);
        if (target.visible < scoredFromShare)
            continue;
        if (std::ranges::count(m_categories, target.kind) == 0)
            m_categories.push_back(target.kind);
        QJsonObject annotation = annotationOf(target, truth.numbers);
        annotation["id"] = qint64{++m_annotationCount};
        annotation["image_id"] = qint64{frame + 1};
        annotation["category_id"] =
            qint64{std::ranges::find(m_categories, target.kind) - m_categories.begin() + 1};
        annotations += (m_annotationCount > 1 ? ",\n" : "") + compact(annotation);
    }
    RETURN_IF_FAILED(append(m_targets, rows.toUtf8()));
    RETURN_IF_FAILED(append(m_mot, mot.toUtf8()));
    return append(m_annotations, annotations);
}

Result<> TruthFolder::writeCamera(const View& view, const SensorSpec& sensor) const {
    QJsonArray coefficients;
    for (const double coefficient : sensor.lens)
        coefficients.append(coefficient);
    const QJsonArray matrix{QJsonArray{view.focalPx(), 0, (view.width - 1) / 2.0},
                            QJsonArray{0, view.focalPx(), (view.height - 1) / 2.0},
                            QJsonArray{0, 0, 1}};
    QFile file(m_folder.filePath("camera.json"));
    file.open(QIODevice::WriteOnly);
    return append(file, QJsonDocument(QJsonObject{{"camera_matrix", matrix},
                                                  {"dist_coeffs", coefficients},
                                                  {"width", view.width},
                                                  {"height", view.height}})
                            .toJson());
}

Result<> TruthFolder::writeCoco() {
    QJsonArray categories;
    for (const std::string& kind : m_categories)
        categories.append(QJsonObject{
            {"id", categories.size() + 1}, {"name", toText(kind)}, {"supercategory", "actor"}});
    QFile file(m_folder.filePath("coco.json"));
    file.open(QIODevice::WriteOnly);
    QByteArray text = compact({{"info", QJsonObject{{"description", "TerraStage"}}},
                               {"licenses", QJsonArray()},
                               {"categories", categories}})
                          .chopped(1) +
                      ",\n\"images\":[\n";
    for (const std::int64_t frame : m_frames)
        text += (frame == m_frames.front() ? "" : ",\n") +
                compact({{"id", qint64{frame + 1}},
                         {"width", m_sensor.shape.width},
                         {"height", m_sensor.shape.height},
                         {"file_name",
                          m_pictureName ? m_pictureName(frame) : numberOfFrame(frame) + ".png"}});
    RETURN_IF_FAILED(append(file, text + "],\n\"annotations\":[\n"));
    for (m_annotations.seek(0); !m_annotations.atEnd();)
        RETURN_IF_FAILED(append(file, m_annotations.read(1 << 20)));
    return append(file, "]}\n");
}

Result<> TruthFolder::close() {
    if (m_writes.empty())
        return {};
    const Result<> written = std::exchange(m_writes, {}).back().get();
    RETURN_IF_FAILED(written);
    RETURN_IF_FAILED(writeCoco());
    return writeFile(m_folder.filePath("seqinfo.ini"),
                     QString("[Sequence]\nname=%1\nimDir=img1\nframeRate=%2\nseqLength=%3\n"
                             "imWidth=%4\nimHeight=%5\nimExt=.png\n")
                         .arg(QFileInfo(m_folder.absolutePath()).fileName().simplified(),
                              formatNumber(m_sensor.rateHz), QString::number(m_frames.back() + 1),
                              QString::number(m_sensor.shape.width),
                              QString::number(m_sensor.shape.height))
                         .toUtf8());
}

} // namespace terrastage
