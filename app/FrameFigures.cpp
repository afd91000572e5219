#include "app/FrameFigures.h"

#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/statistics/FrameLog.h"
#include "core/statistics/FramePlotter.h"
#include "core/statistics/RunComparison.h"

#include <QFileInfo>
#include <QJsonArray>

namespace terrastage {

namespace {

constexpr int figureKeyWidth = 24;
const QStringList changeKeys{"change_pct", "change_pct_low", "change_pct_high"};

struct Printout {
    QJsonObject facts;
    QString text;
};

Printout printoutOf(const Run& run) {
    const FrameSummary summary = summariseFrames(run.frames);
    Printout out;
    const auto add = [&](const Statistic& statistic, bool isPrinted) {
        const double value = summary.*statistic.value;
        out.facts[statistic.key] = value;
        if (isPrinted)
            out.text += QString("%1%2  %3\n")
                            .arg(statistic.key, -figureKeyWidth)
                            .arg(formatFixed(value, statistic.decimals), 8)
                            .arg(statistic.definition);
    };
    for (const Statistic& statistic : statistics())
        if (!statistic.needsOwnLog || run.ground != 0)
            add(statistic, true);
    for (const Statistic& statistic : repeatStatistics())
        add(statistic, run.repeats() > 1);
    for (const auto& [key, value] :
         {std::pair("renderer", run.renderer), {"size", run.size}, {"settings", run.settings}}) {
        if (value.isEmpty())
            continue;
        out.facts[key] = value;
        out.text += QString(key).leftJustified(figureKeyWidth) + value + '\n';
    }
    return out;
}

QJsonObject factsOf(const FigureChange& change) {
    const auto& interval = change.interval;
    return {{"change_pct", change.percent ? QJsonValue(*change.percent) : QJsonValue()},
            {"change_pct_interval",
             interval ? QJsonArray{interval->from, interval->to} : QJsonValue()}};
}

QJsonObject addChanges(const std::vector<FigureChange>& changes, QString& text) {
    QJsonObject all;
    for (const FigureChange& change : changes) {
        QJsonObject own = factsOf(change);
        own["base"] = change.base;
        own["value"] = change.value;
        all[change.key] = own;
        text += QString("%1%2 -> %3 %4  %5\n")
                    .arg(change.key, -figureKeyWidth)
                    .arg(formatFixed(change.base, change.decimals), 8)
                    .arg(formatFixed(change.value, change.decimals), -8)
                    .arg(change.percent ? describePercent(*change.percent) : QString(), 9)
                    .arg(change.interval ? describeInterval(*change.interval) : QString());
    }
    return all;
}

void addComparison(const RunComparison& comparison, Printout& out) {
    const QJsonObject rate = factsOf(comparison.rate());
    for (const QString& key : rate.keys())
        out.facts[key] = rate[key];
    out.facts["change_pct_low"] = rate["change_pct_interval"][0];
    out.facts["change_pct_high"] = rate["change_pct_interval"][1];
    out.text += QString("\n%1%2 -> %3 %4  %5\n")
                    .arg(QString(), -figureKeyWidth)
                    .arg(Text::tr("Baseline"), 8)
                    .arg(Text::tr("This run"), -8)
                    .arg(Text::tr("Change", "of a figure"), 9)
                    .arg(Text::tr("95 % interval"));
    out.facts["changes"] = addChanges(comparison.figures, out.text);
    out.facts["stage_changes"] = addChanges(comparison.stages, out.text);

    QJsonObject settings;
    for (const auto& [name, base, value] : comparison.settings)
        settings[name] = QJsonArray{base, value};
    out.facts["settings_changed"] = settings;
    QJsonArray clock;
    for (const ClockPart& part : comparison.clock)
        clock.append(QJsonObject{{"from", part.seconds.from},
                                 {"to", part.seconds.to},
                                 {"base_ms", part.baseMs},
                                 {"ms", part.ms}});
    out.facts["clock"] = clock;

    QStringList lines{comparison.verdict(), comparison.describeSettings(),
                      comparison.describeClock(), comparison.describeMethod()};
    lines.removeAll({});
    out.text += '\n' + lines.join('\n');
}

Plot chartOf(const std::vector<ShownRun>& runs, int widthPx) {
    FramePlotter plotter;
    plotter.study(runs, FrameView::Time, FrameAxis::Number, nullptr);
    return plotter.plot(plotter.whole(), widthPx, 0);
}

} // namespace

void FrameFigures::declare(const Arguments& arguments) {
    QStringList keys;
    for (const auto& list : {statistics(), repeatStatistics()})
        for (const Statistic& statistic : list)
            keys << statistic.key;
    arguments.text("--against", "BASE.csv", m_basePath,
                   Text::tr("A log to compare with: each change, and its 95 % interval"));
    requirements.declare(arguments, keys + changeKeys);
    chart.declare(arguments);
    arguments.flag("--json", m_json, Text::tr("For scripts"));
    declareForce(arguments, m_force);
}

Result<Run> FrameFigures::readLog(const QString& path) const {
    auto processes = readFrameLog(path, consoleProgress(Text::tr("Reading")), table);
    RETURN_IF_FAILED(processes);
    const bool needsNoChoice = path == m_basePath && processes->size() == 1;
    return chooseProcess(std::move(*processes), needsNoChoice ? QString() : process)
        .or_else([&](const Error& error) -> Result<Run> { return failAt(path, error); });
}

Result<> FrameFigures::prepare(std::vector<Output> outputs, const QString& input) {
    outputs.push_back({chart.path, {"png", "svg"}});
    RETURN_IF_FAILED(checkOutputs(outputs, {input, m_basePath}, m_force));
    if (m_basePath.isEmpty())
        return requirements.namesAny(changeKeys) ? fail(Text::tr("A change needs --against."))
                                                 : Result<>();
    return readLog(m_basePath).map([this](Run&& base) {
        for (const QString& caveat : base.caveats)
            printWarning(Text::tr("%1: %2").arg(m_basePath, caveat));
        m_base = std::make_shared<Run>(std::move(base));
    });
}

Result<> FrameFigures::report(const RunPointer& run) {
    for (const QString& caveat : run->caveats)
        printWarning(caveat);
    Printout out = printoutOf(*run);
    std::vector<ShownRun> shown{{run, 1}};
    std::optional<Plot> plot;
    if (m_base) {
        const RunComparison comparison(*m_base, *run);
        addComparison(comparison, out);
        const auto base = std::make_shared<Run>(*m_base);
        base->name = Text::tr("Baseline: %1").arg(QFileInfo(m_basePath).fileName());
        shown.push_back({base, 0});
        if (!comparison.clock.empty())
            plot = comparison.plotClock(base->name, run->name);
    }
    if (!chart.path.isEmpty())
        RETURN_IF_FAILED(chart.save(plot ? *plot : chartOf(shown, chart.page.width)));
    RETURN_IF_FAILED(m_json ? printFacts(out.facts, true) : printResult(out.text));
    return requirements.check(out.facts);
}

} // namespace terrastage
