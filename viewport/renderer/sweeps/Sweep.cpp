#include "viewport/renderer/sweeps/Sweep.h"

#include "core/basics/Numbers.h"
#include "core/statistics/FrameSummary.h"
#include "core/statistics/RunComparison.h"

namespace terrastage {

namespace {

constexpr int maxValues = 200;

Result<QStringList> expandRange(const QString& text) {
    const auto part = [&](int index) {
        return parseNumber(text.section(':', index, index < 2 ? index : -1).trimmed());
    };
    if (!part(0) || !part(1) || !part(2) || *part(2) <= 0 || *part(1) < *part(0))
        return fail(
            Text::tr(
                "\"%1\" is not a range such as 10:50:5, with a start, a greater end and a step.")
                .arg(text));
    QStringList values;
    for (int step = 0; step <= maxValues && step <= (*part(1) - *part(0)) / *part(2) + 1e-9; ++step)
        values << QString::number(*part(0) + step * *part(2), 'g', 12);
    return values;
}

/// Along the flight: the mean of its repeats, and their spread.
Curve curveAlong(const Run& run, int colour) {
    const std::size_t length = run.frames.size() / run.repeats();
    const auto ratesOf = [&](int repeat) {
        return groupRates(std::span(run.frames).subspan(repeat * length, length),
                          (length + 13) / 14);
    };
    Curve curve{run.name, Curve::Kind::Dotted, colour, ratesOf(0)};
    for (const QPointF& point : curve.points)
        curve.spreads.emplaceBack(point, point);
    for (int repeat = 1; repeat < run.repeats(); ++repeat) {
        for (int group = 0; const QPointF& rate : ratesOf(repeat)) {
            QLineF& spread = curve.spreads[group];
            spread = {rate.x(), std::min(spread.y1(), rate.y()), rate.x(),
                      std::max(spread.y2(), rate.y())};
            curve.points[group] += (rate - curve.points[group]) / (repeat + 1);
            ++group;
        }
    }
    return curve;
}

void plotSweep(Findings& findings, const Setting& setting) {
    findings.plot = {Text::tr("Frame rate against %1").arg(setting.name), setting.title,
                     Text::tr("Frames/s")};
    if (setting.isNumber) {
        findings.plotColumn("average_fps", Text::tr("Average"));
        for (std::size_t row = 0; row < findings.rows.size(); ++row) {
            const double x = findings.rows[row].front().toDouble();
            const FrameSummary summary = summariseFrames(findings.runs[row]->frames);
            findings.plot.curves.front().spreads.emplaceBack(x, summary.slowestRepeatFps, x,
                                                             summary.fastestRepeatFps);
        }
        findings.plotColumn("low_1pct_fps", Text::tr("1 % low, mean"));
        return;
    }
    findings.plot.title = Text::tr("Frame rate along the flight, by %1").arg(setting.name);
    findings.plot.xTitle = Text::tr("Frame");
    for (int colour = 0; const RunPointer& run : findings.runs)
        findings.plot.curves.push_back(curveAlong(*run, colour++));
    findings.plot.x = {0, 1.02 * findings.plot.curves.front().points.back().x()};
}

/// A run for each value. One that cannot be drawn has no frames, and its caveat says why.
Result<std::vector<Run>> flyInTurns(const FlightPlan& plan, const Setting& setting,
                                    const QStringList& values, const Progress& progress) {
    const auto count = static_cast<int>(values.size());
    const int flights = count * plan.repeats;
    std::vector<Run> runs(count);
    // The first turn is a short one that is not kept. It digs the craters, which all then share.
    for (int turn = -1; turn < flights; ++turn) {
        const int index =
            turn / count % 2 == 0 ? std::max(turn, 0) % count : count - 1 - turn % count;
        if (!runs[index].caveats.isEmpty())
            continue;
        FlightPlan varied = plan;
        varied.repeats = 1;
        varied.frames = turn < 0 ? std::min(plan.frames, 20) : plan.frames;
        RETURN_IF_FAILED(setting.set(varied, values[index]));
        const double done = (turn + 1.0) / flights;
        const auto flight = fly(varied, progress.part(std::max(turn, 0) * 1.0 / flights, done));
        RETURN_IF_FAILED(progress.report(done));
        if (!flight)
            runs[index] = {.name = {}, .caveats = {flight.error().message}};
        else if (turn >= 0)
            runs[index].appendRepeat(*flight);
    }
    return runs;
}

void tabulate(Findings& findings, const QStringList& values) {
    std::vector<Statistic> shown = statistics();
    std::erase_if(shown, [](const Statistic& one) {
        return one.value == &FrameSummary::frames || one.value == &FrameSummary::cardDrops;
    });
    std::ranges::copy(repeatStatistics(), std::back_inserter(shown));
    for (const Statistic& statistic : shown)
        findings.columns << statistic.key;
    findings.columns << QStringList{"change_pct", "change_pct_low", "change_pct_high"};

    const Run& base = *findings.runs.front();
    QString method;
    for (int row = 0; const RunPointer& run : findings.runs) {
        const FrameSummary summary = summariseFrames(run->frames);
        std::vector<double> figures(shown.size() + 3, qQNaN());
        std::ranges::transform(shown, figures.begin(),
                               [&](const Statistic& one) { return summary.*one.value; });
        if (row > 0) {
            const RunComparison comparison(base, *run);
            const Span interval = comparison.rate().interval.value_or(Span{qQNaN(), qQNaN()});
            std::ranges::copy(
                std::array{comparison.rate().percent.value_or(qQNaN()), interval.from, interval.to},
                figures.end() - 3);
            findings.notes
                << Text::tr("%1 against %2. %3").arg(run->name, base.name, comparison.verdict());
            method = comparison.describeMethod();
        }
        findings.addRow(values[row++], figures);
    }
    if (!method.isEmpty())
        findings.notes << method;
}

} // namespace

Result<QStringList> parseSweptValues(const Setting& setting, const QString& text) {
    const QString pointed = QString(text).replace(',', '.');
    auto values = text.contains(':')   ? expandRange(pointed)
                  : text.contains(';') ? pointed.split(';', Qt::SkipEmptyParts)
                                       : text.split(',', Qt::SkipEmptyParts);
    RETURN_IF_FAILED(values);
    if (values->isEmpty() || values->size() > maxValues)
        return fail(Text::tr("A sweep takes 1 to %1 values, such as %2.")
                        .arg(maxValues)
                        .arg(setting.example));
    for (FlightPlan tried; QString & value : *values)
        if (const Result<> set = setting.set(tried, value = value.trimmed()); !set)
            return failAt(setting.name, set.error());
    return values;
}

Result<Findings> sweep(const FlightPlan& plan, const Setting& setting, const QStringList& values,
                       const Progress& progress) {
    auto runs = flyInTurns(plan, setting, values, progress);
    RETURN_IF_FAILED(runs);
    Findings findings{{setting.name}};
    QStringList flown;
    for (int index = 0; Run & run : *runs) {
        const QString& value = values[index++];
        run.name = setting.name + ' ' + value;
        if (run.frames.empty()) {
            findings.notes
                << Text::tr("%1 %2 is left out: %3").arg(setting.name, value, run.caveats.front());
            continue;
        }
        flown << value;
        findings.runs.push_back(std::make_shared<Run>(std::move(run)));
    }
    if (findings.runs.empty())
        return fail(findings.notes.join('\n'));
    tabulate(findings, flown);
    plotSweep(findings, setting);
    findings.notes << (setting.name == "size" ? findings.runs.front()->renderer
                                              : describeDrawing(*findings.runs.front()));
    findings.plot.subtitle = findings.notes.back();
    return findings;
}

QList<QPointF> groupRates(std::span<const FrameRecord> frames, std::size_t groupFrames) {
    QList<QPointF> points;
    for (std::size_t first = 0; first < frames.size(); first += groupFrames) {
        const std::size_t count = std::min(groupFrames, frames.size() - first);
        points.emplaceBack(static_cast<double>(first + count),
                           summariseFrames(frames.subspan(first, count)).averageFps);
    }
    return points;
}

QString describeDrawing(const Run& run) {
    const QString flight = Text::tr("%L1 frames each, at %2, on %3.")
                               .arg(run.frames.size() / run.repeats())
                               .arg(run.size, run.renderer);
    return run.repeats() > 1
               ? flight + ' ' + Text::tr("The bars span %L1 repeats.").arg(run.repeats())
               : flight;
}

} // namespace terrastage
