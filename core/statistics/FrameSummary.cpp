#include "core/statistics/FrameSummary.h"

#include "core/basics/Result.h"

#include <algorithm>
#include <numeric>

namespace terrastage {

std::vector<Statistic> statistics() {
    using Of = FrameSummary;
    return {
        {"frames", &Of::frames, 0, false, Text::tr("Frames"),
         Text::tr("How many have a frame time")},
        {"average_fps", &Of::averageFps, 1, false, Text::tr("Average, fps"),
         Text::tr("The frames over their total time")},
        {"low_1pct_fps", &Of::lowFps, 1, false, Text::tr("1 % low, mean"),
         Text::tr(
             "The rate from the mean time of the slowest 1 % of frames, their count rounded up")},
        {"low_1pct_percentile_fps", &Of::lowAtPercentileFps, 1, false,
         Text::tr("1 % low, percentile"),
         Text::tr("The rate of the fastest frame among that slowest 1 %")},
        {"low_1pct_time_fps", &Of::lowByTimeFps, 1, false, Text::tr("1 % low, by time"),
         Text::tr("The rate of the frame at which the slowest frames have filled 1 % of the time")},
        {"median_ms", &Of::medianMs, 2, false, Text::tr("Median, ms"),
         Text::tr("The middle frame time, or the mean of the middle two")},
        {"max_ms", &Of::maxMs, 2, false, Text::tr("Slowest, ms"),
         Text::tr("The longest frame time")},
        {"triangles", &Of::triangles, 0, true, Text::tr("Triangles"),
         Text::tr("The mean number in view")},
        {"lod_ms", &Of::lodMs, 2, true, Text::tr("Detail, ms"),
         Text::tr("The mean time of ROAM, Loop and shading pages")},
        {"draw_ms", &Of::drawMs, 2, true, Text::tr("Drawing, ms"),
         Text::tr("The mean time from uploading the mesh until the picture is finished, effects "
                  "included")},
        {"scale", &Of::scale, 2, true, Text::tr("Scale"),
         Text::tr("The mean share of its width at which the picture was drawn")},
        {"effects_scale", &Of::effectsScale, 2, true, Text::tr("Effects' scale"),
         Text::tr("The mean share of their usual width at which smoke and clouds were drawn")},
        {"card_drops", &Of::cardDrops, 0, true, Text::tr("Card drops"),
         Text::tr("How many frames the feed dropped meanwhile")}};
}

std::vector<Statistic> repeatStatistics() {
    using Of = FrameSummary;
    return {{"repeats", &Of::repeats, 0, false, Text::tr("Repeats"),
             Text::tr("How often the flight was flown")},
            {"slowest_repeat_fps", &Of::slowestRepeatFps, 1, false, Text::tr("Slowest repeat"),
             Text::tr("The lowest of the repeats' average rates")},
            {"fastest_repeat_fps", &Of::fastestRepeatFps, 1, false, Text::tr("Fastest repeat"),
             Text::tr("The highest of the repeats' average rates")}};
}

void FrameTally::add(const FrameRecord& frame) {
    m_repeats.resize(std::max<std::size_t>(m_repeats.size(), frame.repeat + 1));
    ++m_repeats[frame.repeat].first;
    m_repeats[frame.repeat].second += frame.frameMs;
    m_framesMs.push_back(frame.frameMs);
    m_isSorted = false;
    m_sums.triangles += frame.triangles;
    m_sums.lodMs += frame.lodMs();
    m_sums.drawMs += frame.ms(Stage::Drawing) + frame.ms(Stage::Effects);
    m_sums.cardDrops += frame.cardDrops;
    m_sums.scale += frame.scale;
    m_sums.effectsScale += frame.effectsScale;
}

const std::vector<double>& FrameTally::sortedMs() {
    if (!std::exchange(m_isSorted, true))
        std::ranges::sort(m_framesMs);
    return m_framesMs;
}

FrameSummary FrameTally::summary() {
    const std::vector<double>& ms = sortedMs();
    const double totalMs = std::reduce(ms.begin(), ms.end());
    if (totalMs <= 0)
        return {};
    const auto count = static_cast<double>(ms.size());
    const auto slowest = std::span(ms).last((ms.size() + 99) / 100);
    auto filling = ms.rbegin();
    for (double filledMs = *filling; filledMs < totalMs / 100; filledMs += *filling)
        ++filling;
    const auto rateOf = [](double frameMs) { return frameMs > 0 ? 1000 / frameMs : 0; };
    std::vector<double> rates;
    for (const auto& [frames, spentMs] : m_repeats)
        if (frames > 0)
            rates.push_back(rateOf(spentMs / frames));
    return {.frames = count,
            .averageFps = rateOf(totalMs / count),
            .lowFps = rateOf(std::reduce(slowest.begin(), slowest.end()) /
                             static_cast<double>(slowest.size())),
            .lowAtPercentileFps = rateOf(slowest.front()),
            .lowByTimeFps = rateOf(*filling),
            .medianMs = (ms[(ms.size() - 1) / 2] + ms[ms.size() / 2]) / 2,
            .maxMs = ms.back(),
            .triangles = m_sums.triangles / count,
            .lodMs = m_sums.lodMs / count,
            .drawMs = m_sums.drawMs / count,
            .cardDrops = m_sums.cardDrops,
            .scale = m_sums.scale / count,
            .effectsScale = m_sums.effectsScale / count,
            .repeats = static_cast<double>(rates.size()),
            .slowestRepeatFps = std::ranges::min(rates),
            .fastestRepeatFps = std::ranges::max(rates)};
}

FrameSummary summariseFrames(std::span<const FrameRecord> frames) {
    FrameTally tally;
    for (const FrameRecord& frame : frames)
        tally.add(frame);
    return tally.summary();
}

} // namespace terrastage
