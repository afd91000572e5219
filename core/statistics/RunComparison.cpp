#include "core/statistics/RunComparison.h"

#include "core/statistics/FrameSummary.h"

#include <boost/math/distributions/students_t.hpp>

#include <numeric>

namespace terrastage {

namespace {

using Figures = Eigen::ArrayXd;
using StageTimes = Eigen::Array<float, static_cast<int>(Stage::Count), 1>;

constexpr int blocksInRun = 10;

/// The average rate first.
std::vector<Statistic> comparedStatistics() {
    std::vector<Statistic> compared = statistics();
    std::erase_if(compared,
                  [](const Statistic& one) { return one.value == &FrameSummary::frames; });
    return compared;
}

int partOf(double share, int parts) {
    return static_cast<int>(std::clamp(share * parts, 0.0, parts - 1.0));
}

double shareOfClock(const FrameRecord& frame, const Span& seconds) {
    return (toSeconds(frame.scenarioTime) - seconds.from) / seconds.length();
}

/// The span that both played, if it holds most frames of each.
std::optional<Span> sharedClockOf(const Run& base, const Run& run) {
    Span shared{0, HUGE_VAL};
    for (const Run* own : {&base, &run}) {
        const auto [first, last] = std::ranges::minmax(own->frames, {}, &FrameRecord::scenarioTime);
        shared = {std::max(shared.from, toSeconds(first.scenarioTime)),
                  std::min(shared.to, toSeconds(last.scenarioTime))};
    }
    const auto holdsMost = [&](const Run& own) {
        return 2 * std::ranges::count_if(own.frames,
                                         [&](const FrameRecord& frame) {
                                             return std::abs(shareOfClock(frame, shared) - 0.5) <=
                                                    0.5;
                                         }) >
               std::ssize(own.frames);
    };
    return shared.length() > 0 && holdsMost(base) && holdsMost(run) ? std::optional(shared)
                                                                    : std::nullopt;
}

std::size_t framesInRepeat(const Run& run) {
    return std::max<std::size_t>(1, run.frames.size() / run.repeats());
}

bool areSameFlight(const Run& base, const Run& run) {
    return base.ground != 0 && base.ground == run.ground &&
           std::ranges::equal(std::span(base.frames).first(framesInRepeat(base)),
                              std::span(run.frames).first(framesInRepeat(run)),
                              [](const FrameRecord& one, const FrameRecord& other) {
                                  return (one.camera.eye - other.camera.eye).norm() < 0.01;
                              });
}

/// A run's frames in units that can be left out in turn.
class Sample {
public:
    Sample(const Run& run, int units, const std::function<int(std::size_t frame)>& unitOf)
        : m_run(run), m_counts(units) {
        for (std::size_t frame = 0; frame < run.frames.size(); ++frame)
            ++m_counts.at(m_frames.emplace_back(frame, unitOf(frame)).second);
        std::ranges::sort(m_frames, {},
                          [&](const auto& one) { return run.frames[one.first].frameMs; });
    }

    static Sample byRepeats(const Run& run) {
        return {run, run.repeats(), [&](std::size_t frame) {
                    return std::min(run.frames[frame].repeat, run.repeats() - 1);
                }};
    }
    static Sample byClock(const Run& run, const Span& seconds) {
        return {run, blocksInRun, [&](std::size_t frame) {
                    return partOf(shareOfClock(run.frames[frame], seconds), blocksInRun);
                }};
    }
    static Sample byBlocks(const Run& run) {
        return {run, blocksInRun, [length = framesInRepeat(run)](std::size_t frame) {
                    return static_cast<int>(frame % length * blocksInRun / length);
                }};
    }

    bool hasInEachUnit(int frames) const { return std::ranges::min(m_counts) >= frames; }

    /// The compared statistics, and then each stage's mean.
    Figures figuresWithout(int unit) const {
        FrameTally tally;
        Eigen::ArrayXd stagesMs = Eigen::ArrayXd::Zero(StageTimes::SizeAtCompileTime);
        for (const auto& [index, own] : m_frames) {
            if (own == unit)
                continue;
            tally.add(m_run.frames[index]);
            stagesMs += StageTimes::Map(m_run.frames[index].stagesMs.data()).cast<double>();
        }
        const FrameSummary summary = tally.summary();
        const std::vector<Statistic> compared = comparedStatistics();
        Figures figures(std::ssize(compared) + stagesMs.size());
        std::ranges::transform(compared, figures.data(),
                               [&](const Statistic& one) { return summary.*one.value; });
        figures.tail(stagesMs.size()) = stagesMs / std::max(summary.frames, 1.0);
        return figures;
    }

