#include "app/ChartOptions.h"
#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/SafeWrite.h"
#include "viewport/renderer/sweeps/Experiments.h"
#include "viewport/renderer/sweeps/Sweep.h"

namespace terrastage {

namespace {

/// The files that both commands may write. The table always goes to standard output.
struct FindingsOptions {
    QString tablePath;
    ChartOptions chart;
    bool force = false;

    void declare(const Arguments& arguments) {
        arguments.text("--table", "FILE.csv", tablePath, Text::tr("Also write the table"));
        chart.declare(arguments);
        declareForce(arguments, force);
    }

    /// Before minutes of work.
    Result<> check(const QStringList& inputs) const {
        return checkOutputs({{tablePath, {"csv"}}, {chart.path, {"png", "svg"}}}, inputs, force);
    }

    Result<> report(const Findings& findings) const {
        RETURN_IF_FAILED(printResult(findings.text()));
        if (!tablePath.isEmpty())
            RETURN_IF_FAILED(writeFile(tablePath, findings.csv()));
        return chart.save(findings.plot);
    }
};

class SweepCommand : public Command {
public:
    QString name() const override { return "sweep"; }
    QString summary() const override {
        return Text::tr("Fly the tour, or play the exercise, for each value of a setting");
    }

    void declare(const Arguments& arguments) override {
        m_flight.declare(arguments);
        QStringList names;
        for (const Setting& setting : sweptSettings())
            names << setting.name;
        arguments
            .add("--vary", "NAME=VALUES",
                 Text::tr("Such as lmax=10:20:2 or mode=roam,roam-loop. One of: %1")
                     .arg(names.join(", ")),
                 [this](const QString& text) { return readVaried(text); })
            .required();
        m_output.declare(arguments);
    }

    Screen screen() const override { return m_output.chart.screen(); }

    Result<> run() override {
        RETURN_IF_FAILED(m_output.check({m_flight.moment.path}));
        return m_flight.plan()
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

    FlightOptions m_flight{350, 3};
    FindingsOptions m_output;
    std::optional<Setting> m_setting;
    QStringList m_values;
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

    Screen screen() const override { return m_output.chart.screen(); }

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
