#include "core/stations/Station.h"

#include "core/scenario/tables/ScenarioRows.h"
#include "core/sharing/PatchExchange.h"
#include "core/stations/log/Offer.h"

namespace terrastage {

namespace {

LogLink::MakeOffer offerMakerFor(const Station::Parts& parts, const Scenario& scenario) {
    if (!parts.isHost)
        return {};
    Scenario bare(scenario.base, scenario.system);
    bare.membership = {scenario.membership.exercise};
    return [&parts, bare](const Progress& progress) {
        return Offer::make(*parts.broker, bare, parts.address.token, progress);
    };
}

std::optional<QString> takeAddedBy(const Edit& edit, const Scenario& scenario) {
    if (!edit.takes || edit.takes->empty() || edit.takes->back().isClosed ||
        scenario.findTake(edit.takes->back().name))
        return std::nullopt;
    return edit.takes->back().name;
}

} // namespace

Result<std::shared_ptr<Station>> Station::open(Parts parts, const Scenario& scenario) {
    auto presences = parts.broker->listen("roll");
    RETURN_IF_FAILED(presences);
    std::optional<Broker::Inbox> questions;
    if (parts.isHost)
        RETURN_IF_FAILED(parts.broker->listen("ground").map(
            [&](const Broker::Inbox& inbox) { questions = inbox; }));
    return std::make_shared<Station>(std::move(parts), std::move(*presences), std::move(questions),
                                     scenario);
}

Station::Station(Parts parts, Broker::Inbox presences, std::optional<Broker::Inbox> questions,
                 const Scenario& scenario)
    : m_parts(std::move(parts)), m_presences(*m_parts.broker, std::move(presences),
                                             {.station = m_parts.journal->station(),
                                              .name = m_parts.name,
                                              .isHost = isHost(),
                                              .term = isHost() ? 1 : 0}),
      m_auditor(*m_parts.broker, std::move(questions), m_presences, m_outbox),
      m_link(*m_parts.broker, scenario, std::move(m_parts.journal), m_parts.name,
             offerMakerFor(m_parts, scenario), m_outbox) {}

void Station::attach(Session& session) {
    m_edits = QObject::connect(&session, &Session::edited, [this, &session](const Edit& inverse) {
        send(inverse, session.stored());
    });
}

void Station::serve(Session& session) {
    std::optional<QString> newTake;
    const auto news = session.isInGesture() ? std::nullopt : m_link.pullIncoming(session.stored());
    if (news && (!news->edit.isEmpty() || news->head != session.stored().membership.head)) {
        count(news->edit);
        newTake = takeAddedBy(news->edit, session.stored());
        session.applyRemote(news->edit, {session.stored().membership.exercise, news->head});
    }
    if (const WorldPointer repaired = m_auditor.takeRepaired())
        session.borrowFrom(repaired);
    keepTime(session, newTake);
    m_auditor.show(session.world(),
                   news && news->isAll && session.isWorldCurrent() ? news->head : 0);
    m_outbox.deliverTo(session);
}

void Station::keepTime(Session& session, const std::optional<QString>& newTake) {
    constexpr double slackS = 0.08;
    const auto leader = m_presences.leader();
    session.setLeading(!leader || leads());
    ClockState own = session.clockState();
    if (leads() && newTake) { // another station has fired an event, or heard DIS
        own.take = *newTake;
        session.setClockState(own);
    } else if (!leads() && follows && leader) {
        ClockState led = leader->clockState;
        if (!session.stored().findTake(led.take))
            led.take = own.take; // the log has yet to bring it
        if (!own.agreesWith(led, slackS))
            session.setClockState(led);
    }
    m_presences.setOwn(m_link.state().position, session.clockState());
}

bool Station::leads() const {
    const auto leader = m_presences.leader();
    return leader && leader->station == m_presences.stations().front().station;
}

void Station::send(const Edit& inverse, const Scenario& scenario) {
    m_link.change(rowChangesOfEdit(inverse, scenario));
}

Result<> Station::waitUntilSettled(const Progress& progress) const {
    using namespace std::chrono_literals;
    QDeadlineTimer patience(20s);
    for (std::uint64_t position = 0;; std::this_thread::sleep_for(2ms)) {
        const LogLink::State now = state();
        if (now.isSettled() && now.isOffered && now.hasCaughtUp)
            return {};
        if (now.isSettled() && !now.hasCaughtUp)
            return fail(Text::tr("This scenario holds entries of the log that the server lacks, "
                                 "and no copy of them. Join with a new file, or share a copy of "
                                 "this one as a new exercise."));
        if (std::exchange(position, now.position) != now.position || now.isOnline ||
            now.trouble.isEmpty())
            patience.setRemainingTime(20s);
        if (now.hasEnded || patience.hasExpired())
            return fail(now.trouble);
        RETURN_IF_FAILED(
            progress.report(static_cast<double>(now.position) / static_cast<double>(now.last + 1)));
    }
}

void Station::count(const Edit& news) {
    m_eventsReceived += std::ranges::count_if(
        news.events, [](const auto& entry) { return entry.second.has_value(); });
}

void Station::update(Scenario& scenario) {
    if (auto news = m_link.pullIncoming(scenario)) {
        count(news->edit);
        swapEdit(scenario, news->edit);
        scenario.membership.head = news->head;
    }
}

Result<WorldPointer> Station::fetchFoldedWorld(const Scenario& scenario,
                                               const Progress& progress) const {
    return GroundServer::askFolded(*m_parts.broker, progress)
        .and_then([&](const QByteArray& bytes) -> Result<WorldPointer> {
            const auto patch = unpackPatch(bytes, scenario.lattice());
            if (!patch)
                return fail(Text::tr("The host's ground did not arrive whole."));
            return World::ofFoldedGround(scenario, patch);
        });
}

} // namespace terrastage
