#include "core/statistics/FrameLog.h"

#include "core/basics/Numbers.h"

#include <numeric>

namespace terrastage {

FrameSummary summariseFrames(std::span<const FrameRecord> frames) {
    if (frames.empty())
        return {};
    const auto mean = [&](const auto& valueOf) {
        const auto add = [&](double sum, const FrameRecord& frame) {
            return sum + std::invoke(valueOf, frame);
        };
        return std::accumulate(frames.begin(), frames.end(), 0.0, add) /
               static_cast<double>(frames.size());
    };
    std::vector<double> slowestMs(frames.size());
    std::ranges::transform(frames, slowestMs.begin(), &FrameRecord::frameMs);
    std::ranges::sort(slowestMs, std::greater());
    slowestMs.resize((frames.size() + 99) / 100);
    return {.frames = frames.size(),
            .averageFps = 1000 / mean(&FrameRecord::frameMs),
            .lowOnePercentFps = 1000 * static_cast<double>(slowestMs.size()) /
                                std::reduce(slowestMs.begin(), slowestMs.end()),
            .maxMs = slowestMs.front(),
            .triangles = mean(&FrameRecord::triangles),
            .lodMs = mean(&FrameRecord::lodMs),
            .drawMs = mean(&FrameRecord::drawMs)};
}

QByteArray frameLogCsv(std::span<const FrameRecord> frames) {
    QString text =
        "Application,Frame,MsBetweenPresents,ScenarioTime,RoamMs,LoopMs,PagesMs,DrawMs,Triangles\n";
    int number = 0;
    for (const FrameRecord& frame : frames) {
        QStringList row{"terrastage", QString::number(number++)};
        for (const double value : {frame.frameMs, toSeconds(frame.scenarioTime), frame.roamMs,
                                   frame.loopMs, frame.pagesMs, frame.drawMs})
            row.append(formatFixed(value, 4));
        text += row.join(',') + ',' + QString::number(frame.triangles) + '\n';
    }
    return text.toUtf8();
}

} // namespace terrastage
