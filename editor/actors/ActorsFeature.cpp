#include "editor/actors/ActorsFeature.h"
#include "core/actors/passability/PassabilityMap.h"
#include "editor/actors/EntityMarks.h"
#include "editor/actors/PassabilityOverlay.h"
#include "editor/actors/Placing.h"
#include "editor/document/TakeEditing.h"
#include <QMimeData>

namespace terrastage {

namespace {

void addActorActions(QMenu& menu, Actions& actions, Editor& editor, Driver& driver) {
    QObject::connect(&driver, &Driver::changed, &actions, &Actions::refresh);
    const auto hasActor = [&editor] {
        const Entity* entity = editor.selection.soleEntity();
        return entity && entity->role == Role::Actor;
    };
    // A visitor can be followed, but not driven.
    const auto followed = [&editor, hasActor]() -> const Entity* {
        if (const ActorRecord* record = editor.selection.soleRecord();
            record && record->isVisitor())
            return &record->entity;
        return hasActor() ? editor.selection.soleEntity() : nullptr;
    };
    const auto isDriving = [&driver] { return !driver.actor().empty(); };
    const auto goWith = [&editor, followed](Mount mount) {
        return [&editor, followed, mount] {
            if (const Entity* entity = followed())
                editor.navigator.goWith(*entity, mount);
        };
    };
    const auto drive = [&editor, &driver, isDriving] {
        if (isDriving())
            return driver.handBack();
        if (refusesInput(editor.document))
            return;
        const Entity actor = *editor.selection.soleEntity();
        if (const NamedCamera* camera = editor.navigator.ridden();
            !camera || camera->actor != actor.id)
            editor.navigator.goWith(actor, Mount::Chases);
        driver.takeOver(actor.id);
    };
    actions.add(menu, {"drive", Text::tr("Drive the actor"), Qt::Key_F6, drive,
                       [&editor, hasActor, isDriving] {
                           const ActorRecord* record = editor.selection.soleRecord();
                           return (hasActor() && (!record || record->isSimulated())) || isDriving();
                       },
                       isDriving});
    actions.add(menu, {"ride", Text::tr("Ride on the actor"), {}, goWith(Mount::Rides), followed});
    actions.add(menu, {"chase", Text::tr("Chase the actor"), {}, goWith(Mount::Chases), followed});
    actions.add(
        menu,
        {"track", Text::tr("Track the actor from here"), {}, goWith(Mount::Tracks), followed});
}

class ActorLayer : public ViewLayer {
public:
    ActorLayer(Editor& editor, const Driver& driver, const Host& host)
        : m_editor(editor), m_driver(driver), m_overlay(editor, host.redraw) {}

    /// The map always shows all entities, and the viewport while they are being worked on.
    void mark(Marker& marker, bool isMap) const override {
        const bool showsAll = isMap || m_editor.display.settings().overlays.symbols ||
                              m_editor.tools.current().worksOnEntities();
        if (showsAll || m_driver.actor().empty())
            markEntities({m_editor.scenario(), *m_editor.document.world(),
                          m_editor.transport.time(), showsAll, &m_editor.selection},
                         marker);
    }

    bool hasTint() const override { return m_editor.display.settings().overlays.passability; }
    Tint tintOf(const Box2& area, bool /*isMap*/) override { return m_overlay.pictureOf(area); }

    bool accepts(const QMimeData& data) const override { return data.hasFormat(kindMimeType); }
    void drop(const QMimeData& data, const Vec2& place) override {
        Entity entity = entityOfKind(m_editor, data.data(kindMimeType).toStdString());
        entity.position = place;
        placeEntity(m_editor, entity);
    }

private:
    Editor& m_editor;
    const Driver& m_driver;
    PassabilityOverlay m_overlay;
};

} // namespace

void registerActors(Editor& editor, Driver& driver) {
    for (const auto make : {makeActorTool, makeRouteTool, makeZoneTool, makePropTool})
        editor.tools.add(make(editor));
    editor.docks.push_back(
        {"library", Text::tr("Library"), Qt::LeftDockWidgetArea, makeLibraryDock});
    editor.docks.push_back({"actor", Text::tr("Actor"), Qt::LeftDockWidgetArea,
                            [&driver](Editor& owner, Actions& actions) {
                                return makeActorDock(owner, actions, driver);
                            }});
    editor.docks.push_back({"rules", Text::tr("Rules"), Qt::BottomDockWidgetArea, makeRulesDock});
    editor.viewLayers.emplace_back([&editor, &driver](const ViewLayer::Host& host) {
        return std::make_unique<ActorLayer>(editor, driver, host);
    });
    editor.clipLayers.emplace_back([&editor] {
        return [overlays = editor.display.settings().overlays](const ClipFrame& frame) {
            markEntities({frame.world.scenario(), frame.world, frame.time, overlays.symbols},
                         frame.marker);
            const Box2 area = frame.area.intersection(frame.world.scenario().lattice().extent());
            if (!overlays.passability || area.isEmpty())
                return;
            PhysicalLayer layer = frame.world.physicalLayerAt(frame.time);
            PassabilityMap map(layer, Mobility::Wheels);
            frame.tint = std::make_shared<const Raster<Texel>>(paintPassability(map, area));
        };
    });
    editor.menuParts.emplace(Menu::Play, [&driver](QMenu& menu, Actions& actions, Editor& owner) {
        addActorActions(menu, actions, owner, driver);
    });
}

} // namespace terrastage
