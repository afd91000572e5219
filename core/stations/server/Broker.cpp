#include "core/stations/server/Broker.h"

#include "core/stations/server/EndedSubscriptions.h"

#include <QDeadlineTimer>
#include <QFile>

#include <nats/nats.h>

#include <thread>

namespace terrastage {

namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

constexpr int usualWaitMs = 2000;
constexpr int partWaitMs = 10'000;
constexpr int peerWaitMs = 4000;
constexpr int probeWaitMs = 500;

/// The library's last error on this thread, less its place in the library's source.
QString causeOf(natsStatus status) {
    natsStatus last = NATS_OK;
    const char* text = nats_GetLastError(&last);
    return text && last == status ? QString(text).section("): ", -1) : natsStatus_GetText(status);
}

tl::unexpected<Error> failWith(natsStatus status) {
    if (status == NATS_TIMEOUT || status == NATS_NO_RESPONDERS)
        return fail(Text::tr("The server does not answer. It needs JetStream, and a cluster needs "
                             "most of its servers."));
    return fail(Text::tr("The server says: %1.").arg(causeOf(status)));
}

QByteArray bytesIn(const natsMsg* message) {
    return {natsMsg_GetData(message), natsMsg_GetDataLength(message)};
}

int lengthOf(const QByteArray& bytes) {
    return static_cast<int>(bytes.size());
}

Result<QByteArray> takeStored(natsStatus status, natsMsg* message) {
    const Owned<natsMsg> owned(message, natsMsg_Destroy);
    if (status == NATS_NOT_FOUND)
        return QByteArray();
    if (status != NATS_OK)
        return failWith(status);
    return bytesIn(message);
}

Result<> addStream(jsCtx* streams, jsStreamConfig config, const QDeadlineTimer& waitForPeers) {
    jsErrCode code{};
    const auto addWith = [&](int copies) {
        config.Replicas = copies;
        return js_AddStream(nullptr, streams, &config, nullptr, &code);
    };
    const auto lacksPeers = [&] {
        return code == JSClusterNoPeersErr || code == JSInsufficientResourcesErr;
    };
    natsStatus status = addWith(3);
    for (; lacksPeers() && !waitForPeers.hasExpired(); status = addWith(3))
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    if (lacksPeers() || code == JSStreamReplicasNotSupportedErr)
        status = addWith(1);
    return status == NATS_OK || code == JSStreamNameExistErr ? Result<>() : failWith(status);
}

/// Silence is no proof, for a cluster is silent while it chooses a leader.
bool lacksJetStream(jsCtx* streams) {
    jsOptions options;
    jsOptions_Init(&options);
    options.Wait = probeWaitMs;
    jsAccountInfo* info = nullptr;
    jsErrCode code{};
    js_GetAccountInfo(&info, streams, &options, &code);
    jsAccountInfo_Destroy(info);
    return code == JSNotEnabledErr || code == JSNotEnabledForAccountErr;
}

natsStatus setCredentials(natsOptions* options, const Address& address) {
    const auto name = [](const QString& path) { return QFile::encodeName(path); };
    natsStatus status = address.credentialsFile.isEmpty()
                            ? NATS_OK
                            : natsOptions_SetUserCredentialsFromFiles(
                                  options, name(address.credentialsFile), nullptr);
    // The client puts it between quotes in JSON as it is.
    if (address.credentialsFile.isEmpty() && !address.url.contains('@'))
        status = natsOptions_SetToken(
            options, address.token.toUtf8().replace('\\', "\\\\").replace('"', "\\\""));
    if (status == NATS_OK && (address.url.contains("tls://") || !address.authorityFile.isEmpty() ||
                              !address.certificateFile.isEmpty()))
        status = natsOptions_SetSecure(options, true);
    if (status == NATS_OK && !address.authorityFile.isEmpty())
        status = natsOptions_LoadCATrustedCertificates(options, name(address.authorityFile));
    if (status == NATS_OK && !address.certificateFile.isEmpty())
        status = natsOptions_LoadCertificatesChain(options, name(address.certificateFile),
                                                   name(address.keyFile));
    return status;
}

Result<Owned<natsOptions>> optionsFor(const Address& address) {
    natsOptions* made = nullptr;
    if (const natsStatus status = natsOptions_Create(&made); status != NATS_OK)
        return failWith(status);
    Owned<natsOptions> options(made, natsOptions_Destroy);

    QByteArrayList urls = address.url.toUtf8().replace(' ', "").split(',');
    std::vector<const char*> servers;
    for (QByteArray& url : urls)
        servers.push_back((url = url.endsWith('/') ? url.chopped(1) : url).constData());
    natsOptions_SetName(made, "TerraStage");
    natsOptions_SetMaxReconnect(made, -1);
    natsOptions_SetReconnectWait(made, 200);
    natsOptions_SetPingInterval(made, 3000);
    natsOptions_SetMaxPingsOut(made, 3);
    natsOptions_SetSendAsap(made, true);
    natsOptions_SetErrorHandler(
        made, [](natsConnection*, natsSubscription*, natsStatus, void*) {},
        nullptr); // or it prints
    natsStatus status =
        natsOptions_SetServers(made, servers.data(), static_cast<int>(servers.size()));
    status = status == NATS_OK ? setCredentials(made, address) : status;
    if (status != NATS_OK)
        return fail(Text::tr("%1 cannot be used: %2.").arg(address.shownUrl(), causeOf(status)));
    return options;
}

} // namespace

