#pragma once

#include "core/stations/HeadlessStation.h"
#include "tests/support/Fixtures.h"

#include <list>

namespace terrastage {

/// On 127.0.0.1.
int freePort();

/// A nats-server that a test starts, kills and starts again.
class OutsideServer {
public:
    static constexpr const char* byToken = "authorization { token: for-tests }\n";

    /// `config` adds to its address and its store. JetStream is on unless it names `jetstream`.
    OutsideServer(const QString& folder, QByteArray config);
    ~OutsideServer() { kill(); }
    OutsideServer(const OutsideServer&) = delete;
    OutsideServer& operator=(const OutsideServer&) = delete;

    QString url() const { return QString("nats://127.0.0.1:%1").arg(m_port); }
    void start();
    void kill();

private:
    QString m_folder;
    QByteArray m_config;
    int m_port = freePort();
    QProcess m_process;
};

/// Stations in one process, each with its own connection and files.
class Classroom {
public:
    struct Member : HeadlessStation {
        Member(const QString& ownPath, Admitted admitted, bool digs);

        const Scenario& scenario() const { return session.stored(); }
        void put(const Event& event) {
            must(session.tryApply({}, {.events = {{event.id, event}}}));
        }
        bool wasTold(const QString& words) const { return remarks.join(' ').contains(words); }

        QString path;
        QStringList remarks;
    };

    /// With no URL in the address, on a server of its own.
    Member& share(const Scenario& scenario, bool digs = false);
    Member& join(const QString& name, bool digs = false);
    /// It saves first.
    void leave(const Member& member);

    void tick();
    /// Gives up after half a minute.
    bool until(const std::function<bool()>& holds);
    /// Until all have the same log, and nothing more to send.
    bool settle();

    /// Each adds a crater, under the same id.
    void allAdd();
    /// And the same rows.
    bool allHave(std::size_t events) const;
    QString states() const;

    Scratch folder;
    Address address{{}, "for-tests"};
    std::list<Member> members;
};

} // namespace terrastage
