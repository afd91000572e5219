#include "editor/feed/FeedDirector.h"

#include "core/mesh/Navigation.h"
#include "core/world/Following.h"

namespace terrastage {

FeedDirector::FeedDirector(const Document& document, const Transport& transport,
                           const Navigator& navigator)
    : m_document(document), m_transport(transport), m_navigator(navigator) {
    connect(&document, &Document::replaced, this, [this] { setLead(Lead::Viewport); });
    connect(&document, &Document::worldChanged, this, &FeedDirector::follow);
    connect(&transport, &Transport::anchorChanged, this, &FeedDirector::follow);
    connect(&navigator, &Navigator::changed, this, &FeedDirector::follow);
    follow();
}

void FeedDirector::setLead(Lead lead) {
    m_lead = lead;
    const ClockAnchor clock{time(), FeedClock::now(), lead == Lead::Held ? 0 : m_transport.rate()};
    rewrite([&](Script& script) { script.clock = clock; });
    follow();
}

void FeedDirector::changeSensor(const std::function<void(SensorSettings&)>& change) {
    change(m_sensor);
    follow();
}

void FeedDirector::setMesh(const MeshSettings& mesh) {
    rewrite([&](Script& script) { script.mesh = mesh; });
}

FeedDirector::Script FeedDirector::script() const {
    const std::scoped_lock lock(m_mutex);
    return m_script;
}

// Outside the lock, so that the feed never waits for an old world to be freed.
void FeedDirector::rewrite(const std::function<void(Script&)>& change) {
    Script next = script();
    change(next);
    const std::scoped_lock lock(m_mutex);
    std::swap(m_script, next);
}

void FeedDirector::follow() {
    rewrite([this](Script& script) {
        script.sensor = m_sensor;
        if (m_lead == Lead::Held)
            return;
        script.world = m_document.world();
        const NamedCamera* camera =
            m_document.scenario().findCamera(m_sensor.cameraName).value_or(nullptr);
        if (m_lead == Lead::Viewport) {
            script.clock = m_transport.anchor();
            script.camera = m_navigator.ridden() ? *m_navigator.ridden()
                                                 : NamedCamera{{}, {{{}, m_navigator.camera()}}};
        }
        if (camera)
            script.camera = *camera;
    });
}

Cue FeedDirector::cueAt(FeedClock::time_point moment) const {
    const Script now = script();
    const Time time = now.clock.at(moment);
    GroundReader ground(now.world->history().groundAt(time));
    Camera camera =
        keptInBounds(cameraAt(*now.world, now.camera, time), ground, now.world->scenario().sea());
    camera.fov = now.sensor.fov > 0 ? now.sensor.fov : camera.fov;
    return {now.world,
            time,
            camera,
            {.mesh = now.mesh, .look = now.sensor.look},
            now.sensor.effects,
            now.sensor.pattern,
            now.sensor.keepsError};
}

} // namespace terrastage
