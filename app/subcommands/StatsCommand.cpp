#include "app/Commands.h"
#include "app/Console.h"
#include "app/FrameFigures.h"
#include "app/SharedOptions.h"
#include "core/statistics/FrameLog.h"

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
        arguments.text("--process", "NAME", m_process,
                       Text::tr("In a log of several: one's name, or its number"));
        declareTableOptions(arguments, m_table);
        arguments.flag("--json", m_json, Text::tr("For scripts"));
    }

    Result<> run() override {
        auto processes = readFrameLog(m_path, consoleProgress(Text::tr("Reading")), m_table);
        RETURN_IF_FAILED(processes);
        const auto chosen = chooseProcess(std::move(*processes), m_process);
        if (!chosen)
            return failAt(m_path, chosen.error());
        return printFrameFigures(*chosen, m_json);
    }

private:
    QString m_path;
    QString m_process;
    TableOptions m_table;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeStatsCommand() {
    return std::make_unique<StatsCommand>();
}

} // namespace terrastage
