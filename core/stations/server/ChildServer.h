#pragma once

#include "core/basics/Result.h"

#include <QProcess>

#include <atomic>
#include <future>
#include <thread>

namespace terrastage {

/// A nats-server of our own. It is started again if it dies, and never outlives us.
class ChildServer {
public:
    struct Settings {
        QString host = "127.0.0.1";
        /// 0 takes any that is free. NATS's own 4222 is taken by the service that Debian starts.
        int port = 4422;
        QString token = {};
        QString folder = {};
    };

    static Result<std::unique_ptr<ChildServer>> start(const Settings& settings);
    /// Empty where it is not installed.
    static QString program();

    /// For this machine, and for the others.
    QString ownUrl() const;
    QString publicUrl() const;
    qint64 processId() const { return m_processId; }

private:
    void supervise(const std::stop_token& stop, std::promise<Result<>> started);
    Result<> launch(QProcess& process);

    Settings m_settings;
    std::atomic<qint64> m_processId = 0;
    std::jthread m_thread; ///< The child gets its signal when this ends.
};

} // namespace terrastage
