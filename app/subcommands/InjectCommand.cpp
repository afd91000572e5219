#include "app/Commands.h"
#include "app/Console.h"
#include "app/Requirements.h"
#include "app/SensorOptions.h"
#include "core/basics/UnusedPath.h"
#include "core/effects/Effects.h"
#include "core/files/SafeWrite.h"
#include "injection/Sinks.h"
#include "viewport/sensor/FeedSource.h"

#include <QJsonArray>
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
                 Text::tr("emulator, xdma:N, v4l2:DEVICE, file:PATH or rtp://HOST:PORT. One for "
                          "each --sensor"),
                 [this](const QString& text) {
                     return makeOutlet(text).map([&](const Outlet&) { m_addresses.append(text); });
                 })
            .required()
            .repeated();
        arguments.number("--frames", "N", m_frames, std::int64_t{1}, std::int64_t{1'000'000'000},
                         Text::tr("Without it, until Ctrl+C"));
        arguments.flag("--lockstep", m_lockstep,
                       Text::tr("Wait for every frame, as fast as they come"));
        arguments.text("--log", "FILE.csv", m_logPath,
                       Text::tr("A row a frame, with what became of it"));
        arguments.text("--capture", "FILE", m_capturePath,
                       Text::tr("Write the frames that reached the emulator's memory"));
        arguments.flag("--json", m_json, Text::tr("For scripts"));
        m_requirements.declare(arguments,
                               {"frames", "sent", "repeated", "dropped", "fps", "latency_p99_ms",
                                "worst_error_px", "card_commits", "card_shown", "card_refreshes"});
        declareForce(arguments, m_force);
        declareCard(arguments);
        declarePicture(arguments);
        m_sensor.declare(arguments, {});
    }

    int statusOfFailure() const override { return m_requirements.statusOfFailure(); }

    Result<> run() override {
        RETURN_IF_FAILED(checkPaths());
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

        const auto outlets = makeOutlets();
        RETURN_IF_FAILED(outlets);
        if (m_sink.capture && !capture.open(QIODevice::WriteOnly))
            return failToWrite(m_capturePath, capture.errorString());

        const auto counters = play(*outlets);
        RETURN_IF_FAILED(counters);
        if (capture.error() != QFile::NoError || (captureFile.isOpen() && !captureFile.commit()))
            return failToWrite(m_capturePath, capture.errorString());
        return report(*counters, *outlets);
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

    void declarePicture(const Arguments& arguments) {
        arguments.flag("--keep-error", m_keepsError,
                       Text::tr("Drop frames rather than let the pixel error grow"));
        arguments.flag("--time-code", m_lettering.timeCode, Text::tr("Show the scenario's time"));
        arguments.flag("--frame-counter", m_lettering.frameCounter,
                       Text::tr("Show the frame's number"));
        arguments.choice<TestPattern>("--pattern", m_pattern,
                                      {{"bars", TestPattern::Bars},
                                       {"ramp", TestPattern::Ramp},
                                       {"chequers", TestPattern::Chequers},
                                       {"sweep", TestPattern::Sweep}},
                                      Text::tr("In place of the scene"));
    }

    /// Empty where there is only one.
    QString nameAmongOthers(qsizetype index) const {
        return m_addresses.size() > 1 ? m_sensor.names.value(index) : QString();
    }

    Result<> checkPaths() const {
        const QString& poses = m_sensor.posePath;
        const bool isSole = m_addresses.size() == 1;
        if (m_addresses.size() != std::max<qsizetype>(1, m_sensor.names.size()))
            return fail(Text::tr("Give one --to for each --sensor, in the same order."));
        if (!isSole && (QStringList(m_sensor.names).removeDuplicates() > 0 ||
                        !m_capturePath.isEmpty() || poses == "-" || isStream(poses)))
            return fail(
                Text::tr("Several sensors need names that differ, and can have no --capture "
                         "and no pipe of poses."));
        std::vector<Output> outputs{{m_capturePath, {"raw", "bin", "rgb"}}};
        for (qsizetype index = 0; const QString& address : m_addresses) {
            outputs.push_back({logPathOf(m_logPath, nameAmongOthers(index++)), {"csv"}});
            outputs.push_back({address.startsWith("file:") ? address.section(':', 1) : QString(),
                               {"mkv", "mp4", "bmp", "png"}});
        }
        return checkOutputs(
            outputs, {m_moment.path, poses == "-" ? "/dev/stdin" : poses, m_sink.profilePath},
            m_force);
    }

    Result<std::vector<Outlet>> makeOutlets() const {
        std::vector<Outlet> outlets;
        for (const QString& address : m_addresses)
            RETURN_IF_FAILED(makeOutlet(address, m_sink).map([&](const Outlet& outlet) {
                outlets.push_back(outlet);
            }));
        if (m_sink.capture && !outlets.front().emulator)
            return fail(
                Text::tr("--capture needs --to emulator. To keep a feed, use --to file:PATH.mkv."));
        if ((m_relays || !m_sink.profilePath.isEmpty()) &&
            std::ranges::none_of(outlets,
                                 [](const Outlet& outlet) { return outlet.card != nullptr; }))
            return fail(Text::tr("--profile and --relay-camera need --to emulator or xdma:N."));
        if ((m_relays || m_pattern) && !m_sensor.truthPath.isEmpty())
            return fail(Text::tr(
                "--truth is of the scene, and cannot go with --pattern or --relay-camera."));
        return outlets;
    }

    /// So that no paced frame has to wait for it.
    Result<> simulateAhead(const SensorShot& shot) const {
        if (m_lockstep)
            return {};
        const Time end =
            m_frames ? shot.time + fromSeconds(static_cast<double>(*m_frames) / shot.sensor.rateHz)
                     : latestTime;
        if (shot.drawing.effects == ShownEffects::All)
            RETURN_IF_FAILED(shot.world->effects().simulate(
                shot.time, end, consoleProgress(Text::tr("Simulating"))));
        return shot.world->scenery().simulateCloth();
    }

    std::unique_ptr<Feed> start(qsizetype index, const SensorShot& first, const Outlet& outlet,
                                const std::shared_ptr<StartLine>& startLine) const {
        const auto cue = [this, first](const FrameRequest& request) {
            Cue own{first, m_lettering, m_pattern, m_keepsError};
            own.shot.time += fromSeconds(static_cast<double>(request.number) / first.sensor.rateHz);
            return own;
        };
        FeedSettings settings{
            {first.sensor.shape, first.sensor.rateHz, m_lockstep}, m_frames, {}, startLine};
        if (!m_logPath.isEmpty())
            settings.log = std::bind_front(
                &FeedLog::append,
                std::make_shared<FeedLog>(logPathOf(m_logPath, nameAmongOthers(index))));
        return std::make_unique<Feed>(
            settings,
            feedSourceFor({cue, m_lockstep, m_sensor.posePath, m_sensor.poseTable,
                           m_sensor.interpolates, m_relays ? outlet.card : nullptr,
                           truthPathOf(m_sensor.truthPath, nameAmongOthers(index)),
                           pictureNamesOf(m_addresses[index])}),
            outlet.sink);
    }

    Result<std::vector<FeedCounters>> play(const std::vector<Outlet>& outlets) const {
        const auto moment = m_moment.openWhole();
        RETURN_IF_FAILED(moment);
        std::vector<SensorShot> shots;
        for (qsizetype index = 0; index < m_addresses.size(); ++index) {
            const auto shot = m_sensor.shotOf(*moment, m_sensor.names.value(index));
            RETURN_IF_FAILED(shot);
            RETURN_IF_FAILED(checkDepth(shot->sensor, m_addresses[index]));
            RETURN_IF_FAILED(simulateAhead(shots.emplace_back(*shot)));
        }

        stopOnlyInOrder();
        const auto startLine = std::make_shared<StartLine>(static_cast<int>(shots.size()));
        std::vector<std::unique_ptr<Feed>> feeds;
        for (qsizetype index = 0; index < m_addresses.size(); ++index)
            feeds.push_back(start(index, shots[index], outlets[index], startLine));
        const auto hasFailed = [](const auto& feed) {
            return !feed->outcome().value_or(Result<>());
        };
        for (const auto& feed : feeds)
            while (!feed->outcome(std::chrono::milliseconds(100)))
                if (isInterrupted() || std::ranges::any_of(feeds, hasFailed))
                    std::ranges::for_each(feeds, &Feed::askToStop);
        std::vector<FeedCounters> counters;
        for (const auto& feed : feeds) {
            RETURN_IF_FAILED(feed->outcome().value_or(Result<>()));
            counters.push_back(feed->counters());
        }
        return counters;
    }

    static QJsonObject factsOf(const FeedCounters& counters, const Outlet& outlet) {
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
        return facts;
    }

    Result<> report(const std::vector<FeedCounters>& counters, const std::vector<Outlet>& outlets) {
        if (counters.size() == 1) {
            const QJsonObject facts = factsOf(counters.front(), outlets.front());
            return printFacts(facts, m_json).and_then([&] { return m_requirements.check(facts); });
        }
        QJsonArray sensors;
        for (qsizetype index = 0; index < m_addresses.size(); ++index) {
            QJsonObject facts = factsOf(counters[index], outlets[index]);
            facts["sensor"] = m_sensor.names[index];
            sensors.append(facts);
            if (!m_json)
                RETURN_IF_FAILED(printFacts(facts, false));
        }
        if (m_json)
            RETURN_IF_FAILED(printFacts({{"sensors", sensors}}, true));
        for (const QJsonValue facts : std::as_const(sensors))
            if (const Result<> met = m_requirements.check(facts.toObject()); !met)
                return failAt(facts["sensor"].toString(), met.error());
        return {};
    }

    Requirements m_requirements;
    MomentOptions m_moment;
    SensorOptions m_sensor;
    SinkOptions m_sink;
    Lettering m_lettering;
    std::optional<TestPattern> m_pattern;
    std::optional<std::int64_t> m_frames;
    QStringList m_addresses;
    QString m_logPath;
    QString m_capturePath;
    bool m_lockstep = false;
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
