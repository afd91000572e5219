#include "editor/stations/Sharing.h"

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
    : m_document(document), m_storage(storage), m_jobs(jobs), m_notices(notices) {
    m_ticks.setInterval(25ms);
    connect(&m_ticks, &QTimer::timeout, this, &Sharing::tick);
    connect(&transport, &Transport::anchorChanged, this, &Sharing::noticeOwnClock);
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
    m_jobs.run(
        Text::tr("Sharing"), work, [this, path, copy](const std::pair<Admitted, Edit>& outcome) {
            const Admitted& admitted = outcome.first;
            if (copy.first.base != scenario().base)
                return;
            const auto [edited, version] = m_document.copyForSaving();
            m_document.applyRemote(version == copy.second ? outcome.second
                                                          : differenceOf(edited, admitted.scenario),
                                   admitted.scenario.membership);
            setStation(admitted.station);
            // Edits made meanwhile go on top of what the exercise has.
            m_document.applyExternal(mergeChanges(copy.first, edited, scenario()).edit);
            tick();
            m_storage.save(path);
        });
}

void Sharing::join(const QString& path, const Address& address, const QString& name,
                   bool groundFirst) {
    const auto work = [=](const Progress& progress) -> Result<Joined> {
        auto admitted = joinExercise(path, address, name, progress.part(0, 0.5));
        RETURN_IF_FAILED(admitted);
        const auto kept = saveMerging(path, admitted->original, admitted->scenario,
                                      progress.part(0.5, 0.5), true);
        RETURN_IF_FAILED(kept);
        const QStringList& remarks = kept->remarks;
        if (kept->hasOthersChanges)
            admitted->station->send(differenceOf(kept->saved, admitted->scenario), kept->saved);
        if (const auto folded = groundFirst ? admitted->station->fetchFoldedWorld(
                                                  kept->saved, progress.part(0.5, 1))
                                            : fail({}))
            return Joined{admitted->station, *folded, true, remarks};
        return World::build(kept->saved, noTake, nullptr, progress.part(0.5, 1))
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
                       setStation(joined.station);
                       m_notices.warnOfSome(joined.remarks);
                   };
                   if (m_document.history().state() == asked)
                       replace();
                   else
                       Q_EMIT m_storage.unsavedWorkAtStake(replace);
               });
}

void Sharing::setStation(const std::shared_ptr<Station>& station) {
    m_station = station;
    m_storage.setInExercise(station != nullptr);
    m_document.setLeading(true);
    if (station) {
        station->attach(m_document);
        m_ticks.start();
    }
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
    setStation(nullptr);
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
        m_gateway->drain(m_document);
    m_gateway.reset();
    Q_EMIT changed();
}

void Sharing::tick() {
    if (m_isServing)
        return;
    const QScopedValueRollback serving(m_isServing, true);
    if (m_gateway)
        m_gateway->serve(m_document);
    const bool hasEnded = m_station && m_station->state().hasEnded;
    if (m_station)
        m_station->serve(m_document);
    if (hasEnded)
        setStation(nullptr);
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
    led.take = m_document.takeName();
    if (m_document.clockState().agreesWith(led, 0.5))
        return;
    setFollowing(false);
    m_notices.post(
        {Notice::Kind::Warning,
         Text::tr("This station now keeps its own time, apart from %1.").arg(leader->name),
         {{Text::tr("Follow again"), [this] { setFollowing(true); }}}});
}

} // namespace terrastage
