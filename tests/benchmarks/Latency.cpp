#include "tests/benchmarks/Latency.h"

#include "core/statistics/Distributions.h"

#include <QScreen>
#include <QtTest/qtest_widgets.h>

namespace terrastage {

namespace {

using Pixels = std::vector<std::array<std::uint8_t, 4>>;

Pixels pixelsOf(LiveView& view) {
    const QImage shown = view.screen()->grabWindow(view.winId()).toImage();
    Pixels pixels(static_cast<std::size_t>(shown.width()) * shown.height());
    std::memcpy(pixels.data(), shown.constBits(), shown.sizeInBytes());
    return pixels;
}

int countDiffering(const Pixels& one, const Pixels& other) {
    return std::transform_reduce(
        one.begin(), one.end(), other.begin(), 0, std::plus(),
        [](const auto& a, const auto& b) { return std::abs(a[1] - b[1]) > 8 ? 1 : 0; });
}

} // namespace

double dragLatencyMs(Sitting& sitting, QWidget& widget,
                     const std::function<QPointF(double)>& path) {
    constexpr int moves = 150;
    const auto pixelAt = [&](int move) {
        return widget.mapTo(&sitting.window, path(1.0 * move / moves)).toPoint();
    };
    QWindow* window = sitting.window.windowHandle();
    LiveView& view = sitting.window.viewport().live();
    QTest::mousePress(window, Qt::LeftButton, {}, pixelAt(0));
    runFor(std::chrono::milliseconds(100));

    QEventLoop loop;
    Stopwatch sinceMove;
    double waitMs = 0;
    std::vector<std::pair<double, Pixels>> frames;
    QObject::connect(&view, &LiveView::frameShown, &loop, [&] {
        waitMs += sinceMove.lapMs();
        frames.emplace_back(waitMs, pixelsOf(view));
        sinceMove.lapMs(); // looking at the screen is no part of the wait

        if (view.isAtRest() && sitting.editor.document.isWorldCurrent())
            loop.quit();
    });
    std::vector<double> waitsMs;
    for (int move = 1; move <= moves; ++move) {
        const Pixels before = pixelsOf(view);
        frames.clear();
        sinceMove.lapMs();
        waitMs = 0;
        QTimer::singleShot(0, &loop, [&] { QTest::mouseMove(window, pixelAt(move)); });
        loop.exec();
        const Pixels& after = frames.back().second;
        const int changed = countDiffering(before, after);

        waitsMs.push_back(std::ranges::find_if(frames, [&](const auto& frame) {
                              return 10 * countDiffering(frame.second, after) <= changed;
                          })->first);
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, pixelAt(moves));
    std::ranges::sort(waitsMs);
    return percentileOf(waitsMs, 95);
}

} // namespace terrastage
