#include "core/files/Outputs.h"

#include "core/basics/UnusedPath.h"
#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"

#include <QMimeDatabase>

#include <filesystem>

namespace terrastage {

namespace {

/// A file whose name says nothing of its kind is judged by its content.
bool isOfKind(const QFileInfo& file, const QStringList& endings) {
    if (endings.contains(file.suffix(), Qt::CaseInsensitive))
        return true;
    const QMimeDatabase types;
    const QMimeType type = types.mimeTypeForFile(file);
    return type.isDefault() || type.name() == "text/plain" || type.name() == "text/x-log" ||
           std::ranges::any_of(type.suffixes(),
                               [&](const QString& ending) { return endings.contains(ending); });
}

Result<> checkReplacing(const Output& output) {
    const QFileInfo file(output.path);
    if (output.endings.contains("csv") &&
        QStringList{"xlsx", "xls", "ods"}.contains(file.suffix().toLower()))
        return fail(
            Text::tr(
                "%1 is named as a workbook, but the table is written as CSV. Write to a .csv file.")
                .arg(output.path));
    if (file.size() == 0)
        return {};
    if (isScenarioFile(output.path))
        return fail(
            Text::tr("%1 is a scenario. Write to another file, or give --force to replace it.")
                .arg(output.path));
    if (!isOfKind(file, output.endings))
        return fail(
            Text::tr(
                "%1 is a file of another kind. Write to a .%2 file, or give --force to replace it.")
                .arg(output.path, output.endings.front()));
    return {};
}

} // namespace

bool isSameFile(const QString& one, const QString& other) {
    namespace fs = std::filesystem;
    const fs::path first = QFileInfo(one).filesystemAbsoluteFilePath();
    const fs::path second = QFileInfo(other).filesystemAbsoluteFilePath();
    std::error_code error;
    return !one.isEmpty() && !other.isEmpty() &&
           (fs::equivalent(first, second, error) ||
            (fs::weakly_canonical(first, error) == fs::weakly_canonical(second, error) && !error));
}

Result<> checkOutputs(const std::vector<Output>& outputs, const QStringList& inputs, bool force) {
    QStringList earlier;
    for (const Output& output : outputs) {
        if (output.path.isEmpty())
            continue;
        RETURN_IF_FAILED(checkWritable(output.path));
        if (isStream(output.path))
            continue;
        const auto isOutput = [&](const QString& path) { return isSameFile(path, output.path); };
        if (std::ranges::any_of(inputs, isOutput))
            return fail(Text::tr("%1 is also an input. Write to another file.").arg(output.path));
        if (std::ranges::any_of(earlier, isOutput))
            return fail(Text::tr("%1 is given for two outputs. Each needs a file of its own.")
                            .arg(output.path));
        if (!force)
            RETURN_IF_FAILED(checkReplacing(output));
        earlier.append(output.path);
    }
    return {};
}

} // namespace terrastage
