#include "editor/stations/Sharing.h"

#include "core/stations/KeptFile.h"

#include <QScopedValueRollback>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

struct Joined {
    std::shared_ptr<Station> station;
    WorldPointer world;
    bool isFolded;
    QStringList remarks;
};

} // namespace

Sharing::Sharing(Document& document, Transport& transport, Storage& storage, Jobs& jobs,
                 Notices& notices)
    : m_document(document), m_transport(transport), m_storage(storage), m_jobs(jobs),
      m_notices(notices) {
    m_ticks.setInterval(25ms);
    connect(&m_ticks, &QTimer::timeout, this, &Sharing::tick);
    connect(&transport, &Transport::anchorChanged, this, &Sharing::noticeOwnClock);
    connect(&document, &Document::edited, this, [this](const Edit& inverse) {
        if (m_station)
            m_station->send(inverse, scenario());
    });
    connect(&document, &Document::replaced, this, [this] {
        m_gateway.reset();
        leave();
    });
}

Sharing::~Sharing() {
    blockSignals(true);
    leave();
}

void Sharing::share(const ShareSettings& settings) {
    const auto copy = m_document.copyForSaving();
    const QString path = m_storage.path();
    const auto work = [path, settings, before = copy.first](const Progress& progress) {
        return shareExercise(path, before, settings, progress).map([&](const Admitted& admitted) {
            return std::pair(admitted, differenceOf(before, admitted.scenario));
        });
    };
    m_jobs.run(Text::tr("Sharing"), work,
               [this, path, copy](const std::pair<Admitted, Edit>& outcome) {
                   const Admitted& admitted = outcome.first;
                   if (copy.first.base != scenario().base)
                       return;
                   // Edits made meanwhile go to the station, which gives them back merged.
                   if (m_document.version() == copy.second) {
                       m_document.receive(outcome.second, admitted.scenario.membership);
                   } else {
                       const Scenario edited = m_document.copyForSaving().first;
                       m_document.receive(differenceOf(edited, admitted.scenario),
                                          admitted.scenario.membership);
                       admitted.station->carryOver(copy.first, edited);
                   }
                   attachStation(admitted.station);
                   tick();
                   m_storage.save(path);
               });
}

void Sharing::join(const QString& path, const Address& address, const QString& name,
                   bool groundFirst) {
    const auto work = [=](const Progress& progress) -> Result<Joined> {
        auto admitted = joinExercise(path, address, name, progress.part(0, 0.5));
        RETURN_IF_FAILED(admitted);
        QStringList remarks;
        HeadlessSession session(
            std::move(admitted->scenario), admitted->station.get(),
            [&](const Remark& remark) { remarks.append(remark.text); }, false);
        RETURN_IF_FAILED(KeptFile(path, *admitted->station, std::move(admitted->original))
                             .save(session, progress.part(0.5, 0.5)));
        if (const auto folded = groundFirst ? admitted->station->fetchFoldedWorld(
                                                  session.scenario(), progress.part(0.5, 1))
                                            : fail({}))
            return Joined{admitted->station, *folded, true, remarks};
        return World::build(session.scenario(), noTake, nullptr, progress.part(0.5, 1))
            .map([&](const WorldPointer& world) {
                return Joined{admitted->station, world, false, remarks};
            });
    };
    m_jobs.run(Text::tr("Joining"), work,
               [this, path, asked = m_document.history().state()](const Joined& joined) {
                   const auto replace = [this, path, joined] {
                       m_document.replace(joined.world, true);
                       m_storage.attach(path);
                       if (joined.isFolded)
                           m_document.borrowFrom(nullptr);
                       attachStation(joined.station);
                       m_notices.warnOfSome(joined.remarks);
                   };
                   if (m_document.history().state() == asked)
                       replace();
                   else
                       Q_EMIT m_storage.unsavedWorkAtStake(replace);
               });
}

void Sharing::attachStation(const std::shared_ptr<Station>& station) {
    m_station = station;
    m_ticks.start();
    Q_EMIT changed();
}

void Sharing::leave() {
    if (m_station) {
        const QDeadlineTimer grace(m_station->state().isOnline ? 1s : 0s);
        static_cast<void>(
            m_station->waitUntilSettled(Progress([&](double) { return !grace.hasExpired(); })));
        if (m_station->state().unsent > 0 && !signalsBlocked())
            m_notices.warn(Text::tr("Some changes have not reached the exercise. If they are "
                                    "saved, they are sent on joining again."));
    }
    m_station.reset();
    Q_EMIT changed();
}

void Sharing::setFollowing(bool follows) {
    if (m_station)
        m_station->follows = follows;
    Q_EMIT changed();
}

void Sharing::openGateway(const Gateway::Settings& settings) {
    m_gateway.reset();
    if (auto gateway = Gateway::open(settings, scenario().system); m_notices.succeeded(gateway))
        m_gateway = std::move(*gateway);
    m_ticks.start();
    Q_EMIT changed();
}

void Sharing::closeGateway() {
    if (m_gateway)
        m_gateway->drain(*this);
    m_gateway.reset();
    Q_EMIT changed();
}

void Sharing::tick() {
    if (m_isServing)
        return;
    const QScopedValueRollback serving(m_isServing, true);
    if (m_gateway)
        m_gateway->serve(*this);
    const bool hasEnded = m_station && m_station->state().hasEnded;
    if (m_station)
        m_station->serve(*this);
    if (hasEnded)
        m_station.reset();
    if (!m_station && !m_gateway)
        m_ticks.stop();
    if (m_nextReport.hasExpired() || hasEnded) {
        m_nextReport.setRemainingTime(500ms);
        Q_EMIT changed();
    }
}

void Sharing::noticeOwnClock() {
    const auto leader = m_station ? m_station->presences().leader() : std::nullopt;
    if (m_isServing || !leader || m_station->leads() || !m_station->follows)
        return;
    ClockState led = leader->clockState;
    led.take = clockState().take;
    if (clockState().agreesWith(led, 0.5))
        return;
    setFollowing(false);
    m_notices.post(
        {Notice::Kind::Warning,
         Text::tr("This station now keeps its own time, apart from %1.").arg(leader->name),
         {{Text::tr("Follow again"), [this] { setFollowing(true); }}}});
}

ClockState Sharing::clockState() const {
    const ClockAnchor& anchor = m_transport.anchor();
    return {anchor.at(std::chrono::steady_clock::now()), anchor.speed,
            m_document.take() ? m_document.take()->name : noTake};
}

void Sharing::setClockState(const ClockState& clockState) {
    const ClockState own = this->clockState();
    if (clockState.take != own.take)
        m_document.showTake(clockState.take);
    if (!own.agreesWith({clockState.time, clockState.speed, own.take}, 0.05))
        m_transport.follow(clockState.time, clockState.speed);
}

void Sharing::tell(const Remark& remark) {
    m_notices.post({remark.isWarning ? Notice::Kind::Warning : Notice::Kind::News, remark.text});
}

} // namespace terrastage
