#include "viewport/renderer/sweeps/Sweep.h"

#include "core/basics/Numbers.h"
#include "core/statistics/FrameSummary.h"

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

void plotSweep(Findings& findings, const Setting& setting) {
    findings.plot = {Text::tr("Frame rate against %1").arg(setting.name), setting.title,
                     Text::tr("Frames/s")};
    if (setting.isNumber) {
        findings.plotColumn("average_fps", Text::tr("Average"));
        findings.plotColumn("low_1pct_fps", Text::tr("1 % low, mean"));
        return;
    }
    const std::size_t frames = findings.runs.front()->frames.size();
    findings.plot.xTitle = Text::tr("Frame");
    findings.plot.x = {0, 1.02 * static_cast<double>(frames)};
    for (int colour = 0; const RunPointer& run : findings.runs)
        findings.plot.curves.push_back(
            {run->name, Curve::Kind::Dotted, colour++, groupRates(*run, (frames + 13) / 14)});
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
    std::vector<Statistic> shown = statistics();
    std::erase_if(shown, [](const Statistic& one) {
        return one.value == &FrameSummary::frames || one.value == &FrameSummary::cardDrops;
    });
    Findings findings{{setting.name}};
    for (const Statistic& statistic : shown)
        findings.columns << statistic.key;

    const double share = 1 / static_cast<double>(values.size());
    for (double done = 0; const QString& value : values) {
        FlightPlan varied = plan;
        RETURN_IF_FAILED(setting.set(varied, value));
        auto run = fly(varied, progress.part(done, done + share));
        RETURN_IF_FAILED(progress.report(done += share));
        if (!run) {
            findings.notes
                << Text::tr("%1 %2 is left out: %3").arg(setting.name, value, run.error().message);
            continue;
        }
        const FrameSummary summary = summariseFrames(run->frames);
        std::vector<double> figures(shown.size());
        std::ranges::transform(shown, figures.begin(),
                               [&](const Statistic& one) { return summary.*one.value; });
        findings.addRow(value, figures);
        run->name = setting.name + ' ' + value;
        findings.runs.push_back(std::make_shared<Run>(std::move(*run)));
    }
    if (findings.runs.empty())
        return fail(findings.notes.join('\n'));
    plotSweep(findings, setting);
    findings.notes << (setting.name == "size" ? findings.runs.front()->renderer
                                              : describeDrawing(*findings.runs.front()));
    return findings;
}

QList<QPointF> groupRates(const Run& run, std::size_t groupFrames) {
    QList<QPointF> points;
    for (std::size_t first = 0; first < run.frames.size(); first += groupFrames) {
        const std::size_t count = std::min(groupFrames, run.frames.size() - first);
        points.emplaceBack(static_cast<double>(first + count),
                           summariseFrames(std::span(run.frames).subspan(first, count)).averageFps);
    }
    return points;
}

QString describeDrawing(const Run& run) {
    return Text::tr("%L1 frames each, at %2, on %3.")
        .arg(run.frames.size())
        .arg(run.size, run.renderer);
}

} // namespace terrastage
