#include "tests/benchmarks/Latency.h"

#include "core/statistics/Distributions.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QtTest/qtest_widgets.h>

namespace terrastage {

namespace {

using Pixels = std::vector<std::array<std::uint8_t, 4>>;

Pixels pixelsOf(LiveView& view) {
    Pixels pixels(static_cast<std::size_t>(view.width()) * view.height());
    view.makeCurrent();
    view.context()->functions()->glReadPixels(0, 0, view.width(), view.height(), GL_RGBA,
                                              GL_UNSIGNED_BYTE, pixels.data());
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
    QElapsedTimer sinceMove;
    std::vector<std::pair<double, Pixels>> frames;
    QObject::connect(&view, &LiveView::frameShown, &loop, [&] {
        const double waitMs = static_cast<double>(sinceMove.nsecsElapsed()) / 1e6;
        frames.emplace_back(waitMs, pixelsOf(view));
        if (view.isAtRest())
            loop.quit();
    });
    std::vector<double> waitsMs;
    for (int move = 1; move <= moves; ++move) {
        const Pixels before = pixelsOf(view);
        frames.clear();
        sinceMove.start();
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
