#include "viewport/sensor/Imager.h"

#include "core/world/Following.h"

namespace terrastage {

namespace {

Snapshot snapshotOf(const SensorShot& shot, Time time) {
    Snapshot snapshot = shot.world->at(time);
    Weather& weather = snapshot.sky.air.weather;
    weather.visibilityM =
        shot.air.visibilityKm ? 1000 * *shot.air.visibilityKm : weather.visibilityM;
    weather.airC = shot.air.airC.value_or(weather.airC);
    weather.humidity =
        shot.air.humidityPercent ? *shot.air.humidityPercent / 100 : weather.humidity;
    return snapshot;
}

DrawSettings drawingOf(const SensorShot& shot) {
    DrawSettings drawing = shot.drawing;
    drawing.look = shot.sensor.look;
    drawing.splatsSmallActors = true;
    drawing.keepsTruth = shot.wantsTruth;
    return drawing;
}

/// By the camera's own turning, or by the fastest actor in view.
double pixelsPerSecondOf(const SensorShot& shot, const View& now) {
    if (shot.sensor.exposureMs + shot.sensor.lagMs == 0)
        return 0;
    constexpr Time step = std::chrono::milliseconds(10);
    const View before{shot.cameraAt(shot.time - step), now.width, now.height};
    double mostPx = (now.camera.ahead() - before.camera.ahead()).norm() * now.focalPx();
    GroundReader ground(shot.world->history().groundAt(shot.time));
    for (const ActorRecord& record : shot.world->actors().records) {
        const auto pixelIn = [&](const View& view, Time time) {
            return view.pixelOf(record.footAt(record.track.at(time), time, ground));
        };
        const auto to = pixelIn(now, shot.time);
        if (!to || !Box2(Vec2::Zero(), Vec2(now.width, now.height)).contains(*to))
            continue;
        mostPx = std::max(mostPx, (*to - pixelIn(before, shot.time - step).value_or(*to)).norm());
    }
    return mostPx / toSeconds(step);
}

void addTo(Signal& sum, const Signal& more, float weight) {
    for (std::size_t plane = 0; plane < more.size(); ++plane)
        std::ranges::transform(sum[plane].values(), more[plane].values(),
                               sum[plane].values().begin(),
                               [weight](float one, float other) { return weight * (one + other); });
}

} // namespace

EntityId carrierOf(const NamedCamera& camera) {
    return camera.mount == Mount::Rides ? camera.actor : EntityId();
}

CameraPath aimedPath(WorldPointer world, NamedCamera camera, const SensorSpec& sensor) {
    return [world = std::move(world), camera = std::move(camera), pan = sensor.panDegrees,
            tilt = sensor.tiltDegrees, fov = sensor.fov](Time time) {
        Camera own = cameraAt(*world, camera, std::max(time, Time::zero()));
        own.fov = fov > 0 ? fov : own.fov;
        // On a vehicle it turns on that vehicle's axes, and on a mast about the vertical.
        if (!carrierOf(camera).empty() && (pan != 0 || tilt != 0))
            return own.turned(pan, tilt);
        own.yaw += pan;
        own.pitch += tilt;
        return own;
    };
}

Result<std::unique_ptr<Imager>> Imager::open() {
    return OffscreenRenderer::open().map([](const std::shared_ptr<OffscreenRenderer>& offscreen) {
        return std::make_unique<Imager>(offscreen);
    });
}

Result<> Imager::compileShaders(const SensorShot& shot) {
    return m_offscreen->compileShaders(shot.sensor.shape, snapshotOf(shot, shot.time),
                                       drawingOf(shot));
}

void Imager::expect(const SensorShot& next) {
    const View view{next.cameraAt(next.time), next.sensor.shape.width, next.sensor.shape.height};
    if (m_lens.suits(next.sensor.lens, view) && m_drawings == 1)
        renderer().expect({snapshotOf(next, next.time), m_lens.pinholeView(view.camera)});
}

Result<> Imager::fitLens(const SensorSpec& sensor, const Camera& camera) {
    m_view = {camera, sensor.shape.width, sensor.shape.height};
    if (m_lens.suits(sensor.lens, m_view))
        return {};
    return Lens::make(sensor.lens, m_view).map([this](Lens&& lens) { m_lens = std::move(lens); });
}

Result<FrameRecord> Imager::expose(const SensorShot& shot, const Liveness& liveness,
                                   const FrameOptions& options) {
    RETURN_IF_FAILED(fitLens(shot.sensor, shot.cameraAt(shot.time)));
    if (shot.wantsTruth && std::exchange(m_numbered, shot.world) != shot.world)
        m_numbers.include(shot.world->actors());
    m_truth.reset();
    m_carrier = shot.carrier;
    m_earlier.clear();
    const std::vector<Time> moments =
        momentsOfExposure(shot.sensor, pixelsPerSecondOf(shot, m_view));
    m_drawings = static_cast<int>(moments.size());
    for (int left = m_drawings;;) {
        const Time time = std::max(shot.time + moments[m_drawings - left], Time::zero());
        Stopwatch watch;
        m_snapshot = snapshotOf(shot, time);
        const double historyMs = watch.lapMs();
        Camera camera = left == 1 ? m_view.camera : shot.cameraAt(time);
        camera.fov = m_view.camera.fov;
        const View view = m_lens.pinholeView(camera);
        auto record =
            m_offscreen->draw({view.width, view.height, shot.sensor.shape.format}, *m_snapshot,
                              view.camera, drawingOf(shot), liveness, {}, options);
        RETURN_IF_FAILED(record);
        record->add(Stage::History, historyMs);
        if (--left == 0)
            return record;
        Signal signal = readSignal(shot.sensor);
        addTo(signal, m_earlier, 1);
        m_earlier = std::move(signal);
    }
}

Signal Imager::readSignal(const SensorSpec& sensor) {
    if (isInfrared(sensor.look))
        return {renderer().readRadiance()};
    const View view = pinholeView();
    Picture picture({view.width, view.height, sensor.shape.format});
    renderer().read(picture);
    return signalOf(picture);
}

void Imager::read(const SensorSpec& sensor, Picture& picture) {
    m_repeats = std::exchange(m_readTime, m_snapshot->time) == m_snapshot->time ? m_repeats + 1 : 0;
    if (!isInfrared(sensor.look) && isFlawless(sensor) && m_lens.isPinhole() && m_drawings == 1)
        return renderer().read(picture);
    Signal signal = readSignal(sensor);
    addTo(signal, m_earlier, 1 / static_cast<float>(m_drawings));
    for (Grid<float>& plane : signal)
        plane = m_lens.smoothly(std::move(plane));
    detect(std::move(signal), sensor, renderer().infrared(),
           hashOf(std::llround(toSeconds(m_snapshot->time) * 1e4), m_repeats), picture);
}

std::optional<Vec2> Imager::throughLens(const Vec2& inPinhole) const {
    const Vec2 pixel = m_lens.pixelOf(inPinhole);
    return Box2(Vec2::Zero(), Vec2(m_view.width, m_view.height)).contains(pixel)
               ? std::optional(pixel)
               : std::nullopt;
}

std::shared_ptr<const Truth> Imager::truth() {
    if (!m_truth)
        m_truth = std::make_shared<Truth>(
            truthOf(renderer().readTruth(), *m_snapshot, m_view, m_lens, m_numbers, m_carrier));
    return m_truth;
}

} // namespace terrastage
