#include "core/statistics/Distributions.h"

#include "core/basics/Maths.h"

namespace terrastage {

double percentileOf(std::span<const double> sorted, double percent) {
    const std::int64_t rank = ceilToInt(percent * static_cast<double>(sorted.size()) / 100);
    return sorted[std::clamp<std::int64_t>(rank, 1, std::ssize(sorted)) - 1];
}

double percentWithin(std::span<const double> sorted, double most) {
    return 100 * static_cast<double>(std::ranges::upper_bound(sorted, most) - sorted.begin()) /
           static_cast<double>(sorted.size());
}

QList<QPointF> histogramOf(std::span<const double> sorted, const Span& values, int widthPx) {
    const int bars = sorted.empty() ? 0 : std::max(1, widthPx / 8);
    QList<QPointF> outline;
    for (int bar = 0; bar < bars; ++bar) {
        const double from = mix(values.from, values.to, 1.0 * bar / bars);
        const double to = mix(values.from, values.to, (bar + 1.0) / bars);
        const double percent = percentWithin(sorted, to) - percentWithin(sorted, from);
        outline << QPointF(from, 0) << QPointF(from, percent) << QPointF(to, percent)
                << QPointF(to, 0);
    }
    return outline;
}

QList<QPointF> percentilesOf(std::span<const double> sorted, const Span& percents, int widthPx) {
    QList<QPointF> points;
    for (int pixel = 0; pixel <= widthPx && !sorted.empty(); ++pixel) {
        const double percent = mix(percents.from, percents.to, 1.0 * pixel / widthPx);
        points.emplaceBack(percent, percentileOf(sorted, percent));
    }
    return points;
}

} // namespace terrastage