struct Broker::Inbox::Subscription {
    std::shared_ptr<natsSubscription> handle;
};

struct Broker::Connection {
    Owned<natsConnection> handle;
    Owned<jsCtx> streams;
    QByteArray exercise;
    std::unique_ptr<EndedSubscriptions> ended = std::make_unique<EndedSubscriptions>(handle.get());

    static Inbox inboxOf(const std::shared_ptr<Connection>& owner, natsSubscription* subscription) {
        const auto end = [owner](natsSubscription* own) { owner->ended->add(own); };
        return Inbox(
            std::make_shared<Inbox::Subscription>(Inbox::Subscription{{subscription, end}}));
    }

    QByteArray subject(const QByteArray& topic) const {
        return "terrastage." + exercise + '.' + topic;
    }
    QByteArray stream(const QByteArray& kind) const {
        return "terrastage_" + exercise + '_' + kind;
    }

    std::pair<std::uint64_t, std::uint64_t> bytesAndReconnections() const {
        natsStatistics* statistics = nullptr;
        natsStatistics_Create(&statistics);
        const Owned<natsStatistics> owned(statistics, natsStatistics_Destroy);
        std::pair<std::uint64_t, std::uint64_t> counts;
        natsConnection_GetStats(handle.get(), statistics);
        natsStatistics_GetCounts(statistics, nullptr, &counts.first, nullptr, nullptr,
                                 &counts.second);
        return counts;
    }
};

std::optional<Broker::Message> Broker::Inbox::next(Wait wait) const {
    natsMsg* message = nullptr;
    if (const natsStatus status =
            natsSubscription_NextMsg(&message, m_subscription->handle.get(), wait.count());
        status != NATS_OK) {
        if (status != NATS_TIMEOUT)
            std::this_thread::sleep_for(wait); // or the caller would spin
        return std::nullopt;
    }
    const Owned<natsMsg> owned(message, natsMsg_Destroy);
    Message taken{bytesIn(message), 0, natsMsg_GetReply(message)};
    if (jsMsgMetaData* facts = nullptr;
        taken.replyTo.startsWith("$JS.") && natsMsg_GetMetaData(&facts, message) == NATS_OK) {
        taken.sequence = facts->Sequence.Stream;
        jsMsgMetaData_Destroy(facts);
    }
    return taken;
}

