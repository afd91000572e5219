#include "core/stations/Auditor.h"

#include "core/sharing/PatchExchange.h"

#include <QDeadlineTimer>

namespace terrastage {

using namespace std::chrono_literals;

Auditor::Auditor(const Broker& broker, std::optional<Broker::Inbox> questions,
                 PresenceList& presences, Outbox& outbox)
    : m_broker(broker), m_questions(std::move(questions)), m_presences(presences), m_outbox(outbox),
      m_thread([this](const std::stop_token& stop) { run(stop); }) {}

void Auditor::show(const WorldPointer& world, Hash head) {
    const std::scoped_lock lock(m_mutex);
    m_world = world;
    m_head = head;
}

WorldPointer Auditor::takeRepaired() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_repaired, nullptr);
}

void Auditor::run(const std::stop_token& stop) {
    const Progress progress([&stop](double) { return !stop.stop_requested(); });
    for (QDeadlineTimer nextAudit; !stop.stop_requested();) {
        const auto question = m_questions ? m_questions->next(50ms) : std::nullopt;
        std::this_thread::sleep_for(m_questions ? 0ms : 50ms);
        std::unique_lock lock(m_mutex);
        const WorldPointer world = m_world;
        const Hash head = m_head;
        lock.unlock();

        if (question)
            m_broker.answer(*question,
                            m_server.answer(question->bytes, world,
                                            m_presences.stations().front().clockState.time));
        if (!world || head == 0 || !nextAudit.hasExpired())
            continue;
        // A digest reads all the ground, so it may take a tenth of the time.
        Stopwatch watch;
        const auto marked = withinMemory([&]() -> Result<> {
            if (m_marked.lock() == world && head == m_mark.head)
                return {};
            RETURN_IF_FAILED(world->history().finalGround().digAhead(maxEvents, progress));
            watch = {}; // the views need that digging too
            return mark(*world, head, progress);
        });
        nextAudit.setRemainingTime(200 + std::lround(10 * watch.lapMs()));
        if (!marked)
            continue;
        m_marked = world;
        if (!m_questions)
            compare(*world, progress);
    }
}

Result<> Auditor::mark(const World& world, Hash head, const Progress& progress) {
    return world.digestAt(latestTime, progress).map([&](const QString& digest) {
        m_mark = {head, world.take() ? world.take()->name : noTake, digest};
        m_presences.setGround(m_mark);
    });
}

void Auditor::compare(const World& world, const Progress& progress) {
    const GroundMark hosts = m_presences.host().value_or(Presence()).ground;
    if (!m_mark.isComparableTo(hosts) || m_mark.digest == hosts.digest ||
        std::exchange(m_lastRepaired, m_mark) == m_mark)
        return;
    const auto repaired = repair(world, progress);
    const QString differs = Text::tr("This station's ground differs from the host's.") + ' ';
    m_outbox.post(
        {differs + (repaired ? Text::tr("It has taken the host's patches in place of its own.")
                             : repaired.error().message)});
    const std::scoped_lock lock(m_mutex);
    m_repaired = repaired.value_or(nullptr);
}

Result<WorldPointer> Auditor::repair(const World& world, const Progress& progress) const {
    constexpr qsizetype maxAtOnce = 5000; // the next comparison asks for more
    const auto index = GroundServer::askIndex(m_broker, progress);
    RETURN_IF_FAILED(index);
    const QStringList ids = patchesThatDiffer(world, *index).mid(0, maxAtOnce);
    if (m_presences.host().value_or(Presence()).ground.head != m_mark.head)
        return fail(Text::tr("It will be compared again after the present changes."));
    if (ids.isEmpty())
        return fail(Text::tr("No patch explains that. Are both the same version of TerraStage?"));
    return GroundServer::askPatches(m_broker, ids, progress)
        .and_then([&](const QByteArray& patches) {
            return World::withLoans(world.stored(), m_mark.take, loansFrom(patches, world),
                                    progress);
        });
}

} // namespace terrastage
