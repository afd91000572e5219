#include "viewport/sensor/FeedSource.h"

#include "core/basics/Numbers.h"
#include "core/mesh/ErrorGovernor.h"
#include "core/world/Following.h"
#include "viewport/renderer/sweeps/Settings.h"
#include "viewport/sensor/SensorFiles.h"

namespace terrastage {

namespace {

/// What of a sensor differs from the usual, by its options' names.
void noteSensor(Run& run, const SensorShot& shot) {
    const SensorSpec& sensor = shot.sensor;
    run.noteSetting("rate", formatNumber(sensor.rateHz));
    run.noteSetting("format", pixelFormatNames[static_cast<int>(sensor.shape.format)]);
    if (sensor.gain != Gain::Usual)
        run.noteSetting("gain", gainNames[static_cast<int>(sensor.gain)]);
    if (sensor.fov > 0)
        run.noteSetting("fov", formatNumber(sensor.fov));
    QStringList lens;
    for (const double coefficient : sensor.lens)
        lens << formatNumber(coefficient);
    if (sensor.lens != noDistortion)
        run.noteSetting("lens", lens.join(','));
    for (const SensorNumber& number : sensorNumbers())
        if (sensor.*number.member != SensorSpec().*number.member)
            run.noteSetting(QString(number.option).mid(2), formatNumber(sensor.*number.member));
    if (shot.wantsTruth)
        run.noteSetting("truth", "yes");
}

class SensorSource : public FrameSource {
public:
    SensorSource(FeedPlan plan, std::unique_ptr<Imager> imager, std::shared_ptr<PoseStream> poses,
                 std::unique_ptr<TruthFolder> truth)
        : m_plan(std::move(plan)), m_imager(std::move(imager)), m_poses(std::move(poses)),
          m_truth(std::move(truth)) {}

    Result<> warmUp(Picture& picture) override {
        SensorShot first = m_plan.cue({0, FeedClock::now(), {}}).shot;
        first.drawing.effects =
            std::max(first.drawing.effects, ShownEffects::NoCloud); // it would wait for one
        first.wantsTruth = first.wantsTruth || m_truth;
        if (!m_plan.lockstep)
            RETURN_IF_FAILED(m_imager->compileShaders(first));
        const auto pose = m_poses ? m_poses->peek(0) : nullptr;
        RETURN_IF_FAILED(pose);
        if (*pose)
            first.cameraAt = [camera = aimedPose((*pose)->camera, first.sensor)](Time) {
                return camera;
            };
        RETURN_IF_FAILED(m_imager->expose(first));
        m_imager->read(first.sensor, picture);
        m_imager->forgetReads();
        return {};
    }

    Result<std::optional<FrameFacts>> cue(const FrameRequest& request) override {
        m_cue = m_plan.cue(request);
        m_request = request;
        SensorShot& shot = m_cue.shot;
        shot.wantsTruth = shot.wantsTruth || m_truth;
        if (!m_plan.lockstep && !m_cue.keepsError) {
            constexpr double maxErrorGrowth = 2; // beyond that, a frame's time goes on other things
            shot.drawing.mesh.errorPx *= std::min(m_governor.coarsening(), maxErrorGrowth);
            shot.drawing.effort /= m_governor.coarsening();
        }
        if (m_poses) {
            const auto hasPose = takePose(request.stop);
            RETURN_IF_FAILED(hasPose);
            if (!*hasPose)
                return std::nullopt;
        }
        m_camera = shot.cameraAt(shot.time);
        if (m_plan.onPose)
            m_plan.onPose(m_camera);
        return FrameFacts{shot.time,
                          {m_camera.eye.x(), m_camera.eye.y(), m_camera.eye.z(), m_camera.yaw,
                           m_camera.pitch, m_camera.roll, m_camera.fov}};
    }

    Result<> draw(Picture& picture, FrameFacts& facts) override {
        Stopwatch watch;
        const SensorShot& shot = m_cue.shot;
        if (m_cue.pattern || m_plan.relayed) {
            RETURN_IF_FAILED(drawOther(picture));
        } else {
            facts.isRepeat = showsDrawn();
            RETURN_IF_FAILED(facts.isRepeat ? Result<>() : drawScene());
            facts.drawMs = watch.lapMs();
            facts.errorPx = shot.drawing.mesh.errorPx;
            m_imager->read(shot.sensor, picture);
            tellTruth(picture, facts);
            if (m_request.isLogged)
                for (const auto& [id, pixel] :
                     actorsInView(*shot.world, shot.time, m_imager->pinholeView()))
                    if (const auto bent = m_imager->throughLens(pixel))
                        facts.actors.push_back({id, bent->x(), bent->y()});
        }
        addLettering(picture, m_cue.lettering, shot.time, m_request.number);
        facts.readMs = watch.lapMs();
        // A repeat counts as the frame that it repeats, so a still feed regains what it can afford.
        m_drawnMs = facts.isRepeat ? m_drawnMs : facts.drawMs + facts.readMs;
        if (facts.errorPx > 0)
            m_governor.observe(m_drawnMs, m_request.periodMs);
        return {};
    }

    std::function<Result<>()> closer() const override {
        return [folder = m_truth] { return folder ? folder->close() : Result<>(); };
    }

private:
    /// False once there are no more.
    Result<bool> takePose(const std::stop_token& stop) {
        SensorShot& shot = m_cue.shot;
        shot.cameraAt = posedPath(m_poses, shot.sensor, shot.cameraAt);
        if (!m_plan.lockstep)
            return m_poses->readPast(shot.time, 0).map([] { return true; });
        return m_plan.interpolatesPoses ? awaitTime(stop) : awaitRow(stop);
    }