Result<std::unique_ptr<Broker>> Broker::connect(const Address& address) {
    RETURN_IF_FAILED(address.check());
    const auto options = optionsFor(address);
    RETURN_IF_FAILED(options);
    natsConnection* handle = nullptr;
    natsStatus status = natsConnection_Connect(&handle, options->get());
    if (status == NATS_CONNECTION_AUTH_FAILED ||
        (status != NATS_OK && causeOf(status).contains("Authorization")))
        return fail(
            Text::tr("%1 refuses this token, or these credentials.").arg(address.shownUrl()));
    if (status == NATS_NO_SERVER || status == NATS_TIMEOUT)
        return fail(
            Text::tr("No server answers at %1. Is the exercise shared, and beyond its own machine?")
                .arg(address.shownUrl()));
    if (status != NATS_OK)
        return fail(Text::tr("%1 cannot be reached: %2.").arg(address.shownUrl(), causeOf(status)));

    auto connection = std::make_shared<Connection>(Connection{
        {handle, natsConnection_Destroy}, {nullptr, jsCtx_Destroy}, address.exercise.toUtf8()});
    jsOptions streamOptions;
    jsOptions_Init(&streamOptions);
    streamOptions.Wait = usualWaitMs;
    jsCtx* streams = nullptr;
    if (status = natsConnection_JetStream(&streams, handle, &streamOptions); status != NATS_OK)
        return failWith(status);
    connection->streams.reset(streams);
    if (lacksJetStream(streams))
        return fail(Text::tr("%1 runs without JetStream, is cut off from the servers that have it, "
                             "or allows none to this account.")
                        .arg(address.shownUrl()));
    return std::make_unique<Broker>(connection);
}

bool Broker::isConnected() const {
    return natsConnection_Status(m_connection->handle.get()) == NATS_CONN_STATUS_CONNECTED;
}

bool Broker::isClosed() const {
    return natsConnection_IsClosed(m_connection->handle.get());
}

std::uint64_t Broker::reconnections() const {
    return m_connection->bytesAndReconnections().second;
}

std::uint64_t Broker::bytesReceived() const {
    return m_connection->bytesAndReconnections().first;
}

Result<> Broker::createStreams() const {
    const QDeadlineTimer waitForPeers(peerWaitMs); // a new cluster answers before it is whole
    for (const auto& [kind, topic] : {std::pair("log", "log"), {"parts", "parts.>"}}) {
        const QByteArray name = m_connection->stream(kind);
        const QByteArray subject = m_connection->subject(topic);
        const char* subjects = subject.constData();
        jsStreamConfig config;
        jsStreamConfig_Init(&config);
        config.Name = name.constData();
        config.Subjects = &subjects;
        config.SubjectsLen = 1;
        config.MaxMsgsPerSubject = subject.endsWith('>') ? 1 : -1;
        RETURN_IF_FAILED(addStream(m_connection->streams.get(), config, waitForPeers));
    }
    return {};
}

bool Broker::lacksStreams() const {
    jsStreamInfo* info = nullptr;
    jsErrCode code{};
    js_GetStreamInfo(&info, m_connection->streams.get(), m_connection->stream("parts"), nullptr,
                     &code);
    jsStreamInfo_Destroy(info);
    return code == JSStreamNotFoundErr;
}

Result<Broker::Extent> Broker::extentOfLog() const {
    jsStreamInfo* info = nullptr;
    if (const natsStatus status = js_GetStreamInfo(&info, m_connection->streams.get(),
                                                   m_connection->stream("log"), nullptr, nullptr);
        status != NATS_OK)
        return failWith(status);
    const Owned<jsStreamInfo> owned(info, jsStreamInfo_Destroy);
    return Extent{.first = info->State.FirstSeq,
                  .last = info->State.LastSeq,
                  .isOnCluster = info->Cluster && qstrlen(info->Cluster->Name) > 0,
                  .hasCopies = info->Config->Replicas > 1};
}

Result<QByteArray> Broker::entryAt(Sequence sequence) const {
    natsMsg* message = nullptr;
    const natsStatus status = js_GetMsg(&message, m_connection->streams.get(),
                                        m_connection->stream("log"), sequence, nullptr, nullptr);
    return takeStored(status, message);
}

