#include "core/world/ForwardPass.h"

#include "core/actors/ActorSimulation.h"
#include "core/actors/Visitors.h"
#include "core/history/HistoryWriter.h"

namespace terrastage {

namespace {

/// Adds the events' changes of the ground to a history.
class Indexer {
public:
    Indexer(const SimulationInputs& inputs, const History& previous)
        : writer(previous, inputs.periods.front().materials->first()), m_inputs(inputs),
          m_first(writer.groundAt({})) {}

    /// Null for an event that leaves the ground alone.
    const Change* index(const Scheduled& entry) {
        const Event& event = *entry.event;
        const MaterialMap& materials = *periodAt(m_inputs.periods, entry.time).materials;
        if (isBlast(event.type) && isWater(event.position, materials, m_first))
            return nullptr;
        const auto earthwork = earthworkOf(event, materials, m_inputs.scenario.settings.seed);
        return earthwork ? &writer.append(entry.time, event.id, *earthwork) : nullptr;
    }

    HistoryWriter writer;

private:
    const SimulationInputs& m_inputs;
    GroundReader m_first;
};

void finish(Outcome& outcome, Indexer&& indexer, EventQueue&& events) {
    outcome.history = std::move(indexer.writer).finish();
    outcome.firings = events.firings();
    outcome.schedule = std::move(events).finish();
}

class Runner {
public:
    Runner(const ForwardPass& pass, Outcome& outcome)
        : m_pass(pass), m_outcome(outcome),
          m_eventQueue(pass.inputs.scenario, pass.inputs.take, outcome.rounds, outcome.derived),
          m_visitors(visitorsOf(pass.inputs.scenario, pass.inputs.take)),
          m_actors(pass.inputs, m_visitors, m_eventQueue, pass.caches),
          m_indexer(pass.inputs, outcome.history) {}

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
                const Change* change = m_indexer.index(*entry);
                if (step)
                    m_actors.witness(*entry, change);
            } else if (step) {
                RETURN_IF_FAILED(m_actors.step(*step, m_indexer.writer.groundAt(*step), overall));
                step = afterStep(*step);
            }
        }
        m_outcome.checkpoints.repeatsUntil = m_actors.repeatsUntil();
        finish(m_outcome, std::move(m_indexer), std::move(m_eventQueue));
        ActorResults results = std::move(m_actors).finish();
        results.pausedAt = m_pausedAt;
        addVisitors(results, std::move(m_visitors));
        return results;
    }

private:
    void resume() {
        if (!m_pass.earlier || !m_pass.earlier->outcome.checkpoints.last())
            return;
        const auto& [inputs, outcome, actors] = *m_pass.earlier;
        Time divergence = firstDivergence(inputs, outcome.derived, m_pass.inputs);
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
            m_actors.recall(*entry, m_indexer.index(*entry));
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
    std::map<std::size_t, ActorRecord> m_visitors;
    ActorSimulation m_actors;
    Indexer m_indexer;
    Stopwatch m_watch;
    double m_spareMs = 0;
    std::int64_t m_steps = 0;
    std::optional<Time> m_pausedAt;
};

} // namespace

bool isWater(const Vec2& place, const MaterialMap& materials, GroundReader& first) {
    return materials.hasWater() &&
           materials.at(place, first.heightM(place)).finish == Finish::Water;
}

Result<ActorResults> ForwardPass::run(Outcome& outcome, const Progress& progress) const {
    return Runner(*this, outcome).run(progress);
}

Result<ActorResults> ForwardPass::replay(RecordedOutcome recorded, Outcome& outcome,
                                         const Progress& progress) const {
    EventQueue events(inputs.scenario, inputs.take, outcome.rounds, outcome.derived);
    events.restore(recorded.derived, recorded.derived.order.size(),
                   recorded.derived.firings.size());
    Indexer indexer(inputs, outcome.history);
    while (const auto entry = events.takeDue(Time::max())) {
        RETURN_IF_FAILED(progress.report(events.shareDone()));
        indexer.index(*entry);
    }
    finish(outcome, std::move(indexer), std::move(events));
    addVisitors(recorded.actors, visitorsOf(inputs.scenario, inputs.take));
    return std::move(recorded.actors);
}

} // namespace terrastage
