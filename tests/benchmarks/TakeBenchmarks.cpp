#include "core/files/package/ScenarioFile.h"
#include "core/scenario/Items.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "core/session/SessionFile.h"
#include "tests/benchmarks/Patrols.h"
#include "tests/benchmarks/Sitting.h"

#include <QFileInfo>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// A take in which a crater cuts the sample's convoy off, at a time of its own.
Result<Edit> cutOffConvoy(const Scenario& stored, const QString& name, double seconds) {
    return inTurn(stored, changeTake(stored, name, [](Take&) {}), [&](const Scenario& started) {
        const Entity& lead = stored.entities.at("truck1");
        return stageEvents(must(viewOf(started, name)),
                           {crater("cut", seconds, lead.route.front(), 9, 4)});
    });
}

/// The sample in the window, with two takes that have both been shown.
struct TwoTakes : Sitting {
    TwoTakes() : Sitting("instructor") {
        editor.transport.seek(40s);
        for (const auto& [name, seconds] : {std::pair("A", 2), {"B", 9}}) {
            editor.document.apply({}, cutOffConvoy(editor.document.stored(), name, seconds));
            editor.document.apply({}, closeTake(editor.document.stored(), name));
            editor.document.showTake(name);
            settle();
        }
    }

    /// From the exercise's 40th second, and at a fixed resolution.
    double playedFrameMs() {
        editor.transport.seek(40s);
        settle();
        const auto [frames, seconds] = play(4s);
        return 1000 * seconds / static_cast<double>(frames.size());
    }
};

void takesSwitching(benchmark::State& state) {
    Scorecard card(state);
    TwoTakes sitting;
    Document& document = sitting.editor.document;
    const double frameMs = sitting.playedFrameMs();
    std::vector<double> switchesMs;
    for (int round = 0; round < 9; ++round) {
        sitting.settle();
        const QString name = round % 2 == 0 ? "A" : "B";
        QEventLoop loop;
        QObject::connect(&sitting.editor.display, &Display::frameShown, &loop, [&] {
            if (document.world()->take()->name == name)
                loop.quit();
        });
        Stopwatch watch;
        document.showTake(name);
        loop.exec();
        switchesMs.push_back(watch.lapMs());
    }
    std::ranges::sort(switchesMs);
    card.note("a frame of the sample while it plays: ms", frameMs);
    card.atMost("from the click to the other take's frame, in those", switchesMs[4] / frameMs, 3);
}

void takesComparing(benchmark::State& state) {
    Scorecard card(state);
    TwoTakes sitting;
    const double plainMs = sitting.playedFrameMs();
    card.note("a frame of the sample while it plays: ms", plainMs);
    for (const bool wipes : {false, true}) {
        sitting.editor.comparing.change([&](Comparing::Settings& settings) {
            settings = {.other = sitting.editor.scenario().takes.front().identity(),
                        .wipes = wipes,
                        .showsCutAndFill = !wipes};
        });
        card.atMost(wipes ? "with a wipe, over that" : "with ghosts, cut and fill, over that",
                    sitting.playedFrameMs() / plainMs, 2.2);
    }
}

void takesBranching(benchmark::State& state) {
    Scorecard card(state);
    const Scenario stored = patrols();
    WorldPointer parent;
    const double freshMs = medianMs(1, [&] { parent = worldOf(stored); });
    const double branchMs = medianMs(3, [&] {
        Scenario branched = with(stored, must(branchTake(stored, "Run", 55min, "Branch")));
        branched = with(branched, must(stageEvents(must(viewOf(branched, "Branch")),
                                                   {crater("cut", 55 * 60 + 1, {3000, 3050})})));
        must(World::build(branched, "Branch", parent, {}, SimulationLimit::through(55min + 1s)));
    });
    card.note("an hour of 300 trucks afresh: ms", freshMs);
    card.atLeast("a branch at minute 55 with a new crater: times as fast", freshMs / branchMs, 30);
}

void takesInAFile(benchmark::State& state) {
    constexpr int takes = 50;
    Scorecard card(state);
    const Scratch folder;
    const QString path = folder / "a.gpkg";
    must(createScenarioFile(path, must(makeSample())));
    const qint64 firstBytes = QFileInfo(path).size();
    for (int number = 0; number < takes; ++number)
        must(editScenarioFile(path, [number](Session& session) {
            const Scenario& stored = session.stored();
            must(session.tryApply({}, moveItems(stored, {.entities = {"truck1"}}, {0.3, 0})));
            return session.tryApply(
                {}, must(cutOffConvoy(stored, QString::number(number), 1 + number * 0.2)));
        }));
    card.atMost("50 takes of the sample, with an edit before each: kB a take",
                static_cast<double>(QFileInfo(path).size() - firstBytes) / 1000 / takes, 100);
}

TERRASTAGE_BENCHMARK(takesSwitching);
TERRASTAGE_BENCHMARK(takesComparing);
TERRASTAGE_BENCHMARK(takesBranching);
TERRASTAGE_BENCHMARK(takesInAFile);

} // namespace

} // namespace terrastage
