#include "core/world/Pointing.h"
#include "editor/debrief/DebriefFeature.h"
#include "editor/debrief/Watch.h"
#include "editor/framework/Editor.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// Each line has its observer's colour, up to half way where both see each other.
void markContacts(const World& world, Time time, Marker& marker) {
    constexpr std::size_t maxShown = 300;
    const std::vector<Contact> contacts = contactsAt(world, time);
    GroundReader ground(world.history().groundAt(time));
    const auto topOf = [&](const ActorRecord* record) {
        return record->topAt(record->track.at(time), time, ground);
    };
    for (const Contact& contact : std::span(contacts).first(std::min(contacts.size(), maxShown))) {
        const bool isMutual = std::ranges::any_of(contacts, [&](const Contact& other) {
            return other.observer == contact.target && other.target == contact.observer;
        });
        const Vec3 eye = topOf(contact.observer);
        marker.beam(eye, alongSight(eye, topOf(contact.target), isMutual ? 0.5 : 1),
                    {colourOf(colourOfSide(contact.observer->entity.side)).lighter(125), 2});
    }
}

void markWatch(const Watch::Settings& settings, const World& world, Time time, Marker& marker) {
    if (settings.showsContacts)
        markContacts(world, time, marker);
    if (const auto viewpoint = Watch::viewpointOf(settings, world, time))
        marker.pin(viewpoint->question.eye.head<2>(), theme::good);
}

class SightLayer : public ViewLayer {
public:
    SightLayer(const Editor& editor, Watch& watch, const Host& host)
        : m_editor(editor), m_watch(watch) {
        QObject::connect(&watch, &Watch::changed, &host.view, host.redraw);
    }

    void mark(Marker& marker, bool /*isMap*/) const override {
        markWatch(m_watch.settings(), *m_editor.document.world(), m_editor.transport.time(),
                  marker);
    }
    bool hasTint() const override { return m_watch.viewshed() != nullptr; }
    Tint tintOf(const Box2& /*area*/, bool /*isMap*/) override { return m_watch.viewshed(); }

private:
    const Editor& m_editor;
    Watch& m_watch;
};

class ViewshedTool : public Tool {
public:
    ViewshedTool(Editor& editor, Watch& watch)
        : Tool(
              editor,
              {"viewshed", Text::tr("Viewshed"), Qt::SHIFT | Qt::Key_U,
               Text::tr("Click the ground, a roof or an actor to see what can be seen from there."),
               false}),
          m_watch(watch) {}

    bool hasOptions() const override { return false; }
    bool worksOnEntities() const override { return true; }

    Drag press(const Pointer& pointer) override {
        const auto lookFrom = [this](const Pointer& next) {
            const World& world = *editor().document.world();
            const Aim aim{next.place, next.reachM(), next.ray};
            const Entity* entity =
                entityAt(editor().scenario(), world, editor().transport.time(), aim);
            const House* house = houseAlong(world, editor().transport.time(), aim);
            m_watch.change([&](Watch::Settings& settings) {
                settings.eye =
                    entity && entity->role == Role::Actor ? Watch::Eye::Actor : Watch::Eye::Point;
                settings.actor = entity ? entity->id : EntityId();
                settings.point = house ? house->centre : next.place;
            });
        };
        lookFrom(pointer);
        return {lookFrom, [this] { Q_EMIT m_watch.pointedAt(); }};
    }

private:
    Watch& m_watch;
};

} // namespace

void registerSight(Editor& editor, Watch& watch) {
    editor.tools.add(std::make_unique<ViewshedTool>(editor, watch));
    editor.docks.push_back(
        {"sight", Text::tr("Sight", "a panel"), Qt::RightDockWidgetArea,
         [&watch](Editor& owner, Actions&) { return makeSightDock(owner, watch); }});
    editor.viewLayers.emplace_back([&editor, &watch](const ViewLayer::Host& host) {
        return std::make_unique<SightLayer>(editor, watch, host);
    });
    editor.clipLayers.emplace_back([&watch] {
        return [settings = watch.settings()](const ClipFrame& frame) {
            markWatch(settings, frame.world, frame.time, frame.marker);
            if (const auto from = frame.tint
                                      ? std::nullopt
                                      : Watch::viewpointOf(settings, frame.world, frame.time))
                if (auto raster =
                        paintViewshed(frame.world, frame.time, from->question, from->field))
                    frame.tint = std::make_shared<const Raster<Texel>>(std::move(*raster));
        };
    });
    QObject::connect(&editor.tools, &ToolBox::backedOut, &watch, [&watch] {
        watch.change([](Watch::Settings& settings) { settings.eye = Watch::Eye::None; });
    });
}

} // namespace terrastage
