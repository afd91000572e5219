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
        return Text::tr("Fly a low tour of the terrain off screen, and time every frame");
    }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        arguments.number("--frames", "N", m_frames, 1, 10'000'000,
                         Text::tr("For the whole tour (1400)"));
        arguments.text("--log", "FILE.csv", m_logPath, Text::tr("A row a frame"));
        arguments.flag("--json", m_json, Text::tr("For scripts"));
        declareForce(arguments, m_force);
        m_view.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_FAILED(checkOutputs({{m_logPath, {"csv"}}}, {m_moment.path}, m_force));
        const auto flown =
            m_moment.openWhole()
                .and_then([this](const Moment& moment) { return m_view.flight(moment, m_frames); })
                .and_then([](const FlightPlan& plan) {
                    return fly(plan, consoleProgress(Text::tr("Flying")));
                });
        RETURN_IF_FAILED(flown);
        if (!m_logPath.isEmpty())
            RETURN_IF_FAILED(writeFile(m_logPath, frameLogCsv(*flown)));
        return printFrameFigures(*flown, m_json);
    }

private:
    MomentOptions m_moment;
    ViewOptions m_view;
    int m_frames = 1400;
    QString m_logPath;
    bool m_json = false;
    bool m_force = false;
};

} // namespace

std::unique_ptr<Command> makeBenchCommand() {
    return std::make_unique<BenchCommand>();
}

} // namespace terrastage
