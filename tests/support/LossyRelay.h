#pragma once

#include <QString>

#include <atomic>
#include <latch>
#include <thread>

namespace terrastage {

/// Stands between one station and a server on 127.0.0.1, and can lose an entry of the log.
class LossyRelay {
public:
    explicit LossyRelay(const QString& serverUrl);

    QString url() const { return QString("nats://127.0.0.1:%1").arg(m_port); }
    void loseNextEntry() { m_isToLose = true; }
    bool hasLostIt() const { return !m_isToLose; }

private:
    void relay(const std::stop_token& stop, quint16 serverPort);

    std::atomic<quint16> m_port = 0;
    std::atomic<bool> m_isToLose = false;
    std::latch m_listening{1};
    std::jthread m_thread;
};

} // namespace terrastage
