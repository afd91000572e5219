#pragma once

#include "core/stations/server/Address.h"

#include <chrono>
#include <memory>
#include <optional>

namespace terrastage {

/// One exercise on a NATS server: its log, its store of parts, and passing messages. It reconnects
/// by itself. Any thread may call it, and a call waits for at most a few seconds.
class Broker {
public:
    using Sequence = std::uint64_t;
    using Wait = std::chrono::milliseconds;

    struct Message {
        QByteArray bytes;
        Sequence sequence = 0; ///< In the log.
        QByteArray replyTo = {};
    };

    /// It keeps the connection open.
    class Inbox {
    public:
        struct Subscription;

        explicit Inbox(std::shared_ptr<Subscription> subscription)
            : m_subscription(std::move(subscription)) {}
        std::optional<Message> next(Wait wait) const;

    private:
        std::shared_ptr<Subscription> m_subscription;
    };

    struct Extent {
        Sequence first = 0;
        Sequence last = 0;
        bool isOnCluster = false;
        bool hasCopies = false;
    };

    struct Connection;

    static Result<std::unique_ptr<Broker>> connect(const Address& address);
    explicit Broker(std::shared_ptr<Connection> connection) : m_connection(std::move(connection)) {}

    bool isConnected() const;
    /// For good, as when the server no longer takes the token.
    bool isClosed() const;
    std::uint64_t reconnections() const;
    std::uint64_t bytesReceived() const;

    /// Where they are missing. A cluster keeps three copies, if three servers show up in time.
    Result<> createStreams() const;

    /// Whether the server says that they are not there.
    bool lacksStreams() const;

    Result<Extent> extentOfLog() const;
    /// Empty where there is none. In a cluster, the leader answers.
    Result<QByteArray> entryAt(Sequence sequence) const;
    /// None where the log does not end at `last`.
    Result<std::optional<Sequence>> append(const QByteArray& bytes, Sequence last) const;
    /// In a cluster, from any of the copies. An entry that is lost on the way is not sent again.
    Result<Inbox> followLog(Sequence first) const;

    Result<> store(const QByteArray& name, const QByteArray& bytes) const;
    /// Empty where there is none.
    Result<QByteArray> stored(const QByteArray& name) const;

    Result<Inbox> listen(const QByteArray& topic) const;
    void tell(const QByteArray& topic, const QByteArray& bytes) const;
    /// Empty where no answer comes in time.
    Result<QByteArray> ask(const QByteArray& topic, const QByteArray& bytes, Wait wait) const;
    void answer(const Message& question, const QByteArray& bytes) const;

private:
    std::shared_ptr<Connection> m_connection;
};

} // namespace terrastage
