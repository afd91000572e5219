#pragma once

#include "core/stations/Auditor.h"
#include "core/stations/log/LogLink.h"
#include "core/stations/server/ChildServer.h"

#include <QLockFile>

namespace terrastage {

/// One scenario's place in a shared exercise. All its waiting is done on threads of its own.
class Station {
public:
    /// What Admission.h gathers for it.
    struct Parts {
        std::unique_ptr<QLockFile> lock;
        std::unique_ptr<ChildServer> server;
        std::unique_ptr<Broker> broker;
        std::unique_ptr<Journal> journal;
        Address address;
        QString name;
        bool isHost = false;
    };

    static Result<std::shared_ptr<Station>> open(Parts parts, const Scenario& scenario);
    /// Use `open`.
    Station(Parts parts, Broker::Inbox presences, std::optional<Broker::Inbox> questions,
            const Scenario& scenario);

    ~Station() { QObject::disconnect(m_edits); }
    Station(const Station&) = delete;
    Station& operator=(const Station&) = delete;

    /// Sends each edit that is made in the session from now on.
    void attach(Session& session);
    /// Takes news to the session, and leads or follows its clock. Call it many times a second.
    void serve(Session& session);
    /// For an edit that has been made, by its inverse.
    void send(const Edit& inverse, const Scenario& scenario);
    /// Until the log has all from here, and this station all from the log. It fails after a while
    /// with no progress.
    Result<> waitUntilSettled(const Progress& progress = {}) const;
    /// Brings a scenario that has no session yet up to date.
    void update(Scenario& scenario);

    /// The host's present ground, with no history dug.
    Result<WorldPointer> fetchFoldedWorld(const Scenario& scenario,
                                          const Progress& progress = {}) const;

    bool isHost() const { return m_parts.isHost; }
    const Address& address() const { return m_parts.address; }
    /// For the other stations.
    QString url() const {
        return m_parts.server ? m_parts.server->publicUrl() : m_parts.address.shownUrl();
    }
    const ChildServer* server() const { return m_parts.server.get(); }
    LogLink::State state() const { return m_link.state(); }
    std::uint64_t bytesReceived() const { return m_parts.broker->bytesReceived(); }
    std::size_t eventsReceived() const { return m_eventsReceived; }

    const PresenceList& presences() const { return m_presences; }
    bool leads() const;
    void takeLead() { m_presences.takeLead(); }
    /// Otherwise the session's clock is its own, as for a look back.
    bool follows = true;

private:
    void count(const Edit& news);
    void keepTime(Session& session, const std::optional<QString>& newTake);

    QMetaObject::Connection m_edits;
    Parts m_parts;
    Outbox m_outbox;
    PresenceList m_presences;
    Auditor m_auditor;
    std::size_t m_eventsReceived = 0;
    LogLink m_link;
};

} // namespace terrastage
