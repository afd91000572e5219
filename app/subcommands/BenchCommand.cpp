#include "app/Console.h"
#include "app/SharedOptions.h"
#include "app/subcommands/Subcommands.h"
#include "core/files/SafeWrite.h"
#include "core/mesh/Viewpoints.h"
#include "viewport/renderer/Flight.h"
#include "viewport/renderer/Studio.h"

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
        m_view.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_FAILED(m_moment.checkOutput(m_logPath));
        const auto plan =
            m_moment.open().and_then([this](const Moment& moment) { return planFlight(moment); });
        RETURN_IF_FAILED(plan);
        const auto studio = Studio::open();
        RETURN_IF_FAILED(studio);
        const auto records = fly((*studio)->renderer(), *plan, consoleProgress(Text::tr("Flying")));
        RETURN_IF_FAILED(records);
        if (!m_logPath.isEmpty())
            RETURN_IF_FAILED(writeFile(m_logPath, frameLogCsv(*records)));
        const FrameSummary summary = summariseFrames(*records);
        return printFacts({{"frames", static_cast<qint64>(summary.frames)},
                           {"average_fps", summary.averageFps},
                           {"low_1pct_fps", summary.lowOnePercentFps},
                           {"max_ms", summary.maxMs},
                           {"triangles", summary.triangles},
                           {"lod_ms", summary.lodMs},
                           {"draw_ms", summary.drawMs},
                           {"renderer", (*studio)->renderer().deviceName()}},
                          m_json);
    }

private:
    Result<FlightPlan> planFlight(const Moment& moment) const {
        FlightPlan plan{m_frames, m_view.width, m_view.height, m_view.settings};
        if (!m_view.namesCamera()) {
            plan.shotAt = [snapshot = moment.snapshot(), tour = Tour(moment.snapshot().ground),
                           fov = m_view.fov.value_or(45)](double share) {
                return std::pair(snapshot, tour.at(share, fov));
            };
            return plan;
        }
        const auto camera = m_view.camera(moment.world->scenario());
        RETURN_IF_FAILED(camera);
        // A path is flown over the ground of its own times.
        plan.shotAt = [moment, path = *camera](double share) {
            const double seconds =
                mix(toSeconds(path.keys.front().time), toSeconds(path.keys.back().time), share);
            const Time time = path.keys.size() > 1 ? fromSeconds(seconds) : moment.time;
            return std::pair(moment.world->at(time), path.at(time));
        };
        return plan;
    }

    MomentOptions m_moment;
    ViewOptions m_view;
    int m_frames = 1400;
    QString m_logPath;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeBenchCommand() {
    return std::make_unique<BenchCommand>();
}

} // namespace terrastage
