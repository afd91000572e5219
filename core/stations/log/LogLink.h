#pragma once

#include "core/sharing/Journal.h"
#include "core/stations/Outbox.h"
#include "core/stations/server/Broker.h"

#include <QDeadlineTimer>

#include <atomic>
#include <thread>

namespace terrastage {

/// Keeps a replica in step with the server's log, on a thread of its own, through any loss of
/// either.
class LogLink {
public:
    struct State {
        bool isOnline = false;
        bool isCaughtUp = false; ///< With the log as it was when last looked at.
        bool isOffered = false;  ///< Stations can join.
        bool hasCaughtUp = false;
        Hash head = 0;
        std::uint64_t position = 0;
        std::uint64_t last = 0;
        std::size_t unsent = 0;
        QString trouble = {};  ///< Why it last failed.
        bool hasEnded = false; ///< For that reason, and for good.

        bool isSettled() const { return isOnline && isCaughtUp && unsent == 0; }
    };

    struct News {
        Edit edit;
        Hash head;
        bool isAll; ///< The scenario is then the log up to that head, and nothing else.
    };

    /// A host gives `offer`, which it runs once the log is whole, and again if the server loses it.
    using MakeOffer = std::function<Result<>(const Progress&)>;

    LogLink(const Broker& broker, const Scenario& scenario, std::unique_ptr<Journal> journal,
            const QString& author, MakeOffer offer, Outbox& outbox);

    State state() const;
    void change(RowChanges changes);
    std::optional<News> pullIncoming(const Scenario& scenario);

private:
    void run(const std::stop_token& stop);
    Result<> work(const Progress& progress);
    Result<> resume(const Progress& progress);
    Result<> restoreAttachments(const Progress& progress) const;
    Result<> checkOffer();
    Result<std::size_t> stepsOnServer() const;
    Result<> checkHead();
    Result<> subscribe();
    Result<std::optional<Broker::Message>> fetchNext(Broker::Wait wait) const;
    Result<std::optional<Broker::Message>> nextMessage(Broker::Wait wait);
    Result<> read();
    Result<> take(const Broker::Message& message);
    Result<> survey();
    Result<> write(const Progress& progress);
    void publishState(bool isOnline);

    const Broker& m_broker;
    Hash m_exercise;
    std::unique_ptr<Journal> m_journal;
    MakeOffer m_makeOffer;
    Outbox& m_outbox;

    /// Only the link's thread changes the replica's steps, and so it may read them with no lock.
    mutable std::mutex m_mutex;
    Replica m_replica;
    State m_shared;

    State m_state;
    bool m_isChecked = false; ///< Our log, against the server's.
    bool m_hasCopies = false; ///< The server's log. After a failure they can differ.
    bool m_hasWarnedOfOneCopy = false;
    std::optional<Broker::Inbox> m_inbox; ///< With none, entries are fetched from the leader.
    std::optional<std::uint64_t> m_invalidatedAt; ///< The entry after it is for the leader to give.
    std::uint64_t m_reconnections = 0;
    std::uint64_t m_lastPassedOver = 0;
    /// Sent as an attachment. An entry that is overtaken is tried again with no delay for that.
    std::pair<Rows, QByteArray> m_shipped;
    QDeadlineTimer m_nextSurvey;
    QDeadlineTimer m_patience; ///< For entries that are known to be there.
    std::jthread m_thread;
};

} // namespace terrastage
