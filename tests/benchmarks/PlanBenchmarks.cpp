#include "core/scenario/Chaining.h"
#include "editor/timeline/GraphView.h"
#include "tests/benchmarks/Sitting.h"

#include <QtWidgets>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// 100,000 rounds in 2,000 barrages and 50 chained phases, on 11 km of level ground.
Scenario firePlan() {
    Scenario scenario = terrainOf(360, 360, 30, [](const Vec2&) { return 100; });
    Dice dice(1);
    for (int number = 0; number < 2000; ++number) {
        const auto idOf = [](int index) { return "phase" + std::to_string(index); };
        const EventId id = idOf(number / 40);
        scenario.events.set(id, number < 40 ? phase(id, 10)
                                            : following(phase(id, 0), idOf(number / 40 - 1), 30));
        Event event = barrage("mission" + std::to_string(number), dice.below(240),
                              dice.inside({Vec2(500, 500), Vec2(10'000, 10'000)}), id);
        event.barrage = {50, Barrage::Pattern::Area, 60s, 100};
        scenario.events.set(event.id, event);
    }
    return scenario;
}

struct Planning : Sitting {
    Planning() : Sitting("author") {}

    void openFirePlan() {
        editor.document.replace(worldOf(firePlan()), true);
        const Vec2 place = editor.scenario().events.at("mission1000").position;
        editor.navigator.setCamera(
            Camera::lookingAt(withHeight(place - Vec2(0, 250), 220), withHeight(place, 100)));
        editor.transport.seek(Timetable(editor.scenario()).of("mission1000") + 30s);
        settle();
    }

    /// Zooms until boxes can be read, and opens one.
    void openInGraph(const EventId& phase) const {
        auto& graph = *window.findChild<GraphView*>();
        const auto where = [&] { return graph.pixelOf(phase); };
        while (graph.portOf(phase).x() - where().x() < 70) {
            QWheelEvent wheel(where(), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&graph, &wheel);
        }
        QMouseEvent click(QEvent::MouseButtonDblClick, where(), where(), Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&graph, &click);
    }

    /// The median step of a middle drag to and fro, with its painting.
    double panMs(const QString& name) {
        window.findChild<QDockWidget*>(name + "Dock")->raise();
        settle();
        QWidget& view = *window.findChild<QWidget*>(name);
        const auto send = [&](QEvent::Type type, double x) {
            QMouseEvent event(type, QPointF(x, 60), view.mapToGlobal(QPointF(x, 60)),
                              Qt::MiddleButton, Qt::MiddleButton, {});
            QApplication::sendEvent(&view, &event);
        };
        send(QEvent::MouseButtonPress, 600);
        int step = 0;
        const double ms = medianMs(201, [&] {
            send(QEvent::MouseMove, 600 - 5 * std::abs(++step % 80 - 40));
            QApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
        });
        send(QEvent::MouseButtonRelease, 600);
        return ms;
    }

    double frameMs() {
        const Time start = editor.transport.time();
        const auto [frames, seconds] = play(4s);
        editor.transport.seek(start);
        settle();
        return 1000 * seconds / static_cast<double>(frames.size());
    }
};

void planPanning(benchmark::State& state) {
    Scorecard card(state);
    Planning sitting;
    const std::array sampleMs{sitting.panMs("timeline"), sitting.panMs("graph")};
    sitting.openFirePlan();
    card.note("the sample's timeline: ms", sampleMs[0]);
    card.note("its graph: ms", sampleMs[1]);
    card.atMost("the timeline of 100,000 rounds, over the sample's",
                sitting.panMs("timeline") / sampleMs[0], 2);
    card.atMost("the graph, likewise", sitting.panMs("graph") / sampleMs[1], 2);
    sitting.openInGraph("phase5");
    card.atMost("zoomed in on an open phase", sitting.panMs("graph") / sampleMs[1], 2);
}

void planRevising(benchmark::State& state) {
    Scorecard card(state);
    Planning sitting;
    sitting.openFirePlan();
    Document& document = sitting.editor.document;
    const double frameMs = sitting.frameMs();
    card.note("a frame of that plan while it plays: ms", frameMs);

    // The phase that is in view, with the 24 after it.
    std::vector<double> movesMs;
    for (int round = 0; round < 7; ++round) {
        QEventLoop loop;
        QObject::connect(&sitting.editor.display, &Display::frameShown, &loop, [&] {
            if (document.isWorldCurrent())
                loop.quit();
        });
        Stopwatch watch;
        document.apply({},
                       TimeShift(document.scenario(), {"phase25"}).by(round % 2 == 0 ? 10s : -10s));
        loop.exec();
        movesMs.push_back(watch.lapMs());
        sitting.settle();
    }
    std::ranges::sort(movesMs);
    card.note("moving a phase, to the picture of that: ms", movesMs[3]);
    card.atMost("from moving a phase to the picture of that, in frames", movesMs[3] / frameMs, 5);

    auto& field = *sitting.window.findChild<QLineEdit*>("goTo");
    field.setFocus();
    double slowestMs = 0;
    for (const QChar letter : QString("mission 173")) {
        Stopwatch watch;
        QKeyEvent key(QEvent::KeyPress, letter.toUpper().unicode(), {}, letter);
        QApplication::sendEvent(&field, &key);
        QApplication::activePopupWidget()->repaint();
        slowestMs = std::max(slowestMs, watch.lapMs());
    }
    card.atMost("the slowest keystroke of a search, to its painted results, in frames",
                slowestMs / frameMs, 2);
}

TERRASTAGE_BENCHMARK(planPanning);
TERRASTAGE_BENCHMARK(planRevising);

} // namespace

} // namespace terrastage
