#include "core/stations/server/ChildServer.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTemporaryFile>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace terrastage {

namespace {

QString urlOf(const QString& host, int port) {
    return QString(host.contains(':') ? "nats://[%1]:%2" : "nats://%1:%2").arg(host).arg(port);
}

bool isEveryAddress(const QString& host) {
    return host == "0.0.0.0" || host == "::";
}

Error complaintIn(const QString& log, const ChildServer::Settings& settings) {
    if (log.contains("address already in use"))
        return {Text::tr(
                    "Port %1 is in use. Choose another, or share through the server that is there.")
                    .arg(settings.port)};
    return {
        Text::tr("nats-server did not start: %1")
            .arg(log.trimmed().section('\n', -1).section("] ", -1).replace(settings.token, "…"))};
}

} // namespace

QString ChildServer::program() {
    const QString found = QStandardPaths::findExecutable("nats-server");
    return found.isEmpty()
               ? QStandardPaths::findExecutable("nats-server", {"/usr/sbin", "/usr/local/sbin"})
               : found;
}

Result<std::unique_ptr<ChildServer>> ChildServer::start(const Settings& settings) {
    if (program().isEmpty())
        return fail(
            Text::tr("Sharing needs the program nats-server. Install the package of that name."));
    auto server = std::make_unique<ChildServer>();
    server->m_settings = settings;
    std::promise<Result<>> started;
    auto outcome = started.get_future();
    server->m_thread = std::jthread(
        [self = server.get(), started = std::move(started)](const std::stop_token& stop) mutable {
            self->supervise(stop, std::move(started));
        });
    RETURN_IF_FAILED(outcome.get());
    return server;
}

QString ChildServer::ownUrl() const {
    return urlOf(isEveryAddress(m_settings.host) ? "127.0.0.1" : m_settings.host, m_settings.port);
}

QString ChildServer::publicUrl() const {
    return urlOf(isEveryAddress(m_settings.host) ? QSysInfo::machineHostName() : m_settings.host,
                 m_settings.port);
}

Result<> ChildServer::launch(QProcess& process) {
    // Only its owner can read this, whereas anyone can read a command line.
    QTemporaryFile config;
    const QByteArray token = m_settings.token.toUtf8().replace('\\', "\\\\").replace('"', "\\\"");
    if (!config.open() || config.write("authorization { token: \"" + token + "\" }\n") < 0 ||
        !config.flush())
        return fail(
            Text::tr("The server's settings could not be written: %1.").arg(config.errorString()));

    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([] {
        setsid(); // so that Ctrl+C leaves it to us to stop it, last
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    process.start(program(), {"--config", config.fileName(), "--jetstream", "--store_dir",
                              m_settings.folder, "--addr", m_settings.host, "--port",
                              QString::number(m_settings.port == 0 ? -1 : m_settings.port)});
    QString log;
    const QDeadlineTimer deadline(std::chrono::seconds(60));
    while (!log.contains("Server is ready") &&
           process.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
        log += process.readAll();

    static const QRegularExpression listening(R"(client connections on \S+:(\d+))");
    const auto match = listening.match(log);
    if (!match.hasMatch()) {
        process.kill();
        process.waitForFinished();
        return tl::unexpected(complaintIn(log + process.readAll(), m_settings));
    }
    if (m_settings.port == 0)
        m_settings.port = match.captured(1).toInt();
    m_processId = process.processId();
    return {};
}

void ChildServer::supervise(const std::stop_token& stop, std::promise<Result<>> started) {
    QProcess process;
    const Result<> launched = launch(process);
    started.set_value(launched);
    while (launched && !stop.stop_requested()) {
        if (process.state() == QProcess::NotRunning && !launch(process))
            std::this_thread::sleep_for(std::chrono::milliseconds(500));
        process.waitForFinished(100);
        process.readAll();
    }
    process.terminate();
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(5000)) {
        process.kill();
        process.waitForFinished();
    }
}

} // namespace terrastage
