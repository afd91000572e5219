#pragma once

#include "editor/document/Display.h"
#include "editor/feed/FeedDirector.h"
#include "editor/feed/FeedRecorder.h"
#include "injection/Sinks.h"

#include <QTimer>

namespace terrastage {

struct OtherFeed {
    QString sensor; ///< A stored one's name, or empty.
    QString address = "rtp://127.0.0.1:5006";
};

/// What holds for a whole run of the feed.
struct FeedSetup {
    QString address = "emulator";
    SinkOptions sink;
    QString posePath;
    bool interpolatesPoses = false;
    QString logPath;
    QString truthPath;
    std::array<OtherFeed, 3> others;
    bool relaysCamera = false;
};

/// Runs the editor's feed, and watches it. Nothing here waits for a device.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    LiveFeed(const Document& document, const Transport& transport, const Navigator& navigator,
             const Display& display, Notices& notices);

    /// For the next start.
    FeedSetup setup;
    FeedDirector director;

    void start();
    /// It is running until its device has let go.
    void stop();
    bool isRunning() const { return m_feed != nullptr; }
    /// Of this run, or else the last.
    FeedCounters counters() const { return m_feed ? m_feed->counters() : m_lastCounters; }
    /// By their sensors' names, while it runs.
    std::map<QString, FeedCounters> countersOfOthers() const;
    /// The share of the time in which the viewport may draw without making the feed late.
    double spareTime() const;

    /// Why nothing is getting through; empty while all is well.
    QString alarm() const;
    /// What the latest frame covers; none while no scene is being sent.
    std::optional<View> view() const;

    bool followsViewport() const {
        const SensorSpec& sensor = director.sensor().spec;
        return director.lead() == FeedDirector::Lead::Viewport && sensor.camera.isEmpty() &&
               sensor.panDegrees == 0 && sensor.tiltDegrees == 0 && setup.posePath.isEmpty();
    }

    /// The latest few minutes of frames that were sent.
    const Run& liveRun() const { return m_live; }
    void clearFrames() { m_live = m_live.withoutFrames(); }

    const Outlet& outlet() const { return m_outlet; }
    void selectSource(CardSource source);
    /// An emulator's output, a real card's Camera Link input while that is chosen, or else the last
    /// frame sent. It is fetched in the background, and only while `isWatched`.
    const Picture& monitor() const { return m_monitor; }
    /// Null unless the truth is shown. The monitor then has the frame that it is of.
    const Truth* monitoredTruth() const { return m_monitoredTruth.get(); }
    std::function<bool()> isWatched = [] { return true; };

Q_SIGNALS:
    /// Also ten times a second while it runs.
    void changed();
    void viewChanged();
    // These two come in batches, a moment later.
    void frameSent(const terrastage::FrameRecord& frame);
    void framesDropped(int count);

private:
    /// A second start must not write over the first one's files.
    QString spared(const QString& path, QString (*findUnused)(const QString&));
    Result<Outlet> makeSparingOutlet(QString& address);
    Result<> startAll();
    FeedPlan mainPlan(const QString& address);
    void poll();
    void collectFrames();
    void finish(const Result<>& outcome);
    void fetchMonitor();

    Notices& m_notices;
    Outlet m_outlet;
    FeedCounters m_lastCounters;
    QString m_failure;
    Picture m_monitor;
    std::optional<View> m_shownView;
    mutable std::mutex m_poseMutex; ///< Also of the latest truth.
    std::optional<Camera> m_pose;
    std::pair<std::shared_ptr<const Picture>, std::shared_ptr<const Truth>> m_latestTruth;
    std::shared_ptr<const Truth> m_monitoredTruth;
    FeedFormat m_format;
    FeedRecorder m_recorder;
    Run m_live{Text::tr("Feed")};
    QTimer m_polls;
    Worker m_monitorWorker;
    std::unique_ptr<Feed> m_feed;
    std::map<QString, std::unique_ptr<Feed>> m_others;
};

} // namespace terrastage
