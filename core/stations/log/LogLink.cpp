#include "core/stations/log/LogLink.h"

#include "core/stations/log/Offer.h"

#include <QRandomGenerator>

namespace terrastage {

using namespace std::chrono_literals;

LogLink::LogLink(const Broker& broker, const Scenario& scenario, std::unique_ptr<Journal> journal,
                 const QString& author, MakeOffer offer, Outbox& outbox)
    : m_broker(broker), m_exercise(scenario.membership.exercise), m_journal(std::move(journal)),
      m_makeOffer(std::move(offer)), m_outbox(outbox),
      m_replica(scenario, m_journal->station(), author) {
    m_journal->replayInto(m_replica);
    m_replica.takeRemarks(); // they were made at the time
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

LogLink::State LogLink::state() const {
    const std::scoped_lock lock(m_mutex);
    State state = m_shared;
    state.unsent = m_replica.unsent();
    state.head = m_replica.head();
    state.hasCaughtUp = m_replica.hasCaughtUp();
    return state;
}

void LogLink::change(RowChanges changes) {
    const std::scoped_lock lock(m_mutex);
    m_replica.change(std::move(changes));
}

std::optional<LogLink::News> LogLink::pullIncoming(const Scenario& scenario) {
    const std::scoped_lock lock(m_mutex);
    auto edit = m_replica.pullIncoming(scenario);
    if (const QStringList remarks = m_replica.takeRemarks(); !remarks.isEmpty())
        m_outbox.post({summaryOf(remarks)});
    if (!edit)
        return std::nullopt;
    return News{std::move(*edit), m_replica.head(), m_replica.unsent() == 0};
}

void LogLink::publishState(bool isOnline) {
    const bool wasOnline = std::exchange(m_state.isOnline, isOnline);
    if (wasOnline && !isOnline && !m_state.hasEnded)
        m_outbox.post(
            {Text::tr("The exercise's server cannot be reached. Work goes on here, and is "
                      "sent when it is back.")});
    if (isOnline && !wasOnline && !std::exchange(m_state.trouble, {}).isEmpty() &&
        m_state.isOffered)
        m_outbox.post({Text::tr("The exercise's server can be reached again."), false});
    m_state.isCaughtUp = isOnline && m_isChecked && m_state.position >= m_state.last;
    const std::scoped_lock lock(m_mutex);
    m_shared = m_state;
}

void LogLink::run(const std::stop_token& stop) {
    const Progress progress([&stop](double) { return !stop.stop_requested(); });
    while (!stop.stop_requested() && !m_state.hasEnded) {
        const Result<> outcome = withinMemory([&] { return work(progress); });
        if (!outcome) {
            m_state.trouble = outcome.error().message;
            m_isChecked = false;
        }
        publishState(outcome.has_value());
        if (m_state.hasEnded)
            m_outbox.post({m_state.trouble + ' ' +
                           Text::tr("This station has left the exercise, and keeps its work.")});
        else if (!outcome)
            std::this_thread::sleep_for(150ms);
    }
    m_journal->sync();
    m_inbox.reset();
}

Result<> LogLink::work(const Progress& progress) {
    m_state.hasEnded = m_broker.isClosed();
    if (m_state.hasEnded)
        return fail(Text::tr("The server no longer takes this token."));
    if (!m_broker.isConnected())
        return fail(Text::tr("The server cannot be reached."));
    if (std::exchange(m_reconnections, m_broker.reconnections()) != m_reconnections)
        m_isChecked = false;
    if (!m_isChecked)
        RETURN_IF_FAILED(resume(progress));

    RETURN_IF_FAILED(read());
    RETURN_IF_FAILED(survey());
    if (!m_isChecked || m_state.position < m_state.last)
        return {};
    RETURN_IF_FAILED(write(progress));
    if (m_state.isOffered || !m_isChecked || m_state.position < m_state.last ||
        m_replica.steps().empty())
        return {};
    return m_makeOffer(progress).map([this] { m_state.isOffered = true; });
}

Result<> LogLink::checkOffer() {
    if (m_makeOffer)
        RETURN_IF_FAILED(m_broker.createStreams());
    const auto offer = Offer::read(m_broker);
    RETURN_IF_FAILED(offer);
    m_state.hasEnded = *offer && (*offer)->exercise != m_exercise;
    if (m_state.hasEnded)
        return fail(Text::tr("The server holds another exercise under this name."));
    if (!*offer && !m_makeOffer)
        return fail(Text::tr("The server has lost the exercise, and waits for its host."));
    m_state.isOffered = !m_makeOffer || (*offer && m_state.isOffered);
    return {};
}

Result<std::size_t> LogLink::stepsOnServer() const {
    const auto& steps = m_replica.steps();
    std::size_t held = 0;
    std::size_t most = steps.size();
    // The last is tried first, since it is nearly always there.
    for (std::size_t count = most; held < most; count = (held + most + 1) / 2) {
        const auto message = m_broker.entryAt(steps[count - 1].sequence);
        RETURN_IF_FAILED(message);
        if (EncodedEntry{*message}.hash() == steps[count - 1].hash)
            held = count;
        else
            most = count - 1;
    }
    return held;
}

Result<> LogLink::checkHead() {
    if (!m_hasCopies || !m_isChecked)
        return {};
    return stepsOnServer().map(
        [this](std::size_t held) { m_isChecked = held == m_replica.steps().size(); });
}

Result<> LogLink::restoreAttachments(const Progress& progress) const {
    for (const Replica::Step& step : m_replica.steps()) {
        Rows rows;
        qsizetype bytes = 0;
        for (const auto& [key, change] : step.changes)
            bytes +=
                (rows[key] = change.after).size() + std::ssize(key.table) + std::ssize(key.name);
        const QByteArray packedRows =
            bytes > EncodedEntry::maxInline / 2 ? packRows(rows) : QByteArray();
        if (packedRows.size() > EncodedEntry::maxInline &&
            !isStored(m_broker, shipmentOf(packedRows)).value_or(false))
            RETURN_IF_FAILED(sendShipment(m_broker, packedRows, progress));
    }
    return {};
}

Result<> LogLink::resume(const Progress& progress) {
    m_shipped = {};
    m_inbox.reset();
    RETURN_IF_FAILED(checkOffer());
    const auto held = stepsOnServer();
    RETURN_IF_FAILED(held);
    const auto extent = m_broker.extentOfLog();
    RETURN_IF_FAILED(extent);
    if (const std::size_t lost = m_replica.steps().size() - *held; lost > 0) {
        m_outbox.post({Text::tr("The server has lost entries of the log: %L1. They are put back "
                                "from this station's copy.")
                           .arg(lost)});
        const std::scoped_lock lock(m_mutex);
        m_replica.rewind(*held);
    }
    if (m_makeOffer)
        RETURN_IF_FAILED(restoreAttachments(progress));
    m_state.position = *held > 0 ? m_replica.steps().back().sequence
                                 : std::max<std::uint64_t>(extent->first, 1) - 1;
    m_state.last = extent->last;
    m_nextSurvey.setRemainingTime(1s);
    m_patience.setRemainingTime(3s);
    m_hasCopies = extent->hasCopies;
    if (m_makeOffer && extent->isOnCluster && !m_hasCopies &&
        !std::exchange(m_hasWarnedOfOneCopy, true))
        m_outbox.post({Text::tr("The cluster keeps only one copy of the exercise: fewer than three "
                                "of its servers were running when it was first shared.")});
    m_isChecked = true;
    return subscribe();
}

Result<> LogLink::subscribe() {
    // A cluster may put a subscription on a server that is down, and that takes seconds to show.
    constexpr std::uint64_t maxFetched = 200;
    const bool isIdle = m_state.position >= m_state.last && state().unsent == 0;
    if (m_inbox || (m_hasCopies && !isIdle && m_state.last <= m_state.position + maxFetched))
        return {};
    const auto inbox = m_broker.followLog(m_state.position + 1);
    if (inbox)
        m_inbox = *inbox;
    m_patience.setRemainingTime(3s);
    return inbox || m_hasCopies ? Result<>() : fail(inbox.error().message);
}

Result<std::optional<Broker::Message>> LogLink::fetchNext(Broker::Wait wait) const {
    const auto bytes = m_broker.entryAt(m_state.position + 1);
    RETURN_IF_FAILED(bytes);
    if (!bytes->isEmpty() || m_state.position < m_state.last)
        return Broker::Message{*bytes, m_state.position + 1};
    std::this_thread::sleep_for(wait);
    return std::nullopt;
}

Result<std::optional<Broker::Message>> LogLink::nextMessage(Broker::Wait wait) {
    auto next = m_inbox ? m_inbox->next(wait) : fetchNext(wait);
    if (!next || !*next)
        return next;
    const bool leavesGap = (*next)->sequence > m_state.position + 1;
    if (!leavesGap && (!m_hasCopies || previousOf(mapOf((*next)->bytes)) == m_replica.head()))
        return next;

    // One was lost on the way, or it or our head is of a copy that has parted from the leader's.
    RETURN_IF_FAILED(checkHead());
    if (m_isChecked && !m_inbox)
        return next;
    m_inbox.reset();
    m_invalidatedAt = m_state.position;
    return std::nullopt;
}

Result<> LogLink::read() {
    for (int count = 0; count < 1000; ++count) {
        const auto next = nextMessage(count == 0 ? 10ms : 0ms);
        RETURN_IF_FAILED(next);
        const std::optional<Broker::Message>& message = *next;
        if (!message)
            break;
        if (message->sequence <= m_state.position)
            continue;
        RETURN_IF_FAILED(take(*message));
        m_state.position = message->sequence;
        m_state.last = std::max(m_state.last, m_state.position);
        m_patience.setRemainingTime(3s);
    }
    Result<> kept = m_journal->flush();
    m_state.hasEnded = !kept;
    return kept;
}

Result<> LogLink::take(const Broker::Message& message) {
    EncodedEntry encoded{message.bytes};
    const QCborMap parsed = mapOf(message.bytes);
    const bool follows = previousOf(parsed) == m_replica.head();
    if (const Shipment shipment = follows ? attachmentOf(parsed) : Shipment(); shipment.size > 0) {
        const auto attachment = fetchShipment(shipment, storedPartsOf(m_broker, shipment));
        RETURN_IF_FAILED(attachment);
        // To pass over it would be to part from the stations that have it.
        if (attachment->isEmpty())
            return fail(Text::tr(
                "The server has lost part of the log. Have the host leave, and share again."));
        encoded.attachment = *attachment;
    }
    if (const auto entry = follows ? decodeEntry(parsed, encoded.attachment) : std::nullopt) {
        m_journal->append(message.sequence, encoded);
        const std::scoped_lock lock(m_mutex);
        m_replica.accept(message.sequence, encoded.hash(), *entry);
    } else if (message.sequence > m_lastPassedOver) {
        m_lastPassedOver = message.sequence;
        m_outbox.post({Text::tr("The log holds a message that is damaged, repeated or of another "
                                "exercise. Every station ignores it.")});
    }
    return {};
}

Result<> LogLink::survey() {
    if (m_state.position >= m_state.last)
        m_patience.setRemainingTime(3s);
    if (!m_nextSurvey.hasExpired())
        return {};
    m_nextSurvey.setRemainingTime(1s);
    m_journal->sync();
    const auto extent = m_broker.extentOfLog();
    RETURN_IF_FAILED(extent);
    m_state.last = extent->last;
    m_isChecked = m_isChecked && extent->last >= m_state.position && !m_patience.hasExpired();
    RETURN_IF_FAILED(checkHead());
    return m_isChecked && m_invalidatedAt != m_state.position ? subscribe() : Result<>();
}

Result<> LogLink::write(const Progress& progress) {
    std::unique_lock lock(m_mutex);
    const auto entry = m_replica.propose(QRandomGenerator::global()->generate64());
    lock.unlock();
    if (!entry) {
        m_shipped = {};
        return {};
    }

    const bool isShipped = entry->rows == m_shipped.first;
    const EncodedEntry encoded = encodeEntry(*entry, isShipped ? m_shipped.second : QByteArray());
    if (!isShipped && !encoded.attachment.isEmpty()) {
        RETURN_IF_FAILED(sendShipment(m_broker, encoded.attachment, progress));
        m_shipped = {entry->rows, encoded.attachment};
    }
    // An entry after a head that the leader lacks would hide that loss from us.
    RETURN_IF_FAILED(checkHead());
    if (!m_isChecked)
        return {};
    // Whether it was ours or another's that came first, it is now there to be read.
    return m_broker.append(encoded.message, m_state.position).map([this](const auto&) {
        m_state.last = m_state.position + 1;
    });
}

} // namespace terrastage
