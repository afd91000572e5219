#pragma once

#include "core/dis/Emitter.h"
#include "core/dis/Recorder.h"
#include "core/session/Session.h"
#include "core/stations/dis/Listener.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <set>

namespace terrastage {

/// The door to other simulators. What they send is recorded into the take that is shown, or else
/// into a new one.
class Gateway {
public:
    struct Settings {
        QString listenOn = {}; ///< Either may be empty.
        QString sendTo = {};
        int exercise = 1;
        int version = 7; ///< That is sent.
        int site = 1;
        int application = 3101;
    };

    static Result<std::unique_ptr<Gateway>> open(const Settings& settings,
                                                 const CoordinateSystem& system);
    Gateway(Settings settings, dis::Geocentre geocentre);
    ~Gateway();
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;

    /// Call it many times a second. It records four times a second.
    void serve(Session& session);
    /// Records all that has come, now.
    void drain(Session& session);

    /// 0 where it does not listen.
    int port() const { return m_listener ? m_listener->port() : 0; }
    /// What has come and gone so far.
    QString report() const;

private:
    void record(const Listener::Arrival& arrival, Session& session);
    void flush(Session& session);
    void warnOnce(Session& session, int kind, const QString& text);
    void warnOfLosses(Session& session);
    Result<> send(std::vector<dis::Pdu> pdus);

    Settings m_settings;
    dis::Geocentre m_geocentre;
    QElapsedTimer m_uptime;
    std::set<int> m_warnings;

    std::unique_ptr<Listener> m_listener;
    std::optional<dis::Recorder> m_recorder;

    QDeadlineTimer m_nextDrain;

    std::unique_ptr<UdpSocket> m_out;
    dis::Emitter m_emitter;
    QDeadlineTimer m_nextSending;
    std::int64_t m_sent = 0;
};

} // namespace terrastage
