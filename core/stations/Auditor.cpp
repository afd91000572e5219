#include "core/stations/Auditor.h"

#include "core/sharing/PatchExchange.h"

#include <QDeadlineTimer>

namespace terrastage {

using namespace std::chrono_literals;

Auditor::Auditor(const Broker& broker, std::optional<Broker::Inbox> questions, Roll& roll,
                 Outbox& outbox)
    : m_broker(broker), m_questions(std::move(questions)), m_roll(roll), m_outbox(outbox),
      m_thread([this](const std::stop_token& stop) { run(stop); }) {}

void Auditor::show(const WorldPointer& world, Hash head) {
    const std::scoped_lock lock(m_mutex);
    m_world = world;
    m_head = head;
}

WorldPointer Auditor::takeMended() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_mended, nullptr);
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
            m_broker.answer(*question, m_desk.answer(question->bytes, world,
                                                     m_roll.stations().front().beat.time));
        if (!world || head == 0 || !nextAudit.hasExpired())
            continue;
        // A digest reads all the ground, so it may take a tenth of the time.
        Stopwatch watch;
        if (std::exchange(m_marked, world).lock() != world || head != m_mark.head)
            mark(*world, head);
        nextAudit.setRemainingTime(200 + std::lround(10 * watch.lapMs()));
        if (!m_questions)
            compare(*world, progress);
    }
}

void Auditor::mark(const World& world, Hash head) {
    m_mark = {head, world.take() ? world.take()->name : noTake, world.digestAt(latestTime)};
    m_roll.setGround(m_mark);
}

void Auditor::compare(const World& world, const Progress& progress) {
    const GroundMark hosts = m_roll.host().value_or(Presence()).ground;
    if (!m_mark.isComparableTo(hosts) || m_mark.digest == hosts.digest ||
        std::exchange(m_lastMended, m_mark) == m_mark)
        return;
    const auto mended = mend(world, progress);
    const QString differs = Text::tr("This station's ground differs from the host's.") + ' ';
    m_outbox.post(
        {differs + (mended ? Text::tr("It has taken the host's patches in place of its own.")
                           : mended.error().message)});
    const std::scoped_lock lock(m_mutex);
    m_mended = mended.value_or(nullptr);
}

Result<WorldPointer> Auditor::mend(const World& world, const Progress& progress) const {
    constexpr qsizetype mostAtOnce = 5000; // the next comparison asks for more
    const auto index = GroundDesk::askIndex(m_broker, progress);
    RETURN_IF_FAILED(index);
    const QStringList ids = patchesThatDiffer(world, *index).mid(0, mostAtOnce);
    if (m_roll.host().value_or(Presence()).ground.head != m_mark.head)
        return fail(Text::tr("It will be compared again after the present changes."));
    if (ids.isEmpty())
        return fail(Text::tr("No patch explains that. Are both the same version of TerraStage?"));
    return GroundDesk::askPatches(m_broker, ids, progress).and_then([&](const QByteArray& patches) {
        return World::withLoans(world.scenario(), m_mark.take, loansFrom(patches, world), progress);
    });
}

} // namespace terrastage
