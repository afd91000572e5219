#include "core/files/tables/Encodings.h"
#include "core/statistics/FrameLog.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace terrastage {

namespace {

Result<LoggedProcess> parseCapture(const QByteArray& bytes) {
    const auto text = decodeText(bytes, {});
    RETURN_IF_FAILED(text);
    QJsonParseError error;
    const QJsonDocument capture = QJsonDocument::fromJson(text->toUtf8(), &error);
    if (capture.isNull())
        return fail(Text::tr("its JSON is damaged: %1.").arg(error.errorString()));

    LoggedProcess process{capture["Info"]["ProcessName"].toString(), {}, {}};
    process.run.renderer = capture["Info"]["GPU"].toString();
    const QJsonArray runs = capture["Runs"].toArray();
    for (const QJsonValue run : runs) {
        for (const QJsonValue frameMs : run["CaptureData"]["MsBetweenPresents"].toArray()) {
            if (!(frameMs.toDouble(-1) >= 0 && frameMs.toDouble() <= 1e9))
                return fail(Text::tr("no frame takes %1 ms.").arg(frameMs.toVariant().toString()));
            process.run.append({.frameMs = frameMs.toDouble()});
        }
    }
    if (process.run.frames.empty() || process.run.frames.back().wallS <= 0)
        return fail(Text::tr("it is JSON, and no CapFrameX capture with frames."));
    if (runs.size() > 1)
        process.run.caveats
            << Text::tr("The capture's %L1 runs are taken together.").arg(runs.size());
    return process;
}

} // namespace

std::optional<Result<LoggedProcess>> readCapFrameXCapture(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) ||
        !QString::fromUtf8(file.peek(100)).trimmed().startsWith('{'))
        return std::nullopt;
    auto process = file.size() > qint64{512} << 20U
                       ? fail(Text::tr("a capture holds at most 512 MiB."))
                       : parseCapture(file.readAll());
    if (!process)
        return failAt(path, process.error());
    process->run.name = QFileInfo(path).completeBaseName();
    return process;
}

} // namespace terrastage
