#include "core/stations/dis/Gateway.h"

#include "core/scenario/takes/Takes.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

enum Warning { Malformed, OtherExercise, OurNumbers, Lost, OffTerrain, OverLimits, Unsent };

dis::Id idOf(const Gateway::Settings& settings) {
    return {static_cast<std::uint16_t>(settings.site),
            static_cast<std::uint16_t>(settings.application), 0};
}

} // namespace

Result<std::unique_ptr<Gateway>> Gateway::open(const Settings& settings,
                                               const CoordinateSystem& system) {
    const auto geocentre = dis::Geocentre::of(system);
    RETURN_IF_FAILED(geocentre);
    auto gateway = std::make_unique<Gateway>(settings, *geocentre);
    if (!settings.sendTo.isEmpty()) {
        auto socket = UdpSocket::sendingTo(settings.sendTo);
        RETURN_IF_FAILED(socket);
        gateway->m_out = std::move(*socket);
    }
    if (!settings.listenOn.isEmpty()) {
        auto socket = UdpSocket::listeningOn(settings.listenOn);
        RETURN_IF_FAILED(socket);
        gateway->m_listener =
            std::make_unique<Listener>(std::move(*socket), settings.exercise, idOf(settings));
    }
    return gateway;
}

Gateway::Gateway(Settings settings, dis::Geocentre geocentre)
    : m_settings(std::move(settings)), m_geocentre(std::move(geocentre)),
      m_emitter(m_geocentre, idOf(m_settings)) {
    m_uptime.start();
}

Gateway::~Gateway() {
    static_cast<void>(send(m_emitter.leave()));
}

void Gateway::serve(Session& session) {
    if (m_listener && m_nextDrain.hasExpired() && !session.isInGesture()) {
        m_nextDrain.setRemainingTime(250ms);
        drain(session);
    }
    if (m_out && m_nextSending.hasExpired() && session.world()) {
        m_nextSending.setRemainingTime(50ms);
        const ClockState clockState = session.clockState();
        if (const Result<> sent = send(m_emitter.advance(
                *session.world(), {clockState.time, clockState.speed,
                                   1e-9 * static_cast<double>(m_uptime.nsecsElapsed())}));
            !sent)
            warnOnce(session, Unsent, sent.error().message);
    }
}

void Gateway::drain(Session& session) {
    if (!m_listener)
        return;
    if (m_recorder && !m_recorder->suits(session.stored(), session.clockState().take))
        m_recorder.reset();
    for (const Listener::Arrival& arrival : m_listener->take())
        record(arrival, session);
    flush(session);
    warnOfLosses(session);
}

void Gateway::record(const Listener::Arrival& arrival, Session& session) {
    ClockState clockState = session.clockState();
    if (const auto* order = std::get_if<dis::ClockOrder>(&arrival.pdu.body)) {
        m_emitter.noteOrder(order->runs);
        clockState.speed = order->runs ? 1 : 0;
        if (order->runs != (session.clockState().speed > 0))
            session.setClockState(clockState);
        return;
    }
    if (!m_recorder)
        m_recorder.emplace(
            session.stored(),
            session.isTakeOpen() ? clockState.take : unusedTakeName(session.stored()), m_geocentre);
    const std::chrono::duration<double> age = std::chrono::steady_clock::now() - arrival.wall;
    m_recorder->take(arrival.pdu, clockState.after(-age.count()).time, session.stored(),
                     session.world().get());
}

void Gateway::flush(Session& session) {
    const Edit edit = m_recorder ? m_recorder->flush(session.stored()) : Edit();
    if (edit.isEmpty())
        return;
    session.applyExternal(edit);
    if (ClockState clockState = session.clockState(); !session.isTakeOpen() && edit.takes) {
        clockState.take = m_recorder->takeName();
        session.setClockState(clockState);
        session.tell(
            {Text::tr("DIS traffic is recorded in the take \"%1\".").arg(clockState.take), false});
    }
}

void Gateway::warnOnce(Session& session, int kind, const QString& text) {
    if (m_warnings.insert(kind).second)
        session.tell({text});
}

void Gateway::warnOfLosses(Session& session) {
    const Listener::Counts counts = m_listener->counts();
    const dis::Tally tally = m_recorder ? m_recorder->tally() : dis::Tally();
    if (counts.malformed > 0)
        warnOnce(
            session, Malformed,
            Text::tr("Some datagrams are not whole PDUs of DIS 5, 6 or 7, and are passed over."));
    if (counts.ofOtherExercises > 0)
        warnOnce(
            session, OtherExercise,
            Text::tr("DIS of exercise %1 is passed over, since this gateway is in exercise %2.")
                .arg(counts.lastOtherExercise)
                .arg(m_settings.exercise));
    if (counts.ofOurNumbers > 0 && !m_out)
        warnOnce(session, OurNumbers,
                 Text::tr("DIS from site %1, application %2 is taken for this exercise's own, and "
                          "passed over.")
                     .arg(m_settings.site)
                     .arg(m_settings.application));
    if (counts.lost > 0)
        warnOnce(session, Lost,
                 Text::tr("DIS came faster than it was read, and some was lost. Raise the system's "
                          "net.core.rmem_max."));
    if (tally.offTerrain > 0)
        warnOnce(session, OffTerrain,
                 Text::tr("Some DIS traffic is off this terrain, and is passed over."));
    if (tally.overLimits > 0)
        warnOnce(session, OverLimits,
                 Text::tr("The take is full, or some DIS values are out of range. Start a new take "
                          "to record more."));
}

Result<> Gateway::send(std::vector<dis::Pdu> pdus) {
    for (dis::Pdu& pdu : pdus) {
        pdu.version = static_cast<std::uint8_t>(m_settings.version);
        pdu.exercise = static_cast<std::uint8_t>(m_settings.exercise);
        pdu.timestamp = dis::timestampOf(1e-3 * static_cast<double>(m_uptime.elapsed()));
        RETURN_IF_FAILED(m_out->send(dis::encode(pdu)));
        ++m_sent;
    }
    return {};
}

QString Gateway::report() const {
    QStringList sentences;
    if (m_out)
        sentences.append(Text::tr("PDUs sent: %L1.").arg(m_sent));
    if (m_listener)
        sentences.append(Text::tr("PDUs heard: %L1.").arg(m_listener->counts().pdus));
    if (m_recorder)
        sentences.append(describe(m_recorder->tally()));
    if (const std::int64_t lost = m_listener ? m_listener->counts().lost : 0; lost > 0)
        sentences.append(Text::tr("Lost: %L1.").arg(lost));
    return sentences.join(' ');
}

} // namespace terrastage
