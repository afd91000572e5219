#include "core/world/ForwardPass.h"

#include "core/actors/ActorSimulation.h"
#include "core/history/HistoryWriter.h"

namespace terrastage {

namespace {

class Runner {
public:
    Runner(const ForwardPass& pass, Outcome& outcome)
        : m_pass(pass), m_outcome(outcome), m_eventQueue(pass.scenario, pass.take, outcome.derived),
          m_actors(pass.scenario, pass.take, pass.materials, m_eventQueue, pass.caches),
          m_writer(outcome.history), m_base(Ground(pass.scenario.base)) {}

    Result<ActorResults> run(const Progress& progress) && {
        constexpr int roundsPerReport = 64;
        const Progress overall([&](double) {
            return progress.report(m_eventQueue.shareDone() * m_actors.shareDone()).has_value();
        });
        resume();
        m_watch = {};
        // Each step of the actors comes after all events up to its time.
        std::optional<Time> step = m_actors.nextStep();
        for (std::int64_t round = 0; step || m_eventQueue.nextTime(); ++round) {
            if (round % roundsPerReport == 0)
                RETURN_IF_FAILED(overall.report(0));
            if (const auto entry = m_eventQueue.takeDue(step.value_or(Time::max()))) {
                const Change* change = index(*entry);
                if (step)
                    m_actors.witness(*entry, change);
            } else if (step) {
                RETURN_IF_FAILED(m_actors.step(*step, m_writer.groundAt(*step), overall));
                step = afterStep(*step);
            }
        }
        m_outcome.checkpoints.repeatsUntil = m_actors.repeatsUntil();
        m_outcome.history = std::move(m_writer).finish();
        m_outcome.firings = m_eventQueue.firings();
        m_outcome.schedule = std::move(m_eventQueue).finish();
        ActorResults results = std::move(m_actors).finish();
        results.pausedAt = m_pausedAt;
        return results;
    }

private:
    const Change* index(const Scheduled& entry) {
        const Event& event = *entry.event;
        if (isBlast(event.type) && isWater(event.position, *m_pass.materials, m_base))
            return nullptr;
        const auto earthwork = earthworkOf(event, *m_pass.materials, m_pass.scenario.settings.seed);
        return earthwork ? &m_writer.append(entry.time, event.id, *earthwork) : nullptr;
    }

    void resume() {
        if (!m_pass.earlier || !m_pass.earlier->outcome.checkpoints.last())
            return;
        const auto& [inputs, outcome, actors] = *m_pass.earlier;
        Time divergence = firstDivergence(inputs, outcome.derived,
                                          {m_pass.scenario, m_pass.take, *m_pass.materials});
        if (outcome.checkpoints.repeatsUntil != m_actors.repeatsUntil())
            divergence =
                std::min({divergence, outcome.checkpoints.repeatsUntil, m_actors.repeatsUntil()});
        m_outcome.checkpoints = outcome.checkpoints.before(divergence);
        const Checkpoint* checkpoint = m_outcome.checkpoints.last();
        if (!checkpoint)
            return;
        m_eventQueue.restore(outcome.derived, checkpoint->derivedEvents,
                             checkpoint->derivedFirings);
        m_actors.resume(*checkpoint, actors);
        // The writer gives back the very changes that the actors remember.
        while (const auto entry = m_eventQueue.takeDue(checkpoint->time()))
            m_actors.recall(*entry, index(*entry));
    }

    /// Gives the next step that is to be taken.
    std::optional<Time> afterStep(Time now) {
        constexpr int stepsPerCheckpoint = 300;
        const SimulationLimit& limit = m_pass.limit;
        const std::optional<Time> next = m_actors.nextStep();
        if (next && *next > limit.until && (m_spareMs += m_watch.lapMs()) >= limit.spareMs)
            m_pausedAt = now;
        if (++m_steps % stepsPerCheckpoint == 0 || !next || m_pausedAt ||
            (now < limit.focus && *next >= limit.focus))
            m_outcome.checkpoints.add(m_actors.checkpoint(), limit.focus);
        return m_pausedAt ? std::nullopt : next;
    }

    const ForwardPass& m_pass;
    Outcome& m_outcome;
    EventQueue m_eventQueue;
    ActorSimulation m_actors;
    HistoryWriter m_writer;
    GroundReader m_base;
    Stopwatch m_watch;
    double m_spareMs = 0;
    std::int64_t m_steps = 0;
    std::optional<Time> m_pausedAt;
};

} // namespace

bool isWater(const Vec2& place, const MaterialMap& materials, GroundReader& base) {
    return materials.hasWater() && materials.at(place, base.heightM(place)).finish == Finish::Water;
}

Result<ActorResults> ForwardPass::run(Outcome& outcome, const Progress& progress) const {
    return Runner(*this, outcome).run(progress);
}

} // namespace terrastage
