#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/basics/UnusedPath.h"
#include "core/effects/Effects.h"
#include "core/files/SafeWrite.h"
#include "core/world/Following.h"
#include "injection/Sinks.h"
#include "viewport/sensor/FeedSource.h"

#include <QFileInfo>
#include <QSaveFile>

namespace terrastage {

namespace {

class InjectCommand : public Command {
public:
    QString name() const override { return "inject"; }
    QString summary() const override {
        return Text::tr("Play a scenario into an injection card, a file or a stream");
    }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        arguments
            .add("--to", "SINK",
                 Text::tr("emulator, xdma:N, v4l2:DEVICE, file:PATH or rtp://HOST:PORT"),
                 [this](const QString& text) {
                     return makeOutlet(text).map([&](const Outlet&) { m_address = text; });
                 })
            .required();
        declareFormat(arguments, m_feed.format.shape.format);
        arguments.number("--rate", "HZ", m_feed.format.rateHz, 0.1, 1000.0,
                         Text::tr("Frames a second (45)"));
        arguments.number("--frames", "N", m_feed.frames, std::int64_t{1},
                         std::int64_t{1'000'000'000}, Text::tr("Without it, until Ctrl+C"));
        arguments.flag("--lockstep", m_feed.format.lockstep,
                       Text::tr("Wait for every frame, as fast as they come"));
        arguments.text("--pose", "FILE", m_posePath,
                       Text::tr("Rows of time,x,y,z,yaw,pitch,roll,fov; - is standard input"));
        arguments.text("--log", "FILE.csv", m_logPath,
                       Text::tr("A row a frame, with what became of it"));
        arguments.text("--capture", "FILE", m_capturePath,
                       Text::tr("Write the frames that reached the emulator's memory"));
        arguments.flag("--json", m_json, Text::tr("For scripts"));
        declareTableOptions(arguments, m_poseTable);
        declareForce(arguments, m_force);
        declareCard(arguments);
        declareSensor(arguments);
        m_view.width = m_feed.format.shape.width;
        m_view.height = m_feed.format.shape.height;
        m_view.declare(arguments);
    }

    Result<> run() override {
        const QString recording =
            m_address.startsWith("file:") ? m_address.section(':', 1) : QString();
        RETURN_IF_FAILED(checkOutputs(
            {{m_capturePath, {"raw", "bin", "rgb"}},
             {m_logPath, {"csv"}},
             {recording, {"mkv", "mp4", "bmp"}}},
            {m_moment.path, m_posePath == "-" ? "/dev/stdin" : m_posePath, m_sink.profilePath},
            m_force));
        QSaveFile captureFile(m_capturePath);
        QFile capturePipe(m_capturePath);
        QFileDevice& capture =
            isStream(m_capturePath) ? static_cast<QFileDevice&>(capturePipe) : captureFile;
        if (!m_capturePath.isEmpty())
            m_sink.capture = [&](const Picture& frame) {
                capture.write(reinterpret_cast<const char*>(frame.pixels.data()),
                              std::ssize(frame.pixels));
                capture.flush();
            };

        const auto outlet = makeOutlet(m_address, m_sink);
        RETURN_IF_FAILED(outlet);
        if (m_sink.capture && !outlet->emulator)
            return fail(
                Text::tr("--capture needs --to emulator. To keep a feed, use --to file:PATH.mkv."));
        if ((m_relays || !m_sink.profilePath.isEmpty()) && !outlet->card)
            return fail(Text::tr("--profile and --relay-camera need --to emulator or xdma:N."));
        if (m_sink.capture && !capture.open(QIODevice::WriteOnly))
            return failToWrite(m_capturePath, capture.errorString());

        const auto counters = play(*outlet);
        RETURN_IF_FAILED(counters);
        if (capture.error() != QFile::NoError || (captureFile.isOpen() && !captureFile.commit()))
            return failToWrite(m_capturePath, capture.errorString());
        return report(*counters, *outlet);
    }

private:
    void declareCard(const Arguments& arguments) {
        CardSettings& card = m_sink.card;
        arguments.text("--profile", "FILE", m_sink.profilePath,
                       Text::tr("The card's registers (the reference design)"));
        arguments.choice<CardOutput>(
            "--output", card.output,
            {{"dvi", CardOutput::Dvi}, {"camera-link", CardOutput::CameraLink}},
            Text::tr("The card's output (dvi)"));
        arguments.text("--dvi-mode", "WxH", card.mode,
                       Text::tr("By default the first that holds the picture"));
        arguments.choice<Placement>("--placement", card.placement,
                                    {{"fit", Placement::Fit}, {"centre", Placement::Centre}},
                                    Text::tr("Of the picture in a larger mode (fit)"));
        arguments.text("--packing", "NAME", card.packing,
                       Text::tr("Of 16-bit grey on the output: one of the profile's"));
        arguments.flag("--relay-camera", m_relays,
                       Text::tr("Send the card's Camera Link input round through PCIe"));
    }

    void declareSensor(const Arguments& arguments) {
        arguments.number("--noise", "PERCENT", m_effects.noisePercent, 0.0, 50.0,
                         Text::tr("Its standard deviation, of full scale"));
        arguments.number("--blur", "PX", m_effects.blurPx, 0.0, 10.0,
                         Text::tr("A Gaussian's standard deviation"));
        arguments.flag("--keep-error", m_keepsError,
                       Text::tr("Drop frames rather than let the pixel error grow"));
        arguments.flag("--time-code", m_effects.timeCode, Text::tr("Show the scenario's time"));
        arguments.flag("--frame-counter", m_effects.frameCounter,
                       Text::tr("Show the frame's number"));
        arguments.choice<TestPattern>("--pattern", m_pattern,
                                      {{"bars", TestPattern::Bars},
                                       {"ramp", TestPattern::Ramp},
                                       {"chequers", TestPattern::Chequers},
                                       {"sweep", TestPattern::Sweep}},
                                      Text::tr("In place of the scene"));
    }

    Result<FeedCounters> play(const Outlet& outlet) {
        const auto moment = m_moment.openWhole();
        RETURN_IF_FAILED(moment);
        const auto camera = m_view.camera(moment->world->scenario());
        RETURN_IF_FAILED(camera);
        const Time end = m_feed.frames && m_posePath.isEmpty()
                             ? moment->time + fromSeconds(static_cast<double>(*m_feed.frames) /
                                                          m_feed.format.rateHz)
                             : latestTime;
        if (!m_feed.format.lockstep && m_view.settings.effects == ShownEffects::All)
            RETURN_IF_FAILED(moment->world->effects().simulate(
                moment->time, end, consoleProgress(Text::tr("Simulating"))));
        if (!m_feed.format.lockstep)
            moment->world->scenery().simulateCloth();

        const auto cue = [&](const FrameRequest& request) {
            const Time time = moment->time + fromSeconds(static_cast<double>(request.number) /
                                                         m_feed.format.rateHz);
            return Cue{moment->world,   time,      cameraAt(*moment->world, *camera, time),
                       m_view.settings, m_effects, m_pattern,
                       m_keepsError};
        };
        m_feed.format.shape.width = m_view.width;
        m_feed.format.shape.height = m_view.height;
        if (!m_logPath.isEmpty())
            m_feed.log = std::bind_front(&FeedLog::append, std::make_shared<FeedLog>(m_logPath));

        stopOnlyInOrder();
        Feed feed(m_feed,
                  feedSourceFor({cue, m_feed.format.lockstep, m_posePath,
                                 m_relays ? outlet.card : nullptr, m_poseTable}),
                  outlet.sink);
        std::optional<Result<>> outcome;
        while (!(outcome = feed.outcome(std::chrono::milliseconds(100))))
            if (isInterrupted())
                feed.askToStop();
        return outcome->map([&] { return feed.counters(); });
    }

    Result<> report(const FeedCounters& counters, const Outlet& outlet) const {
        if (counters.lastDrop)
            printWarning(Text::tr("Frames dropped: %L1. The last was because %2. --log gives the "
                                  "reason for each.")
                             .arg(counters.dropped)
                             .arg(describe(*counters.lastDrop)));
        QJsonObject facts{{"frames", qint64{counters.frames()}},
                          {"sent", qint64{counters.sent}},
                          {"repeated", qint64{counters.repeated}},
                          {"dropped", qint64{counters.dropped}},
                          {"fps", counters.fps()},
                          {"latency_p99_ms", counters.latencyP99Ms},
                          {"worst_error_px", counters.worstErrorPx}};
        if (outlet.card) {
            const CardCounters card = outlet.card->counters();
            facts["card_commits"] = qint64{card.commits};
            facts["card_shown"] = qint64{card.shown};
            facts["card_refreshes"] = qint64{card.refreshes};
        }
        return printFacts(facts, m_json);
    }

    MomentOptions m_moment;
    ViewOptions m_view;
    FeedSettings m_feed;
    SinkOptions m_sink;
    SensorEffects m_effects;
    std::optional<TestPattern> m_pattern;
    QString m_address;
    QString m_posePath;
    QString m_logPath;
    QString m_capturePath;
    TableOptions m_poseTable;
    bool m_force = false;
    bool m_relays = false;
    bool m_keepsError = false;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeInjectCommand() {
    return std::make_unique<InjectCommand>();
}

} // namespace terrastage
