#include "editor/takes/Instructing.h"

#include "editor/document/TakeEditing.h"

namespace terrastage {
void startTake(Editor& editor, LiveFeed& feed) {
    editor.document.showTake(noTake);
    changeShownTake(editor.document, Text::tr("New take"), [](Take&) {});
    editor.transport.play(0);
    editor.transport.seek(Time::zero());
    feed.director.setLead(FeedDirector::Lead::Viewport);
}

void fireEvents(Editor& editor, const LiveFeed& feed, const EventIds& ids) {
    const bool isApart = feed.isRunning() && feed.director.lead() != FeedDirector::Lead::Viewport;
    const Time now = isApart ? feed.director.time() : editor.transport.time();
    changeShownTake(editor.document, Text::tr("Fire"), [&](Take& take) {
        for (const EventId& id : ids)
            if (const auto event = editor.scenario().events.find(id);
                event != editor.scenario().events.end() && event->second.held)
                take.firings.try_emplace(id, now);
    });
}

} // namespace terrastage
