#include "app/Console.h"
#include "app/SharedOptions.h"
#include "app/subcommands/Subcommands.h"
#include "core/files/SafeWrite.h"
#include "injection/Feed.h"
#include "injection/Sinks.h"
#include "viewport/renderer/Studio.h"

#include <QSaveFile>

namespace terrastage {
namespace {

class InjectCommand : public Command {
public:
    QString name() const override { return "inject"; }
    QString summary() const override {
        return Text::tr("Play a scenario into the injection card's emulator");
    }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        arguments.text("--to", "SINK", m_sink, Text::tr("emulator")).required();
        declareFormat(arguments, m_feed.shape.format);
        arguments.number("--rate", "HZ", m_feed.rateHz, 0.1, 1000.0,
                         Text::tr("Frames a second (45)"));
        arguments.number("--frames", "N", m_feed.frames, std::int64_t{1},
                         std::int64_t{1'000'000'000}, Text::tr("Without it, until Ctrl+C"));
        arguments.flag("--lockstep", m_feed.lockstep,
                       Text::tr("Wait for every frame, as fast as they come"));
        arguments.text("--capture", "FILE", m_capturePath,
                       Text::tr("Write the frames that reached the emulator's memory"));
        arguments.flag("--json", m_json, Text::tr("For scripts"));
        m_view.width = m_feed.shape.width;
        m_view.height = m_feed.shape.height;
        m_view.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_FAILED(m_moment.checkOutput(m_capturePath));
        QSaveFile capture(m_capturePath);
        SinkOptions options;
        if (!m_capturePath.isEmpty()) {
            if (!capture.open(QIODevice::WriteOnly))
                return failToWrite(m_capturePath, capture.errorString());
            options.capture = [&](const Picture& frame) {
                capture.write(reinterpret_cast<const char*>(frame.pixels.data()),
                              std::ssize(frame.pixels));
            };
        }
        const auto counters =
            makeSink(m_sink, options).and_then([this](const auto& sink) { return play(sink); });
        RETURN_IF_FAILED(counters);
        if (capture.isOpen() && !capture.commit())
            return failToWrite(m_capturePath, capture.errorString());
        return printFacts({{"frames", qint64{counters->frames()}},
                           {"sent", qint64{counters->sent}},
                           {"dropped", qint64{counters->dropped}},
                           {"fps", counters->fps()}},
                          m_json);
    }

private:
    Result<FeedCounters> play(const std::shared_ptr<FrameSink>& sink) {
        const auto moment = m_moment.open();
        RETURN_IF_FAILED(moment);
        const auto camera = m_view.camera(moment->world->scenario());
        RETURN_IF_FAILED(camera);
        const auto makeSource = [&] {
            return Studio::open().map([&](const std::shared_ptr<Studio>& studio) -> Feed::Source {
                return [&, studio](std::int64_t frame, Feed::Clock::time_point, Picture& picture) {
                    const Time time =
                        moment->time + fromSeconds(static_cast<double>(frame) / m_feed.rateHz);
                    return studio->shoot(picture, moment->world->at(time), camera->at(time),
                                         m_view.settings);
                };
            });
        };
        m_feed.shape.width = m_view.width;
        m_feed.shape.height = m_view.height;
        Feed feed(m_feed, makeSource, sink);
        while (!feed.outcome(std::chrono::milliseconds(100)) && !isInterrupted()) {
        }
        return feed.stop().map([&] { return feed.counters(); });
    }

    MomentOptions m_moment;
    ViewOptions m_view;
    FeedSettings m_feed;
    QString m_sink;
    QString m_capturePath;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeInjectCommand() {
    return std::make_unique<InjectCommand>();
}

} // namespace terrastage
