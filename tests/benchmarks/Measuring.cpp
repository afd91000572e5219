#include "tests/benchmarks/Measuring.h"

#include "core/basics/Time.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QProcess>
#include <QTimer>

namespace terrastage {

Scorecard::~Scorecard() {
    m_state.KeepRunning();
    m_state.SetLabel(m_text.toStdString());
}

QStringList& Scorecard::missed() {
    static QStringList targets;
    return targets;
}

void Scorecard::note(const char* name, double value) {
    m_text += QString("\n    %1 %2").arg(name, -52).arg(value, 9, 'f', value < 1 ? 3 : 2);
}

void Scorecard::judge(const char* name, double value, const char* relation, double target,
                      bool isMet) {
    note(name, value);
    if (!isMet)
        missed() << QString("%1: %2, not %3 %4").arg(name).arg(value).arg(relation).arg(target);
    m_text += QString("   %1 %2: %3").arg(relation).arg(target).arg(isMet ? "met" : "MISSED");
}

void runFor(std::chrono::milliseconds duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double medianMs(int runs, const std::function<void()>& work) {
    std::vector<double> timesMs;
    for (Stopwatch watch; runs > 0; --runs) {
        work();
        timesMs.push_back(watch.lapMs());
    }
    std::ranges::sort(timesMs);
    return timesMs[timesMs.size() / 2];
}

ProgramRun runProgram(const QStringList& arguments, const QString& inputFile) {
    Stopwatch watch;
    QProcess program;
    if (!inputFile.isEmpty())
        program.setStandardInputFile(inputFile);
    program.start(QCoreApplication::applicationDirPath() + "/terrastage", arguments);
    ProgramRun run;
    // The kernel's own peak. That of wait4 would start from this process's.
    for (QFile status(QString("/proc/%1/status").arg(program.processId()));
         !program.waitForFinished(5); status.close()) {
        const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
        const auto mebibytes = [&](const char* key) {
            return text.section(key, 1).section("kB", 0, 0).toDouble() / 1024;
        };
        run.peakMiB = std::max(run.peakMiB, mebibytes("VmHWM:"));
        run.residentMiB.push_back(mebibytes("VmRSS:"));
    }
    if (program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0)
        qFatal("%s", program.readAllStandardError().constData());
    run.output = program.readAllStandardOutput();
    run.seconds = watch.lapMs() / 1000;
    return run;
}

} // namespace terrastage
