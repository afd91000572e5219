#include "editor/feed/FeedDirector.h"

#include "core/mesh/Navigation.h"

namespace terrastage {

FeedDirector::FeedDirector(const Document& document, const Transport& transport,
                           const Navigator& navigator)
    : m_document(document), m_transport(transport), m_navigator(navigator) {
    connect(&document, &Document::replaced, this, [this] { setLead(Lead::Viewport); });
    connect(&document, &Document::worldChanged, this, &FeedDirector::follow);
    document.watch(
        this, [this] { follow(); }, &Edit::sensors);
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
            m_document.scenario().findCamera(m_sensor.spec.camera).value_or(nullptr);
        if (m_lead == Lead::Viewport) {
            script.clock = m_transport.anchor();
            script.camera = m_navigator.ridden() ? *m_navigator.ridden()
                                                 : NamedCamera{{}, {{{}, m_navigator.camera()}}};
        }
        if (camera)
            script.camera = *camera;
        script.stored.clear();
        for (const SensorSpec& sensor : m_document.scenario().sensors)
            script.stored.emplace_back(
                sensor, *m_document.scenario().findCamera(sensor.camera).value_or(&script.camera));
    });
}

SensorShot FeedDirector::shotOf(const Script& script, FeedClock::time_point moment,
                                const SensorSpec& sensor, const NamedCamera& camera) {
    const auto bounded = [world = script.world,
                          path = aimedPath(script.world, camera, sensor)](Time time) {
        GroundReader ground(world->history().groundAt(time));
        Camera own = path(time);
        own.eye = keptInBounds(own, ground, world->scenario().sea()).eye;
        return own;
    };
    return {.world = script.world,
            .time = script.clock.at(moment),
            .cameraAt = bounded,
            .sensor = sensor,
            .drawing = {.mesh = script.mesh},
            .carrier = carrierOf(camera)};
}

Cue FeedDirector::cueAt(FeedClock::time_point moment) const {
    const Script now = script();
    Cue cue{shotOf(now, moment, now.sensor.spec, now.camera), now.sensor.lettering,
            now.sensor.pattern, now.sensor.keepsError};
    cue.shot.wantsTruth = now.sensor.showsTruth;
    return cue;
}

Cue FeedDirector::cueAt(FeedClock::time_point moment, const SensorSpec& started) const {
    const Script now = script();
    const auto found = std::ranges::find_if(
        now.stored, [&](const auto& one) { return one.first.name == started.name; });
    auto [sensor, camera] = found == now.stored.end() ? std::pair(started, now.camera) : *found;
    sensor.shape = started.shape;
    return {shotOf(now, moment, sensor, camera), now.sensor.lettering, now.sensor.pattern,
            now.sensor.keepsError};
}

} // namespace terrastage