    /// A column for each unit that is left out.
    Eigen::ArrayXXd logarithmsWithoutEach(Eigen::Index figures) const {
        Eigen::ArrayXXd logarithms(figures, m_counts.size());
        for (int unit = 0; unit < logarithms.cols(); ++unit)
            logarithms.col(unit) = figuresWithout(unit).log();
        return logarithms;
    }

private:
    const Run& m_run;
    std::vector<int> m_counts;
    std::vector<std::pair<std::size_t, int>> m_frames; ///< With their units, the fastest first.
};

double jackknifeVarianceOf(const Eigen::ArrayXd& leftOut) {
    return static_cast<double>(leftOut.size() - 1) * (leftOut - leftOut.mean()).square().mean();
}

double medianOf(Eigen::ArrayXd values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Half a 95 % interval.
double marginOf(double variance, double freedom) {
    return std::isnormal(variance) && std::isnormal(freedom)
               ? quantile(boost::math::students_t(freedom), 0.975) * std::sqrt(variance)
               : std::sqrt(variance);
}

// These two are of the logarithm of the runs' ratio.

/// With Welch's degrees of freedom. A run of one flight is taken to vary as the other's flights do.
double marginApart(const Eigen::ArrayXd& base, const Eigen::ArrayXd& run) {
    const auto freedomOf = [](const Eigen::ArrayXd& own) {
        return static_cast<double>(own.size() - 1);
    };
    if (base.size() == 1 || run.size() == 1) {
        const Eigen::ArrayXd& repeated = base.size() == 1 ? run : base;
        return marginOf(jackknifeVarianceOf(repeated) * (freedomOf(repeated) + 2),
                        freedomOf(repeated));
    }
    const double one = jackknifeVarianceOf(base);
    const double other = jackknifeVarianceOf(run);
    return marginOf(one + other, square(one + other) / (square(one) / freedomOf(base) +
                                                        square(other) / freedomOf(run)));
}

/// A change in a few blocks, such as a slower explosion, is no noise. So a mean's noise is that of
/// the typical block, by the median absolute deviation, which is worth 37 % of the blocks.
double marginInPairs(const Eigen::ArrayXd& differences, bool isMean) {
    const auto freedom = static_cast<double>(differences.size() - 1);
    const double plain = marginOf(jackknifeVarianceOf(differences), freedom);
    if (!isMean || !std::isfinite(plain))
        return plain;
    const double deviation = 1.4826 * medianOf((differences - medianOf(differences)).abs());
    return std::min(plain, marginOf(freedom * square(deviation), 0.37 * freedom));
}

bool isMeanOfFrames(const Statistic& statistic) {
    using Of = FrameSummary;
    return std::ranges::count(std::array{&Of::averageFps, &Of::triangles, &Of::lodMs, &Of::drawMs},
                              statistic.value) > 0;
}

std::tuple<RunComparison::Method, Sample, Sample> samplesOf(const Run& base, const Run& run,
                                                            const std::optional<Span>& clock) {
    using enum RunComparison::Method;
    if (base.repeats() > 1 || run.repeats() > 1)
        if (Sample one = Sample::byRepeats(base), other = Sample::byRepeats(run);
            one.hasInEachUnit(1) && other.hasInEachUnit(1))
            return {Repeats, one, other};
    if (clock)
        if (Sample one = Sample::byClock(base, *clock), other = Sample::byClock(run, *clock);
            one.hasInEachUnit(2) && other.hasInEachUnit(2))
            return {PairedBlocks, one, other};
    const Sample one = Sample::byBlocks(base);
    const Sample other = Sample::byBlocks(run);
    const RunComparison::Method method = areSameFlight(base, run) ? PairedBlocks : Blocks;
    return {one.hasInEachUnit(2) && other.hasInEachUnit(2) ? method : None, one, other};
}

std::vector<SettingChange> changedSettings(const Run& base, const Run& run) {
    if (base.ground == 0 || run.ground == 0) // another program's log records none
        return {};
    std::map<QString, SettingChange> all;
    for (const auto& [own, side] :
         {std::pair(&base, &SettingChange::base), {&run, &SettingChange::value}}) {
        for (const QString& setting : own->settings.split(", ", Qt::SkipEmptyParts))
            all[setting.section(' ', 0, 0)].*side = setting.section(' ', 1);
        all["size"].*side = own->size;
        all["renderer"].*side = own->renderer;
        all["terrain"].*side =
            own->ground > Run::unknownGround ? QString::number(own->ground, 16).left(6) : QString();
    }
    std::vector<SettingChange> changed;
    for (const auto& [name, sides] : all)
        if (sides.base != sides.value)
            changed.push_back({name, sides.base, sides.value});
    return changed;
}

struct ClockSum {
    double frames = 0;
    double ms = 0;
    StageTimes stagesMs = StageTimes::Zero();

    ClockSum operator+(const ClockSum& other) const {
        return {frames + other.frames, ms + other.ms, stagesMs + other.stagesMs};
    }
};

ClockPart clockPartOf(const Span& seconds, const ClockSum& base, const ClockSum& run) {
    ClockPart part{seconds, base.ms / base.frames, run.ms / run.frames};
    const StageTimes gainsMs = (run.stagesMs / static_cast<float>(run.frames) -
                                base.stagesMs / static_cast<float>(base.frames)) *
                               (part.ms < part.baseMs ? -1.0F : 1.0F);
    if (int stage = 0; gainsMs.maxCoeff(&stage) > std::abs(part.ms - part.baseMs) / 10)
        part.stage = static_cast<Stage>(stage);
    return part;
}

void compareClocks(const Run& base, const Run& run, const Span& seconds,
                   RunComparison& comparison) {
    const auto parts = static_cast<int>(
        std::clamp<std::size_t>(std::min(base.frames.size(), run.frames.size()) / 8, 1, 40));
    const auto sumsOf = [&](const Run& own) {
        std::vector<ClockSum> sums(parts);
        for (const FrameRecord& frame : own.frames)
            if (const double share = shareOfClock(frame, seconds); share >= 0 && share <= 1)
                sums[partOf(share, parts)] =
                    sums[partOf(share, parts)] +
                    ClockSum{1, frame.frameMs, StageTimes::Map(frame.stagesMs.data())};
        return sums;
    };
    const std::array sums{sumsOf(base), sumsOf(run)};
    const auto over = [&](int first, int end) {
        const auto sumOf = [&](const std::vector<ClockSum>& own) {
            return std::accumulate(own.begin() + first, own.begin() + end, ClockSum());
        };
        return clockPartOf({mix(seconds.from, seconds.to, 1.0 * first / parts),
                            mix(seconds.from, seconds.to, 1.0 * end / parts)},
                           sumOf(sums[0]), sumOf(sums[1]));
    };
    Eigen::ArrayXd gapsMs = Eigen::ArrayXd::Zero(parts);
    for (int part = 0; part < parts; ++part) {
        if (sums[0][part].frames == 0 || sums[1][part].frames == 0)
            continue;
        const ClockPart& own = comparison.clock.emplace_back(over(part, part + 1));
        gapsMs[part] = (own.ms - own.baseMs) * (comparison.rate().percent > 0 ? -1 : 1);
    }
    int first = 0;
    const double widestMs = gapsMs.maxCoeff(&first);
    if (widestMs <= 0)
        return;
    int end = first + 1;
    while (first > 0 && gapsMs[first - 1] > widestMs / 2)
        --first;
    while (end < parts && gapsMs[end] > widestMs / 2)
        ++end;
    comparison.widestGap = over(first, end);
}

} // namespace

RunComparison::RunComparison(const Run& base, const Run& run)
    : settings(changedSettings(base, run)) {
    const std::optional<Span> seconds = sharedClockOf(base, run);
    const auto [used, baseSample, runSample] = samplesOf(base, run, seconds);
    method = used;
    const Figures before = baseSample.figuresWithout(-1);
    const Figures after = runSample.figuresWithout(-1);
    const Eigen::ArrayXXd baseLeftOut = baseSample.logarithmsWithoutEach(before.size());
    const Eigen::ArrayXXd runLeftOut = runSample.logarithmsWithoutEach(before.size());
    const auto changeOf = [&](Eigen::Index row, const QString& key, const QString& title,
                              int decimals, bool isMean) {
        FigureChange change{key, title, decimals, before[row], after[row]};
        if (change.base <= 0)
            return change;
        const double ratio = change.value / change.base;
        change.percent = 100 * (ratio - 1);
        const double margin =
            method == Method::PairedBlocks
                ? marginInPairs(runLeftOut.row(row) - baseLeftOut.row(row), isMean)
                : marginApart(baseLeftOut.row(row), runLeftOut.row(row));
        if (method != Method::None && std::isfinite(std::exp(margin)))
            change.interval = {100 * (ratio * std::exp(-margin) - 1),
                               100 * (ratio * std::exp(margin) - 1)};
        return change;
    };
    const bool areOwn = base.ground != 0 && run.ground != 0;
    Eigen::Index row = 0;
    for (const Statistic& one : comparedStatistics())
        if (const FigureChange change =
                changeOf(row++, one.key, one.title, one.decimals, isMeanOfFrames(one));
            areOwn || !one.needsOwnLog)
            figures.push_back(change);
    for (const StageInfo& info : terrastage::stages())
        if (const FigureChange change = changeOf(row++, info.column, info.title, 2, true);
            areOwn && change.base + change.value > 0)
            stages.push_back(change);
    if (seconds)
        compareClocks(base, run, *seconds, *this);
}

} // namespace terrastage
