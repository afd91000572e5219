#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/SafeWrite.h"
#include "viewport/charts/ChartFile.h"
#include "viewport/renderer/sweeps/Experiments.h"
#include "viewport/renderer/sweeps/Sweep.h"

#include <QFileInfo>

namespace terrastage {

namespace {

/// The files that both commands may write. The table always goes to standard output.
struct FindingsOptions {
    QString tablePath;
    QString chartPath;
    bool force = false;

    void declare(const Arguments& arguments) {
        arguments.text("--table", "FILE.csv", tablePath, Text::tr("Also write the table"));
        arguments.add("--chart", "FILE", Text::tr("Also draw it, as a .png or an .svg"),
                      [this](const QString& path) { return checkChartPath(chartPath = path); });
        declareForce(arguments, force);
    }

    Screen screen() const { return chartPath.isEmpty() ? Screen::None : Screen::Unseen; }

    /// Before minutes of work.
    Result<> check(const QStringList& inputs) const {
        return checkOutputs({{tablePath, {"csv"}}, {chartPath, {"png", "svg"}}}, inputs, force);
    }

    Result<> report(const Findings& findings) const {
        RETURN_IF_FAILED(printResult(findings.text()));
        if (!tablePath.isEmpty())
            RETURN_IF_FAILED(writeFile(tablePath, findings.csv()));
        if (chartPath.isEmpty())
            return {};

        return saveChart(findings.plot, chartPath);
    }
};

class SweepCommand : public Command {
public:
    QString name() const override { return "sweep"; }
    QString summary() const override {
        return Text::tr("Fly the tour once for each value of a setting");
    }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        QStringList names;
        for (const Setting& setting : sweptSettings())
            names << setting.name;
        arguments
            .add("--vary", "NAME=VALUES",
                 Text::tr("Such as lmax=10:20:2 or mode=roam,roam-loop. One of: %1")
                     .arg(names.join(", ")),
                 [this](const QString& text) { return readVaried(text); })
            .required();
        arguments.number("--frames", "N", m_frames, 1, 10'000'000,
                         Text::tr("For each whole tour (350)"));
        m_output.declare(arguments);
        m_view.declare(arguments);
    }

    Screen screen() const override { return m_output.screen(); }

    Result<> run() override {
        RETURN_IF_FAILED(m_output.check({m_moment.path}));
        return m_moment.openWhole()
            .and_then([this](const Moment& moment) { return m_view.flight(moment, m_frames); })
            .and_then([this](const FlightPlan& plan) {
                return sweep(plan, *m_setting, m_values, consoleProgress(Text::tr("Sweeping")));
            })
            .and_then([this](const Findings& findings) { return m_output.report(findings); });
    }

private:
    Result<> readVaried(const QString& text) {
        return findSetting(text.section('=', 0, 0))
            .and_then([&](const Setting& setting) {
                return parseSweptValues(m_setting.emplace(setting), text.section('=', 1));
            })
            .map([this](const QStringList& values) { m_values = values; });
    }

    MomentOptions m_moment;
    ViewOptions m_view;
    FindingsOptions m_output;
    std::optional<Setting> m_setting;
    QStringList m_values;
    int m_frames = 350;
};

class ExperimentCommand : public Command {
public:
    QString name() const override { return "experiment"; }
    QString summary() const override { return Text::tr("Repeat one of the papers' experiments"); }

    void declare(const Arguments& arguments) override {
        std::vector<std::pair<QString, Experiment>> choices;
        QStringList help;
        for (const Experiment& experiment : experiments()) {
            choices.emplace_back(experiment.name, experiment);
            help << Text::tr("%1: %2").arg(experiment.name, experiment.description);
        }
        arguments.choice("name", m_experiment, choices, help.join('\n')).required();
        m_output.declare(arguments);
        m_view.declarePicture(arguments);
    }

    Screen screen() const override { return m_output.screen(); }

    Result<> run() override {
        RETURN_IF_FAILED(m_output.check({}));
        return m_experiment
            .run({.world = {},
                  .width = m_view.width,
                  .height = m_view.height,
                  .settings = m_view.settings},
                 consoleProgress(m_experiment.title))
            .and_then([this](const Findings& findings) { return m_output.report(findings); });
    }

private:
    Experiment m_experiment;
    ViewOptions m_view;
    FindingsOptions m_output;
};

} // namespace

std::unique_ptr<Command> makeSweepCommand() {
    return std::make_unique<SweepCommand>();
}

std::unique_ptr<Command> makeExperimentCommand() {
    return std::make_unique<ExperimentCommand>();
}

} // namespace terrastage
