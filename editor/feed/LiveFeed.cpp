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

QString LiveFeed::spared(const QString& path, QString (*findUnused)(const QString&)) {
    QString unused = findUnused(path);
    if (unused != path)
        m_notices.tell(Text::tr("%1 exists, so this feed writes %2.").arg(path, unused));
    return unused;
}

Result<Outlet> LiveFeed::makeSparingOutlet(QString& address) {
    if (address.startsWith("file:"))
        address = "file:" + spared(address.section(':', 1), unusedPath);
    return makeOutlet(address, setup.sink);
}

FeedPlan LiveFeed::mainPlan(const QString& address) {
    const auto cue = [this, shape = m_format.shape](const FrameRequest& request) {
        Cue own = director.cueAt(request.due);
        own.shot.sensor.shape = shape;
        return own;
    };
    const auto notePose = [this](const Camera& camera) {
        const std::scoped_lock lock(m_poseMutex);
        m_pose = camera;
    };
    const auto noteTruth = [this](const Picture& picture, std::shared_ptr<const Truth> truth) {
        const auto copy = std::make_shared<Picture>(picture);
        const std::scoped_lock lock(m_poseMutex);
        m_latestTruth = {copy, std::move(truth)};
    };
    return {.cue = cue,
            .posePath = setup.posePath,
            .interpolatesPoses = setup.interpolatesPoses,
            .relayed = setup.relaysCamera ? m_outlet.card : nullptr,
            .truthPath = spared(setup.truthPath, unusedTruthPath),
            .pictureName = pictureNamesOf(address),
            .onPose = notePose,
            .onDrawn = std::bind_front(&FeedRecorder::noteDrawn, &m_recorder),
            .onTruth = noteTruth};
}

Result<> LiveFeed::startAll() {
    std::map<QString, std::tuple<SensorSpec, Outlet, QString>> others;
    for (OtherFeed other : setup.others) {
        if (other.sensor.isEmpty())
            continue;
        const auto sensor = director.findStored(other.sensor);
        RETURN_IF_FAILED(sensor);
        if (others.contains(sensor->name))
            return fail(Text::tr("The sensor %1 is chosen twice.").arg(sensor->name));
        RETURN_IF_FAILED(makeSparingOutlet(other.address).map([&](const Outlet& outlet) {
            others[sensor->name] = {*sensor, outlet, other.address};
        }));
    }
    QString address = setup.address;
    RETURN_IF_FAILED(
        makeSparingOutlet(address).map([this](const Outlet& outlet) { m_outlet = outlet; }));

    m_format = {director.sensor().spec.shape, director.sensor().spec.rateHz};
    FeedSettings settings{
        m_format, {}, {}, std::make_shared<StartLine>(1 + static_cast<int>(others.size()))};
    const FeedPlan plan = mainPlan(address);
    const auto logTo = [this](const QString& path) {
        const auto log =
            path.isEmpty() ? nullptr : std::make_shared<FeedLog>(spared(path, unusedPath));
        return [log](const FrameEntry& entry) { return log ? log->append(entry) : Result<>(); };
    };
    for (const auto& [name, parts] : others) {
        const auto& [sensor, outlet, to] = parts;
        const FeedPlan own{.cue =
                               [this, started = sensor](const FrameRequest& request) {
                                   return director.cueAt(request.due, started);
                               },
                           .truthPath = truthPathOf(plan.truthPath, name),
                           .pictureName = pictureNamesOf(to)};
        m_others[name] = std::make_unique<Feed>(FeedSettings{{sensor.shape, sensor.rateHz},
                                                             {},
                                                             logTo(logPathOf(setup.logPath, name)),
                                                             settings.startLine},
                                                feedSourceFor(own), outlet.sink);
    }
    settings.log = [this, append = logTo(setup.logPath)](const FrameEntry& entry) {
        m_recorder.noteEnded(entry);
        return append(entry);
    };
    m_feed = std::make_unique<Feed>(settings, feedSourceFor(plan), m_outlet.sink);
    return {};
}

void LiveFeed::start() {
    if (m_feed)
        return;
    m_lastCounters = {};
    m_latestTruth = {};
    finish(startAll().map([this] { m_polls.start(); }));
}

void LiveFeed::stop() {
    if (m_feed)
        m_feed->askToStop();
    for (const auto& [name, other] : m_others)
        other->askToStop();
}

std::map<QString, FeedCounters> LiveFeed::countersOfOthers() const {
    std::map<QString, FeedCounters> counters;
    for (const auto& [name, other] : m_others)
        counters[name] = other->counters();
    return counters;
}

// They end together, with the first failure.
void LiveFeed::poll() {
    std::vector outcomes{m_feed->outcome()};
    for (const auto& [name, other] : m_others)
        outcomes.push_back(other->outcome());
    const auto running = std::erase(outcomes, std::nullopt);
    if (running == 0) {
        m_polls.stop();
        m_lastCounters = std::exchange(m_feed, nullptr)->counters();
        m_others.clear();
        m_pose.reset();
        finish(**std::ranges::min_element(
            outcomes, {}, [](const auto& outcome) { return outcome->has_value(); }));
    } else if (!outcomes.empty()) {
        stop();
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
    const double load = busyMs / recentFrames * m_format.rateHz / 1000;
    return std::clamp(0.9 - load, minShare, 1.0);
}

QString LiveFeed::alarm() const {
    if (!m_feed)
        return m_failure;
    const FeedCounters now = counters();
    const double graceS = now.frames() == 0 ? 8 : 0.5; // a start compiles shaders
    if (now.silentS < graceS + 3 / m_format.rateHz)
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
    return View{*m_pose, m_format.shape.width, m_format.shape.height};
}

void LiveFeed::selectSource(CardSource source) {
    if (m_outlet.card)
        m_notices.succeeded(m_outlet.card->selectSource(source));
    Q_EMIT changed();
}

void LiveFeed::fetchMonitor() {
    const std::scoped_lock lock(m_poseMutex);
    const bool showsTruth = director.sensor().showsTruth && !director.sensor().pattern;
    m_monitorWorker.replaceWaiting(
        [this, outlet = m_outlet, known = showsTruth ? m_latestTruth : decltype(m_latestTruth)(),
         last = m_feed ? m_feed->lastSent() : nullptr](const Progress&) -> Worker::Finish {
            Picture picture;
            if (known.first)
                picture = *known.first;
            else if (outlet.emulator)
                picture = outlet.emulator->card().output();
            else if (last && outlet.card && outlet.card->source() == CardSource::CameraLink)
                picture = outlet.card->readCamera().value_or(Picture());
            else if (last)
                picture = *last;
            return [this, truth = known.second,
                    shown = converted(std::move(picture), PixelFormat::Rgb24)] {
                m_monitor = shown;
                m_monitoredTruth = truth;
                Q_EMIT changed();
            };
        });
}

} // namespace terrastage
