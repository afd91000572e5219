#include "editor/framework/FileQuestions.h"

#include "core/basics/Result.h"
#include "core/files/package/ScenarioFile.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace terrastage {
namespace {

QStringList ask(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(QFileDialog&)>& prepare) {
    constexpr const char* folderKey = "files/folder";
    QFileDialog dialog(parent, title, QSettings().value(folderKey).toString(),
                       filter + ";;" + Text::tr("All files (*)"));
    prepare(dialog);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(folderKey, QFileInfo(dialog.selectedFiles().value(0)).path());
    return dialog.selectedFiles();
}

std::optional<QString> firstOf(const QStringList& paths) {
    return paths.isEmpty() ? std::nullopt : std::optional(paths.front());
}

} // namespace

QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter) {
    return ask(parent, title, filter,
               [](QFileDialog& dialog) { dialog.setFileMode(QFileDialog::ExistingFiles); });
}

std::optional<QString> askForFile(QWidget* parent, const QString& title, const QString& filter) {
    return firstOf(ask(parent, title, filter,
                       [](QFileDialog& dialog) { dialog.setFileMode(QFileDialog::ExistingFile); }));
}

std::optional<QString> askWhereToSave(QWidget* parent, const QString& title, const QString& filter,
                                      const QString& suggestion, bool savesScenario) {
    auto path = firstOf(ask(parent, title, filter, [&](QFileDialog& dialog) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
        dialog.selectFile(suggestion);
    }));
    if (!path || savesScenario || !isScenarioFile(*path))
        return path;
    QMessageBox box(
        QMessageBox::Warning, title,
        Text::tr("%1 is a scenario, and is left as it is. Write to another file.").arg(*path),
        QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return std::nullopt;
}

} // namespace terrastage
