#include "editor/debrief/Watch.h"

#include "core/actors/Bearings.h"
#include "core/world/Following.h"

namespace terrastage {

namespace {

std::optional<Watch::Viewpoint> ofActor(const Watch::Settings& settings, const World& world,
                                        Time time, Lookout& lookout) {
    const ActorRecord* record = world.actors().find(settings.actor);
    if (!record || !record->isPresentAt(time))
        return std::nullopt;
    const ActorPose pose = record->track.at(time);
    const Senses& senses = record->entity.senses;
    return Watch::Viewpoint{{record->topAt(pose, time, lookout.ground()), settings.targetM,
                             std::max(senses.sightM, 10.0)},
                            {bearingOf(pose.heading), senses.fieldDegrees}};
}

std::optional<Watch::Viewpoint> ofCamera(const Watch::Settings& settings, const World& world,
                                         Time time) {
    constexpr double usualAspect = 4.0 / 3;
    const auto named = world.scenario().findCamera(settings.camera);
    if (!named)
        return std::nullopt;
    const Camera camera = cameraAt(world, **named, time);
    // The bearings of its picture's lower or upper corners, whichever spread wider.
    const double half = std::tan(radians(camera.fov) / 2);
    const double ahead =
        std::cos(radians(camera.pitch)) - half * std::abs(std::sin(radians(camera.pitch)));
    return Watch::Viewpoint{
        {camera.eye, settings.targetM, settings.rangeM},
        {camera.yaw, ahead > 0 ? 2 * degrees(std::atan2(usualAspect * half, ahead)) : 360}};
}

} // namespace

Watch::Watch(const Document& document, const Transport& transport)
    : m_document(document), m_transport(transport) {
    connect(&document, &Document::replaced, this, [this] {
        m_logWorker.abandon();
        m_log.reset();
        change([](Settings& settings) { settings = {}; });
    });
    connect(&document, &Document::worldChanged, this, &Watch::look);
    connect(&transport, &Transport::timeChanged, this, &Watch::look);
}

std::optional<Watch::Viewpoint> Watch::viewpointOf(const Settings& settings, const World& world,
                                                   Time time) {
    if (settings.eye == Eye::None)
        return std::nullopt;
    if (settings.eye == Eye::Camera)
        return ofCamera(settings, world, time);
    Lookout lookout(world, time);
    if (settings.eye == Eye::Actor)
        return ofActor(settings, world, time, lookout);
    const FirstGround* first = world.materials().first().get();
    const double roofM = first && first->houseAt(settings.point)
                             ? lookout.cover().heightM(settings.point, lookout.ground())
                             : 0;
    return Viewpoint{
        {lookout.above(settings.point, roofM + settings.eyeM), settings.targetM, settings.rangeM}};
}

void Watch::change(const std::function<void(Settings&)>& change) {
    change(m_settings);
    look();
    Q_EMIT changed();
}

void Watch::look() {
    const WorldPointer world = m_document.world();
    const Time time = m_transport.time();
    const auto viewpoint = viewpointOf(m_settings, *world, time);
    if (!viewpoint) {
        m_lookWorker.abandon();
        m_looked = 0;
        if (std::exchange(m_viewshed, nullptr))
            Q_EMIT changed();
        return;
    }
    // Blasts, smoke and falling props take time to act, so it looks again each second.
    const Hash question =
        hashOf(hashRange(std::array{viewpoint->question}), viewpoint->field.x(),
               viewpoint->field.y(), reinterpret_cast<std::uintptr_t>(world.get()),
               world->history().groundAt(time).summary().stamp, time / std::chrono::seconds(1));
    if (std::exchange(m_looked, question) == question)
        return;
    m_lookWorker.replaceWaiting(
        [this, world, time, from = *viewpoint](const Progress& progress) -> Worker::Finish {
            const auto picture = withinMemory([&] {
                return paintViewshed(*world, time, from.question, from.field, progress)
                    .map([](Raster<Texel>&& raster) {
                        return std::make_shared<const Raster<Texel>>(std::move(raster));
                    });
            });
            return [this, picture] {
                m_viewshed = picture.value_or(nullptr);
                Q_EMIT changed();
            };
        });
}

std::shared_ptr<const Watch::Log> Watch::log() {
    const WorldPointer world = m_document.world();
    if (world->actors().pausedAt || m_logging.lock() == world)
        return m_log;
    m_logging = world;
    m_logWorker.cancel();
    m_logWorker.replaceWaiting([this, world](const Progress& progress) -> Worker::Finish {
        const auto log =
            withinMemory([&] { return traceContacts(*world, world->endTime(), progress); });
        return [this, world, log] {
            if (!log)
                return;
            m_log = std::make_shared<const Log>(Log{world, *log});
            Q_EMIT logged();
        };
    });
    return m_log;
}

} // namespace terrastage
