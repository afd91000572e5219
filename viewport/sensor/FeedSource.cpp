#include "viewport/sensor/FeedSource.h"

#include "core/files/tables/PoseStream.h"
#include "core/mesh/ErrorGovernor.h"
#include "core/world/Following.h"
#include "viewport/renderer/OffscreenRenderer.h"
#include "viewport/renderer/sweeps/Settings.h"

namespace terrastage {

namespace {

class Sensor : public FrameSource {
public:
    Sensor(FeedPlan plan, std::shared_ptr<OffscreenRenderer> offscreen,
           std::unique_ptr<PoseStream> poses)
        : m_plan(std::move(plan)), m_offscreen(std::move(offscreen)), m_poses(std::move(poses)) {}

    Result<> warmUp(Picture& picture) override {
        Cue first = m_plan.cue({0, FeedClock::now(), {}});
        first.drawing.effects =
            std::max(first.drawing.effects, ShownEffects::NoCloud); // it would wait for one
        const Snapshot snapshot = first.world->at(first.time);
        if (!m_plan.lockstep)
            RETURN_IF_FAILED(m_offscreen->compileShaders(picture.shape, snapshot, first.drawing));
        const auto pose = m_poses ? m_poses->peek(0) : nullptr;
        RETURN_IF_FAILED(pose);
        return m_offscreen->shoot(picture, snapshot, *pose ? (*pose)->camera : first.camera,
                                  first.drawing);
    }

    Result<std::optional<FrameFacts>> cue(const FrameRequest& request) override {
        m_cue = m_plan.cue(request);
        m_request = request;
        if (!m_plan.lockstep && !m_cue.keepsError) {
            constexpr double maxErrorGrowth = 2; // beyond that, a frame's time goes on other things
            m_cue.drawing.mesh.errorPx *= std::min(m_governor.coarsening(), maxErrorGrowth);
            m_cue.drawing.effort /= m_governor.coarsening();
        }
        if (m_poses) {
            const auto hasPose = m_plan.lockstep ? awaitPose(request.stop)
                                                 : catchUpWithPoses().map([] { return true; });
            RETURN_IF_FAILED(hasPose);
            if (!*hasPose)
                return std::nullopt;
        }
        const Camera& camera = m_cue.camera;
        if (m_plan.onPose)
            m_plan.onPose(camera);
        return FrameFacts{m_cue.time,
                          {camera.eye.x(), camera.eye.y(), camera.eye.z(), camera.yaw, camera.pitch,
                           camera.roll, camera.fov}};
    }

    Result<> draw(Picture& picture, FrameFacts& facts) override {
        Stopwatch watch;
        if (m_cue.pattern) {
            picture = drawPattern(*m_cue.pattern, picture.shape, m_request.number);
        } else if (m_plan.relayed) {
            const auto seen = m_plan.relayed->readCamera();
            RETURN_IF_FAILED(seen);
            picture = converted(
                placed(*seen, picture.shape.width, picture.shape.height, Placement::Centre),
                picture.shape.format);
        } else {
            facts.isRepeat = showsDrawn();
            RETURN_IF_FAILED(facts.isRepeat ? Result<>() : drawScene(picture.shape));
            facts.drawMs = watch.lapMs();
            facts.errorPx = m_cue.drawing.mesh.errorPx;
            if (!facts.isRepeat)
                m_governor.observe(facts.drawMs, m_request.periodMs);
            m_offscreen->renderer().read(picture);
            if (m_request.isLogged)
                for (const auto& [id, pixel] :
                     actorsInView(*m_cue.world, m_cue.time,
                                  {m_cue.camera, picture.shape.width, picture.shape.height}))
                    facts.actors.push_back({id, pixel.x(), pixel.y()});
        }
        applyEffects(picture, m_cue.effects, m_cue.time, m_request.number);
        facts.readMs = watch.lapMs();
        return {};
    }

private:
    /// False once there are no more.
    Result<bool> awaitPose(const std::stop_token& stop) {
        constexpr int patienceMs = 50;
        while (!m_poses->hasEnded() && !stop.stop_requested()) {
            const auto next = m_poses->peek(patienceMs);
            RETURN_IF_FAILED(next);
            if (*next) {
                m_cue.time = (*next)->time;
                m_cue.camera = (*next)->camera;
                m_poses->pop();
                return true;
            }
        }
        return false;
    }

    Result<> catchUpWithPoses() {
        return m_poses->poseAt(m_cue.time).map([this](const std::optional<Camera>& pose) {
            m_cue.camera = pose.value_or(m_cue.camera);
        });
    }

    bool showsDrawn() const {
        return m_drawn.world == m_cue.world && m_drawn.time == m_cue.time &&
               m_drawn.camera == m_cue.camera && m_drawn.drawing == m_cue.drawing &&
               m_offscreen->renderer().isAtRest() && m_offscreen->renderer().hasAllEffects();
    }

    Result<> drawScene(const PictureShape& shape) {
        const double elapsedS =
            std::chrono::duration<double>(m_request.due - std::exchange(m_lastDue, m_request.due))
                .count();
        const Cue before = std::exchange(m_drawn, m_cue);
        Stopwatch watch;
        const Shot shot = shotOf(m_cue, shape);
        const double historyMs = watch.lapMs();
        if (m_plan.lockstep && !m_poses)
            m_offscreen->renderer().expect(
                shotOf(m_plan.cue({m_request.number + 1, m_request.due, {}}), shape));
        auto record = m_offscreen->draw(shape, shot.snapshot, m_cue.camera, m_cue.drawing,
                                        {!m_plan.lockstep, std::max(0.0, elapsedS)}, {},
                                        {.keepsLayers = true});
        RETURN_IF_FAILED(record);
        record->add(Stage::History, historyMs);
        if (before.world != m_cue.world || before.drawing != m_cue.drawing)
            m_made = describeRun({}, m_offscreen->renderer(), shot, m_cue.drawing);
        if (m_plan.onDrawn)
            m_plan.onDrawn(m_request.number, *record, m_made);
        return {};
    }

    static Shot shotOf(const Cue& cue, const PictureShape& shape) {
        return {cue.world->at(cue.time), {cue.camera, shape.width, shape.height}};
    }

    FeedPlan m_plan;
    std::shared_ptr<OffscreenRenderer> m_offscreen;
    std::unique_ptr<PoseStream> m_poses;

    FrameRequest m_request;
    Cue m_cue;
    Cue m_drawn;
    Run m_made;
    ErrorGovernor m_governor;
    FeedClock::time_point m_lastDue = FeedClock::now();
};

} // namespace

Feed::SourceMaker feedSourceFor(FeedPlan plan) {
    return [plan = std::move(plan)]() -> Result<std::unique_ptr<FrameSource>> {
        auto poses = plan.posePath.isEmpty()
                         ? std::unique_ptr<PoseStream>()
                         : PoseStream::open(plan.posePath, !plan.lockstep, plan.poseTable);
        RETURN_IF_FAILED(poses);
        const auto offscreen = OffscreenRenderer::open();
        RETURN_IF_FAILED(offscreen);
        return std::make_unique<Sensor>(plan, *offscreen, std::move(*poses));
    };
}

} // namespace terrastage
