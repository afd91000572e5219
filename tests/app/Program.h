#pragma once

#include "tests/support/Fixtures.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace terrastage {

struct ProgramResult {
    int status;
    QByteArray output;
    QByteArray errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
};

inline QString programPath() {
    return QCoreApplication::applicationDirPath() + "/terrastage";
}

/// In English, with no display. `launcher` is a command that runs the program, such as env.
inline ProgramResult runIn(const Scratch& folder, const QString& line, const QByteArray& input = {},
                           const QString& launcher = {}) {
    QProcess process;
    process.setWorkingDirectory(folder / ".");
    process.start("env",
                  QProcess::splitCommand("-u DISPLAY -u WAYLAND_DISPLAY LANGUAGE=en " + launcher)
                      << programPath() << QProcess::splitCommand(line));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace terrastage
