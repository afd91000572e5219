#include "app/Commands.h"
#include "app/Console.h"
#include "app/FrameFigures.h"
#include "app/SharedOptions.h"
#include "core/files/SafeWrite.h"
#include "core/statistics/FrameLog.h"

namespace terrastage {

namespace {

class BenchCommand : public Command {
public:
    QString name() const override { return "bench"; }
    QString summary() const override {
        return Text::tr("Fly a low tour, or play the exercise, off screen, and time every frame");
    }

    void declare(const Arguments& arguments) override {
        m_flight.declare(arguments);
        arguments.text("--log", "FILE.csv", m_logPath, Text::tr("A row a frame"));
        m_figures.declare(arguments);
    }

    Screen screen() const override { return m_figures.chart.screen(); }
    int statusOfFailure() const override { return m_figures.requirements.statusOfFailure(); }

    Result<> run() override {
        RETURN_IF_FAILED(m_figures.prepare({{m_logPath, {"csv"}}}, m_flight.moment.path));
        auto flown = m_flight.plan().and_then(
            [](const FlightPlan& plan) { return fly(plan, consoleProgress(Text::tr("Flying"))); });
        RETURN_IF_FAILED(flown);
        if (!m_logPath.isEmpty())
            RETURN_IF_FAILED(writeFile(m_logPath, frameLogCsv(*flown)));
        return m_figures.report(std::make_shared<Run>(std::move(*flown)));
    }

private:
    FlightOptions m_flight{1400, 1};
    FrameFigures m_figures;
    QString m_logPath;
};

} // namespace

std::unique_ptr<Command> makeBenchCommand() {
    return std::make_unique<BenchCommand>();
}

} // namespace terrastage