    Result<bool> awaitTime(const std::stop_token& stop) {
        const auto hasCome = [this] { return m_poses->lastKnownTime() >= m_cue.shot.time; };
        while (!hasCome() && !m_poses->isClosed() && !stop.stop_requested())
            RETURN_IF_FAILED(m_poses->readPast(m_cue.shot.time - tick, patienceMs));
        return hasCome();
    }

    Result<bool> awaitRow(const std::stop_token& stop) {
        SensorShot& shot = m_cue.shot;
        while (!m_poses->hasEnded() && !stop.stop_requested()) {
            const auto next = m_poses->peek(patienceMs);
            RETURN_IF_FAILED(next);
            if (!*next)
                continue;
            // Several rows may have one time.
            shot.time = (*next)->time;
            shot.cameraAt = [row = **next, earlier = shot.cameraAt,
                             sensor = shot.sensor](Time time) {
                return time == row.time ? aimedPose(row.camera, sensor) : earlier(time);
            };
            m_poses->pop();
            return true;
        }
        return false;
    }

    Result<> drawOther(Picture& picture) const {
        const PictureShape shape = picture.shape;
        const auto seen = m_cue.pattern ? drawPattern(*m_cue.pattern, shape, m_request.number)
                                        : m_plan.relayed->readCamera();
        RETURN_IF_FAILED(seen);
        picture =
            converted(placed(*seen, shape.width, shape.height, Placement::Centre), shape.format);
        if (!isFlawless(m_cue.shot.sensor))
            detect(signalOf(picture), m_cue.shot.sensor, nullptr, hashOf(m_request.number),
                   picture);
        return {};
    }

    void tellTruth(const Picture& picture, FrameFacts& facts) {
        if (m_cue.shot.wantsTruth && m_plan.onTruth)
            m_plan.onTruth(picture, m_imager->truth());
        if (m_truth)
            facts.whenSent = [folder = m_truth, number = m_request.number,
                              truth = m_imager->truth(), sensor = m_cue.shot.sensor] {
                return folder->add(number, truth, sensor);
            };
    }

    bool showsDrawn() const {
        const auto partsOf = [](const SensorShot& shot) {
            return std::tie(shot.world, shot.time, shot.sensor, shot.drawing, shot.air,
                            shot.wantsTruth);
        };
        return partsOf(m_drawn) == partsOf(m_cue.shot) && m_drawnCamera == m_camera &&
               m_imager->renderer().isAtRest() && m_imager->renderer().hasAllEffects();
    }

    Result<> drawScene() {
        const double elapsedS =
            std::chrono::duration<double>(m_request.due - std::exchange(m_lastDue, m_request.due))
                .count();
        const SensorShot& shot = m_cue.shot;
        const SensorShot before = std::exchange(m_drawn, shot);
        m_drawnCamera = m_camera;
        if (m_plan.lockstep && !m_poses)
            m_imager->expect(m_plan.cue({m_request.number + 1, m_request.due, {}}).shot);
        const auto record =
            m_imager->expose(shot, {!m_plan.lockstep, std::max(0.0, elapsedS)},
                             {.keepsLayers = true, .bakesAside = true, .dropsEarlierLight = true});
        RETURN_IF_FAILED(record);
        if (before.world != shot.world || before.drawing != shot.drawing ||
            before.sensor != shot.sensor || before.wantsTruth != shot.wantsTruth) {
            DrawSettings drawing = shot.drawing;
            drawing.look = shot.sensor.look;
            m_made = describeRun({}, m_imager->renderer(),
                                 {shot.world->at(shot.time),
                                  {m_camera, shot.sensor.shape.width, shot.sensor.shape.height}},
                                 drawing);
            noteSensor(m_made, shot);
        }
        if (m_plan.onDrawn)
            m_plan.onDrawn(m_request.number, *record, m_made);
        return {};
    }

    static constexpr int patienceMs = 50;

    FeedPlan m_plan;
    std::unique_ptr<Imager> m_imager;
    std::shared_ptr<PoseStream> m_poses;
    std::shared_ptr<TruthFolder> m_truth;

    FrameRequest m_request;
    Cue m_cue;
    Camera m_camera;
    SensorShot m_drawn;
    Camera m_drawnCamera;
    double m_drawnMs = 0;
    Run m_made;
    ErrorGovernor m_governor;
    FeedClock::time_point m_lastDue = FeedClock::now();
};

} // namespace

Feed::SourceMaker feedSourceFor(FeedPlan plan) {
    return [plan = std::move(plan)]() -> Result<std::unique_ptr<FrameSource>> {
        auto poses =
            plan.posePath.isEmpty()
                ? std::unique_ptr<PoseStream>()
                : PoseStream::open(plan.posePath,
                                   {plan.cue({0, FeedClock::now(), {}}).shot.world, plan.poseTable,
                                    plan.interpolatesPoses, !plan.lockstep});
        RETURN_IF_FAILED(poses);
        auto imager = Imager::open();
        RETURN_IF_FAILED(imager);
        auto truth = plan.truthPath.isEmpty() ? std::unique_ptr<TruthFolder>()
                                              : TruthFolder::open(plan.truthPath, plan.pictureName);
        RETURN_IF_FAILED(truth);
        return std::make_unique<SensorSource>(plan, std::move(*imager), std::move(*poses),
                                              std::move(*truth));
    };
}

} // namespace terrastage
