#include "editor/actions/Actions.h"
#include "editor/review/Instructing.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

void addTransportActions(QMenu& menu, Actions& actions, Editor& editor) {
    using namespace std::chrono_literals;
    Transport& transport = editor.transport;
    const auto world = [&editor]() -> const World& { return *editor.document.world(); };
    QAction* play = actions.add(menu, {"play", Text::tr("Play or pause"), Qt::Key_Space,
                                       [&] { transport.play(transport.isPlaying() ? 0 : 1); }});
    actions.onRefresh([&transport, play, showsPause = false]() mutable {
        if (std::exchange(showsPause, transport.isPlaying()) != transport.isPlaying())
            play->setIcon(iconNamed(showsPause ? "pause" : "play"));
    });
    actions.add(menu, {"reverse", Text::tr("Play backwards, faster each time"), Qt::Key_J,
                       [&] { transport.shuttle(-1); }});
    actions.add(menu, {"pause", Text::tr("Pause"), Qt::Key_K, [&] { transport.play(0); }});
    actions.add(menu, {"forward", Text::tr("Play forwards, faster each time"), Qt::Key_L,
                       [&] { transport.shuttle(1); }});
    menu.addSeparator();
    actions.add(menu,
                {"start", Text::tr("Go to the start"), Qt::Key_Home, [&] { transport.seek(0s); }});
    actions.add(menu, {"previous", Text::tr("Previous event"), Qt::Key_Comma,
                       [&, world] { transport.stepToEvent(world(), -1); }});
    actions.add(menu, {"next", Text::tr("Next event"), Qt::Key_Period,
                       [&, world] { transport.stepToEvent(world(), 1); }});
    actions.add(menu, {"end", Text::tr("Go to the last event"), Qt::Key_End,
                       [&, world] { transport.seek(world().lastEventTime()); }});
    actions.add(menu, {"secondBack", Text::tr("A second back"), Qt::Key_Left,
                       [&] { transport.seek(transport.time() - 1s); }});
    actions.add(menu, {"secondOn", Text::tr("A second on"), Qt::Key_Right,
                       [&] { transport.seek(transport.time() + 1s); }});
}

void addActorActions(QMenu& menu, Actions& actions, Editor& editor) {
    const auto hasActor = [&editor] {
        const Entity* entity = editor.selection.soleEntity();
        return entity && entity->role == Role::Actor;
    };
    const auto isDriving = [&editor] { return !editor.driver.actor().empty(); };
    const auto goWith = [&editor](Mount mount) {
        return [&editor, mount] { editor.navigator.goWith(*editor.selection.soleEntity(), mount); };
    };
    const auto drive = [&editor, isDriving] {
        if (isDriving())
            return editor.driver.handBack();
        const Entity actor = *editor.selection.soleEntity();
        if (const NamedCamera* camera = editor.navigator.ridden();
            !camera || camera->actor != actor.id)
            editor.navigator.goWith(actor, Mount::Chases);
        editor.driver.takeOver(actor.id);
    };
    actions.add(menu, {"drive", Text::tr("Drive the actor"), Qt::Key_F6, drive,
                       [=] { return hasActor() || isDriving(); }, isDriving});
    actions.add(menu, {"ride", Text::tr("Ride on the actor"), {}, goWith(Mount::Rides), hasActor});
    actions.add(menu, {"chase", Text::tr("Chase the actor"), {}, goWith(Mount::Chases), hasActor});
    actions.add(
        menu,
        {"track", Text::tr("Track the actor from here"), {}, goWith(Mount::Tracks), hasActor});
}

} // namespace

void addPlayActions(QMenu& menu, Actions& actions, Editor& editor) {
    addTransportActions(menu, actions, editor);
    menu.addSeparator();
    addActorActions(menu, actions, editor);
    menu.addSeparator();
    const EventIds& selected = editor.selection.items().events;
    const auto canFire = [&] {
        return std::ranges::any_of(selected, [&](const EventId& id) {
            return editor.scenario().events.at(id).held && !editor.document.isFired(id);
        });
    };
    LiveFeed& feed = editor.feed;
    actions.add(menu,
                {"bookmark", Text::tr("Add a bookmark"), Qt::Key_M, [&] { addBookmark(editor); }});
    actions.add(menu, {"fire", Text::tr("Fire now"), Qt::CTRL | Qt::Key_Return,
                       [&] { fireEvents(editor, selected); }, canFire});
    actions.add(menu, {"take", Text::tr("New take"), {}, [&] { startTake(editor); }});
    actions.add(menu, {"feed",
                       Text::tr("Feed the card"),
                       Qt::Key_F5,
                       [&] { feed.isRunning() ? feed.stop() : feed.start(); },
                       {},
                       [&] { return feed.isRunning(); }});
}

} // namespace terrastage
