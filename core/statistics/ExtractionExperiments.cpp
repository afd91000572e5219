#include "core/statistics/ExtractionExperiments.h"

#include "core/history/Extraction.h"
#include "core/scenario/Edit.h"
#include "core/terrain/synthetic/Fractal.h"
#include "core/world/World.h"

namespace terrastage {

namespace {

constexpr double sideM = 1000;

/// Regions are strips from south to north. Craters lie in rows across them, each digging into the
/// one before and into fresh ground, so that only a row's first has a single predecessor.
Result<WorldPointer> stage(const std::shared_ptr<const BaseGround>& ground, int regions,
                           const std::vector<int>& rowLengths) {
    Scenario scenario(ground, {});
    const Vec2 corner = scenario.lattice().extent().min();
    Edit edit;
    for (int strip = 1; strip < regions; ++strip)
        edit.addRegion(scenario, {Shape::box({corner + Vec2(sideM * strip / regions, 0),
                                              corner + Vec2(sideM, sideM)}),
                                  scenario.materials.at(strip).name});
    for (int row = 0; const int length : rowLengths) {
        for (int step = 0; step < length; ++step)
            edit.put({.id = std::to_string(edit.events.size()),
                      .time = std::chrono::seconds(edit.events.size()),
                      .position = corner + Vec2(150 + 140 * (row % 5) + 30 * step, 60 + 97 * row),
                      .radiusM = 16,
                      .depthM = 4});
        ++row;
    }
    swapEdit(scenario, edit);
    return World::build(scenario);
}

/// The changes that fold, then the median times of replay, of both phases, and of the second alone.
Result<std::vector<double>> timeExtraction(const World& world) {
    constexpr int rounds = 201;
    const History& history = world.history();
    std::array<std::vector<double>, 3> timesMs;
    std::size_t steps = 0;
    for (int round = 0; round < rounds; ++round) {
        Stopwatch watch;
        const RegionalComplex replayed = replayHistory(history, latestTime, world.materials());
        timesMs[0].push_back(watch.lapMs());
        std::vector<RegionalComplex> folded = foldHistory(history, latestTime, world.materials());
        steps = folded.size() - 1;
        const double foldingMs = watch.lapMs();
        const RegionalComplex extracted = applySteps(std::move(folded));
        timesMs[2].push_back(watch.lapMs());
        timesMs[1].push_back(foldingMs + timesMs[2].back());
        if (round == 0 && digestOf(replayed, *world.scenario().base) !=
                              digestOf(extracted, *world.scenario().base))
            return fail(Text::tr("Replay and the DAG gave different ground."));
    }
    std::vector<double> figures{static_cast<double>(history.changes().size() - steps)};
    for (std::vector<double>& times : timesMs) {
        std::ranges::sort(times);
        figures.push_back(times[rounds / 2]);
    }
    return figures;
}

struct Trial {
    int value;
    int regions;
    std::vector<int> rowLengths;
};

Result<Findings> compare(const QString& column, Plot plot, const std::vector<Trial>& trials,
                         const Progress& progress) {
    const auto ground = makeFractalGround({.samples = 512, .cellM = sideM / 511});
    RETURN_IF_FAILED(ground);
    plot.yTitle = Text::tr("Extraction, ms");
    Findings findings{
        {column, "foldable", "replay_ms", "dag_ms", "folded_beforehand_ms"}, {}, plot};
    for (const Trial& trial : trials) {
        RETURN_IF_FAILED(progress.report(static_cast<double>(findings.rows.size()) /
                                         static_cast<double>(trials.size())));
        const auto figures =
            stage(*ground, trial.regions, trial.rowLengths).and_then([](const WorldPointer& world) {
                return timeExtraction(*world);
            });
        RETURN_IF_FAILED(figures);
        findings.addRow(QString::number(trial.value), *figures);
    }
    findings.plotColumn("replay_ms", Text::tr("Replay"));
    findings.plotColumn("dag_ms", Text::tr("DAG"));
    findings.plotColumn("folded_beforehand_ms", Text::tr("DAG, folded beforehand"));
    const double replayMs = findings.meanOf("replay_ms");
    findings.notes << Text::tr("The DAG takes %L1 times as long as replay, or %L2 times where it "
                               "was folded beforehand.")
                          .arg(findings.meanOf("dag_ms") / replayMs, 0, 'f', 2)
                          .arg(findings.meanOf("folded_beforehand_ms") / replayMs, 0, 'f', 2);
    return findings;
}

} // namespace

Result<Findings> timeExtractionByRegions(const Progress& progress) {
    std::vector<Trial> trials;
    for (int regions = 1; regions <= 10; ++regions)
        trials.push_back({regions, regions, {3, 2}});
    return compare("regions",
                   {Text::tr("Extraction against regions, with 5 changes"), Text::tr("Regions")},
                   trials, progress);
}

Result<Findings> timeExtractionByChanges(const Progress& progress) {
    std::vector<Trial> trials;
    for (int rows = 1; rows <= 10; ++rows)
        trials.push_back({5 * rows, 6, std::vector(rows, 5)});
    return compare("changes",
                   {Text::tr("Extraction against changes, with 6 regions"), Text::tr("Changes")},
                   trials, progress);
}

} // namespace terrastage
