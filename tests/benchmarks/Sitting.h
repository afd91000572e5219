#pragma once

#include "core/effects/Effects.h"
#include "core/world/Sample.h"
#include "editor/window/MainWindow.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Fixtures.h"

#include <QAction>

namespace terrastage {

/// The sample in the real window.
struct Sitting {
    explicit Sitting(const QString& workspace) : window(editor, workspace) {
        must(editor.document.world()->effects().simulate({}, latestTime));
        window.resize(1366, 740);
        window.show();
        window.findChild<QAction*>("resetWorkspace")->trigger();
        runFor(std::chrono::seconds(3));
    }

    void settle() const {
        do
            runFor(std::chrono::milliseconds(20));
        while (!window.isAtRest());
    }

    /// The frames drawn meanwhile, and the seconds that they really took.
    std::pair<std::vector<FrameRecord>, double> play(std::chrono::milliseconds duration,
                                                     int direction = 1) {
        std::vector<FrameRecord> frames;
        const QObject listener;
        QObject::connect(&editor.display, &Display::frameShown, &listener,
                         [&](const FrameRecord& frame) { frames.push_back(frame); });
        Stopwatch watch;
        editor.transport.play(direction);
        runFor(duration);
        editor.transport.play(0);
        return {frames, watch.lapMs() / 1000};
    }

    Workbench editor{worldOf(must(makeSample()))};
    MainWindow window;
};

} // namespace terrastage