Result<std::optional<Broker::Sequence>> Broker::append(const QByteArray& bytes,
                                                       Sequence last) const {
    jsPubOptions options;
    jsPubOptions_Init(&options);
    options.ExpectLastSeq = last;
    options.ExpectNoMessage = last == 0;
    jsPubAck* receipt = nullptr;
    jsErrCode code{};
    const natsStatus status =
        js_Publish(&receipt, m_connection->streams.get(), m_connection->subject("log"),
                   bytes.constData(), lengthOf(bytes), &options, &code);
    const Owned<jsPubAck> owned(receipt, jsPubAck_Destroy);
    if (code == JSStreamWrongLastSequenceErr)
        return std::nullopt;
    if (status != NATS_OK)
        return failWith(status);
    return receipt->Sequence;
}

Result<Broker::Inbox> Broker::followLog(Sequence first) const {
    const QByteArray stream = m_connection->stream("log");
    jsSubOptions options;
    jsSubOptions_Init(&options);
    options.Stream = stream.constData();
    // Not the library's ordered consumer: it remakes itself on a thread that races with its end.
    options.Config.AckPolicy = js_AckNone;
    options.Config.MaxDeliver = 1;
    options.Config.FlowControl = true;
    options.Config.Heartbeat = std::chrono::nanoseconds(std::chrono::seconds(5)).count();
    options.Config.MemoryStorage = true;
    options.Config.Replicas = 1;
    options.Config.DeliverPolicy = js_DeliverByStartSequence;
    options.Config.OptStartSeq = first;
    natsSubscription* handle = nullptr;
    if (const natsStatus status =
            js_SubscribeSync(&handle, m_connection->streams.get(), m_connection->subject("log"),
                             nullptr, &options, nullptr);
        status != NATS_OK)
        return failWith(status);
    return Connection::inboxOf(m_connection, handle);
}

Result<> Broker::store(const QByteArray& name, const QByteArray& bytes) const {
    jsPubOptions options;
    jsPubOptions_Init(&options);
    options.MaxWait = partWaitMs;
    const natsStatus status =
        js_Publish(nullptr, m_connection->streams.get(), m_connection->subject("parts." + name),
                   bytes.constData(), lengthOf(bytes), &options, nullptr);
    return status == NATS_OK ? Result<>() : failWith(status);
}

Result<QByteArray> Broker::stored(const QByteArray& name) const {
    natsMsg* message = nullptr;
    const natsStatus status =
        js_GetLastMsg(&message, m_connection->streams.get(), m_connection->stream("parts"),
                      m_connection->subject("parts." + name), nullptr, nullptr);
    return takeStored(status, message);
}

Result<Broker::Inbox> Broker::listen(const QByteArray& topic) const {
    natsSubscription* handle = nullptr;
    if (const natsStatus status = natsConnection_SubscribeSync(&handle, m_connection->handle.get(),
                                                               m_connection->subject(topic));
        status != NATS_OK)
        return failWith(status);
    return Connection::inboxOf(m_connection, handle);
}

void Broker::tell(const QByteArray& topic, const QByteArray& bytes) const {
    if (isConnected()) // or it would be kept, and be stale when it arrived
        natsConnection_Publish(m_connection->handle.get(), m_connection->subject(topic),
                               bytes.constData(), lengthOf(bytes));
}

Result<QByteArray> Broker::ask(const QByteArray& topic, const QByteArray& bytes, Wait wait) const {
    natsMsg* message = nullptr;
    const natsStatus status =
        natsConnection_Request(&message, m_connection->handle.get(), m_connection->subject(topic),
                               bytes.constData(), lengthOf(bytes), wait.count());
    const Owned<natsMsg> owned(message, natsMsg_Destroy);
    if (status == NATS_TIMEOUT)
        return QByteArray();
    if (status != NATS_OK)
        return fail(Text::tr("The host does not answer."));
    return bytesIn(message);
}

void Broker::answer(const Message& question, const QByteArray& bytes) const {
    if (question.replyTo.startsWith("_INBOX."))
        natsConnection_Publish(m_connection->handle.get(), question.replyTo, bytes.constData(),
                               lengthOf(bytes));
}

} // namespace terrastage
