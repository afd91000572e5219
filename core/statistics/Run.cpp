#include "core/statistics/Run.h"

#include "core/basics/Result.h"

namespace terrastage {

std::vector<StageInfo> stages() {
    return {{Stage::History, "HistoryMs", Text::tr("History")},
            {Stage::Roam, "RoamMs", Text::tr("ROAM")},
            {Stage::Loop, "LoopMs", Text::tr("Loop")},
            {Stage::Pages, "PagesMs", Text::tr("Shading")},
            {Stage::Drawing, "DrawMs", Text::tr("Drawing")},
            {Stage::Effects, "EffectsMs", Text::tr("Effects")},
            {Stage::Window, "WindowMs", Text::tr("Window")},
            {Stage::ReadBack, "ReadBackMs", Text::tr("Read-back")},
            {Stage::Card, "CardMs", Text::tr("Card")}};
}

void Run::append(FrameRecord frame) {
    frame.wallS = (frames.empty() ? 0 : frames.back().wallS) + frame.frameMs / 1000;
    frames.push_back(frame);
}

void Run::appendRepeat(const Run& flight) {
    const int repeat = frames.empty() ? 0 : repeats();
    if (frames.empty())
        *this = flight.withoutFrames();
    for (FrameRecord frame : flight.frames) {
        frame.repeat = repeat;
        append(frame);
    }
}

void Run::noteSetting(const QString& setting, const QString& value) {
    settings +=
        (settings.isEmpty() ? "" : ", ") + setting + ' ' + QString(value).replace(", ", ",");
}

void Run::keepLatest(std::ptrdiff_t count) {
    if (std::ssize(frames) < 2 * count)
        return;
    firstNumber += frames.size() - count;
    frames.erase(frames.begin(), frames.end() - count);
}

void Run::describeAs(const Run& other) {
    std::tie(renderer, size, settings, ground) =
        std::tie(other.renderer, other.size, other.settings, other.ground);
}

} // namespace terrastage
