#include "editor/feed/LiveFeed.h"

#include "core/basics/UnusedPath.h"

namespace terrastage {

LiveFeed::LiveFeed(const Document& document, const Transport& transport, const Navigator& navigator,
                   const Display& display, Notices& notices)
    : director(document, transport, navigator), m_notices(notices),
      m_outlet(makeOutlet(setup.address).value_or(Outlet())) {
    connect(&display, &Display::changed, this, [this, &display] {
        MeshSettings mesh = display.settings().drawing.mesh;
        mesh.mode = mesh.mode == MeshMode::Full ? MeshMode::RoamLoop : mesh.mode; // only a baseline
        director.setMesh(mesh);
    });
    connect(&m_polls, &QTimer::timeout, this, &LiveFeed::poll);
    m_polls.setInterval(100);
    fetchMonitor();
}

void LiveFeed::start() {
    if (m_feed)
        return;
    m_lastCounters = {};
    // A second start must not write over the first one's files.
    const auto spared = [this](const QString& path) {
        QString unused = unusedPath(path);
        if (unused != path)
            m_notices.tell(Text::tr("%1 exists, so this feed writes %2.").arg(path, unused));
        return unused;
    };
    const QString logPath = spared(setup.logPath);
    const auto outlet = makeOutlet(setup.address.startsWith("file:")
                                       ? "file:" + spared(setup.address.section(':', 1))
                                       : setup.address,
                                   setup.sink);
    if (!outlet)
        return finish(tl::unexpected(outlet.error()));
    m_outlet = *outlet;
    m_failure.clear();

    FeedSettings settings{setup.format};
    settings.log = [this, log = logPath.isEmpty() ? nullptr : std::make_shared<FeedLog>(logPath)](
                       const FrameEntry& entry) {
        m_recorder.noteEnded(entry);
        return log ? log->append(entry) : Result<>();
    };
    const auto notePose = [this](const Camera& camera) {
        const std::scoped_lock lock(m_poseMutex);
        m_pose = camera;
    };
    const FeedPlan plan{[this](const FrameRequest& request) { return director.cueAt(request.due); },
                        false,
                        setup.posePath,
                        setup.relaysCamera ? m_outlet.card : nullptr,
                        {},
                        notePose,
                        std::bind_front(&FeedRecorder::noteDrawn, &m_recorder)};
    m_feed = std::make_unique<Feed>(settings, feedSourceFor(plan), m_outlet.sink);
    m_polls.start();
    Q_EMIT changed();
}

void LiveFeed::stop() {
    if (m_feed)
        m_feed->askToStop();
}

void LiveFeed::poll() {
    if (const auto outcome = m_feed->outcome()) {
        m_polls.stop();
        m_lastCounters = std::exchange(m_feed, nullptr)->counters();
        m_pose.reset();
        finish(*outcome);
    }
    collectFrames();
    if (!m_feed || isWatched())
        fetchMonitor();
    if (std::exchange(m_shownView, view()) != view())
        Q_EMIT viewChanged();
    Q_EMIT changed();
}

void LiveFeed::collectFrames() {
    const FeedRecorder::Batch batch = m_recorder.take();
    if (batch.dropped > 0)
        Q_EMIT framesDropped(batch.dropped);
    if (batch.sent.ground != m_live.ground)
        clearFrames();
    m_live.describeAs(batch.sent);
    m_live.keepLatest(liveFrames);
    for (const FrameRecord& frame : batch.sent.frames) {
        m_live.append(frame);
        Q_EMIT frameSent(frame);
    }
}

void LiveFeed::finish(const Result<>& outcome) {
    m_failure = m_notices.succeeded(outcome) ? QString() : outcome.error().message;
    Q_EMIT changed();
}

double LiveFeed::spareTime() const {
    constexpr std::size_t recentFrames = 16;
    constexpr double minShare = 0.15;
    if (!m_feed)
        return 1;
    const std::span frames = m_live.frames;
    if (frames.size() < recentFrames)
        return minShare;
    double busyMs = 0;
    for (const FrameRecord& frame : frames.last(recentFrames))
        busyMs += frame.lodMs() + frame.ms(Stage::Drawing) + frame.ms(Stage::Effects);
    const double load = busyMs / recentFrames * setup.format.rateHz / 1000;
    return std::clamp(0.9 - load, minShare, 1.0);
}

QString LiveFeed::alarm() const {
    if (!m_feed)
        return m_failure;
    const FeedCounters now = counters();
    const double graceS = now.frames() == 0 ? 8 : 0.5; // a start compiles shaders
    if (now.silentS < graceS + 3 / setup.format.rateHz)
        return {};
    const QString silence =
        Text::tr("Nothing has got through for %L1 s").arg(now.silentS, 0, 'f', 0);
    return Text::tr("%1: %2.").arg(
        silence, describe(now.isWaitingForSink ? DropReason::SlowSink
                                               : now.lastDrop.value_or(DropReason::SlowDrawing)));
}

std::optional<View> LiveFeed::view() const {
    const std::scoped_lock lock(m_poseMutex);
    if (!m_pose || setup.relaysCamera || director.sensor().pattern)
        return std::nullopt;
    return View{*m_pose, setup.format.shape.width, setup.format.shape.height};
}

void LiveFeed::selectSource(CardSource source) {
    if (m_outlet.card)
        m_notices.succeeded(m_outlet.card->selectSource(source));
    Q_EMIT changed();
}

void LiveFeed::fetchMonitor() {
    m_monitorWorker.replaceWaiting(
        [this, outlet = m_outlet,
         last = m_feed ? m_feed->lastSent() : nullptr](const Progress&) -> Worker::Finish {
            Picture picture;
            if (outlet.emulator)
                picture = outlet.emulator->card().output();
            else if (last && outlet.card && outlet.card->source() == CardSource::CameraLink)
                picture = outlet.card->readCamera().value_or(Picture());
            else if (last)
                picture = *last;
            return [this, shown = converted(std::move(picture), PixelFormat::Rgb24)] {
                m_monitor = shown;
                Q_EMIT changed();
            };
        });
}

} // namespace terrastage
