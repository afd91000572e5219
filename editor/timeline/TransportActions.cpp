#include "editor/framework/Actions.h"
#include "editor/timeline/TimelineFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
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
    const auto loop = [&] {
        const PlanTree& plan = *editor.document.plan();
        Transport::Range range{latestTime, 0s};
        for (const EventId& id : editor.selection.items().events)
            if (const auto node = plan.find(id))
                range = {std::min(range.first, plan[*node].time),
                         std::max(range.second, plan[*node].end())};
        if (transport.loop())
            return transport.setLoop({});
        // With a moment before, and time for the dust to settle.
        transport.setLoop(
            range.first > range.second
                ? Transport::Range(0s, plan.end() + 5s)
                : Transport::Range(std::max<Time>(0s, range.first - 1s), range.second + 5s));
        transport.seek(transport.loop()->first);
    };
    actions.add(menu, {"loop", Text::tr("Loop the selection"), Qt::CTRL | Qt::Key_L, loop, {}, [&] {
                           return transport.loop().has_value();
                       }});
    menu.addSeparator();
    actions.add(menu,
                {"start", Text::tr("Go to the start"), Qt::Key_Home, [&] { transport.seek(0s); }});
    actions.add(menu, {"previous", Text::tr("Previous event"), Qt::Key_Comma,
                       [&, world] { transport.stepToEvent(world(), -1); }});
    actions.add(menu, {"next", Text::tr("Next event"), Qt::Key_Period,
                       [&, world] { transport.stepToEvent(world(), 1); }});
    actions.add(menu, {"end", Text::tr("Go to the end"), Qt::Key_End, [&, world] {
                           const Take* take = editor.document.take();
                           transport.seek(take && take->end ? *take->end : world().lastEventTime());
                       }});
    actions.add(menu, {"secondBack", Text::tr("A second back"), Qt::Key_Left,
                       [&] { transport.seek(transport.time() - 1s); }});
    actions.add(menu, {"secondOn", Text::tr("A second on"), Qt::Key_Right,
                       [&] { transport.seek(transport.time() + 1s); }});
}

} // namespace terrastage
