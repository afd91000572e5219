#pragma once

#include "editor/document/Display.h"
#include "editor/feed/FeedDirector.h"
#include "editor/feed/FeedRecorder.h"
#include "injection/Sinks.h"

#include <QTimer>

namespace terrastage {

/// What holds for a whole run of the feed.
struct FeedSetup {
    QString address = "emulator";
    SinkOptions sink;
    FeedFormat format;
    QString posePath;
    QString logPath;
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
    /// The share of the time in which the viewport may draw without making the feed late.
    double spareTime() const;

    /// Why nothing is getting through; empty while all is well.
    QString alarm() const;
    /// What the latest frame covers; none while no scene is being sent.
    std::optional<View> view() const;

    bool followsViewport() const {
        return director.lead() == FeedDirector::Lead::Viewport &&
               director.sensor().cameraName.isEmpty() && setup.posePath.isEmpty();
    }

    /// The latest few minutes of frames that were sent.
    const Run& liveRun() const { return m_live; }
    void clearFrames() { m_live = m_live.withoutFrames(); }

    const Outlet& outlet() const { return m_outlet; }
    void selectSource(CardSource source);
    /// An emulator's output, a real card's Camera Link input while that is chosen, or else the last
    /// frame sent. It is fetched in the background, and only while `isWatched`.
    const Picture& monitor() const { return m_monitor; }
    std::function<bool()> isWatched = [] { return true; };

Q_SIGNALS:
    /// Also ten times a second while it runs.
    void changed();
    void viewChanged();
    // These two come in batches, a moment later.
    void frameSent(const terrastage::FrameRecord& frame);
    void framesDropped(int count);

private:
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
    mutable std::mutex m_poseMutex;
    std::optional<Camera> m_pose;
    FeedRecorder m_recorder;
    Run m_live{Text::tr("Feed")};
    QTimer m_polls;
    Worker m_monitorWorker;
    std::unique_ptr<Feed> m_feed;
};

} // namespace terrastage
