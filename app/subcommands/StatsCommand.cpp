#include "app/Commands.h"
#include "app/FrameFigures.h"
#include "app/SharedOptions.h"

namespace terrastage {

namespace {

class StatsCommand : public Command {
public:
    QString name() const override { return "stats"; }
    QString summary() const override {
        return Text::tr("Sum up a frame log: ours, PresentMon's, CapFrameX's or MangoHud's");
    }

    void declare(const Arguments& arguments) override {
        arguments.text("log", "LOG.csv", m_path, Text::tr("A row a frame")).required();
        arguments.text("--process", "NAME", m_figures.process,
                       Text::tr("In a log of several: one's name, or its number"));
        declareTableOptions(arguments, m_figures.table);
        m_figures.declare(arguments);
    }

    Screen screen() const override { return m_figures.chart.screen(); }
    int statusOfFailure() const override { return m_figures.requirements.statusOfFailure(); }

    Result<> run() override {
        RETURN_IF_FAILED(m_figures.prepare({}, m_path));
        return m_figures.readLog(m_path).and_then(
            [this](Run&& run) { return m_figures.report(std::make_shared<Run>(std::move(run))); });
    }

private:
    QString m_path;
    FrameFigures m_figures;
};

} // namespace

std::unique_ptr<Command> makeStatsCommand() {
    return std::make_unique<StatsCommand>();
}

} // namespace terrastage
