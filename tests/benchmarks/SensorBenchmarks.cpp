#include "core/files/package/ScenarioFile.h"
#include "core/world/Sample.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <sys/resource.h>

namespace terrastage {

namespace {

/// The sample, with a day camera and a thermal one on its observation post.
class SensorRange {
public:
    SensorRange() {
        Scenario sample = must(makeSample());
        const QString post = sample.sensors.front().camera;
        sample.sensors = {{"day", post}, {.name = "heat", .camera = post, .look = Look::Lwir}};
        must(createScenarioFile(folder / "sample.gpkg", sample));
    }

    QJsonObject inject(const QString& options) const {
        return QJsonDocument::fromJson(
                   runProgram(QStringList{"inject", folder / "sample.gpkg", "--json"} +
                              QProcess::splitCommand(options))
                       .output)
            .object();
    }

    /// The better of two turns each, unpaced, on the low flight past the barrage.
    std::vector<double> frameMsWith(const QStringList& choices) const {
        std::vector<double> best(choices.size(), HUGE_VAL);
        for (int turn = 0; turn < 2; ++turn)
            for (qsizetype index = 0; index < choices.size(); ++index)
                best[index] = std::min(
                    best[index],
                    1000 / inject(R"(--to emulator --lockstep --camera "Approach from the sea" )"
                                  "--time 40 --rate 15 --frames 150 --size 640x512 " +
                                  choices[index])["fps"]
                               .toDouble());
        return best;
    }

    Scratch folder;
};

double processorSOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

void sensorFrames(benchmark::State& state) {
    Scorecard card(state);
    const SensorRange range;
    const std::vector<double> ms =
        range.frameMsWith({"", "--look lwir", "--look mwir", "--truth " + range.folder / "truth"});
    card.note("a visible frame at 640 x 512: ms", ms[0]);
    card.atMost("in lwir, over that", ms[1] / ms[0], 1.3);
    card.atMost("in mwir, over that", ms[2] / ms[0], 1.3);
    card.atMost("with its truth, over that", ms[3] / ms[0], 1.5);
}

void sensorPaced(benchmark::State& state) {
    Scorecard card(state);
    const SensorRange range;
    for (const QString camera : {"Observation post", "Approach from the sea"}) {
        const QJsonObject facts = range.inject(
            QString(
                R"(--to emulator --sensor heat --camera "%1" --time 20 --frames 1400 --truth %2)")
                .arg(camera, range.folder / "truth"));
        card.atMost(qPrintable(camera + ": dropped of 1,400"), facts["dropped"].toDouble(), 0);
        card.atLeast("  frames with their truth",
                     static_cast<double>(QDir(range.folder / "truth").entryList({"*.tif"}).size()),
                     1400);
    }
}

void sensorPair(benchmark::State& state) {
    Scorecard card(state);
    const SensorRange range;
    const auto shareOn = [&](const QString& flight) {
        const auto processorSOf = [&](const QString& sensors) {
            const double beforeS = processorSOfChildren();
            range.inject("--lockstep --frames 1400 " + sensors + flight);
            return processorSOfChildren() - beforeS;
        };
        const QString day = "--sensor day --to emulator ";
        const QString heat = "--sensor heat --to emulator ";
        return processorSOf(day + heat) / (processorSOf(day) + processorSOf(heat));
    };
    card.atMost("one process over two, on the feed's low flight",
                shareOn(R"(--time 48 --camera "Approach from the sea")"), 0.8);
    card.note("the same from a post, before the cloud", shareOn("--time 20"));
}

TERRASTAGE_BENCHMARK(sensorFrames);
TERRASTAGE_BENCHMARK(sensorPaced);
TERRASTAGE_BENCHMARK(sensorPair);

} // namespace

} // namespace terrastage
