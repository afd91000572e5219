#include "editor/feed/FeedFeature.h"
#include "editor/feed/InjectionForms.h"
#include "editor/feed/Monitor.h"
#include "editor/framework/Actions.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"

#include <QPointer>
#include <QVBoxLayout>

namespace terrastage {

QWidget* makeInjectionDock(Editor& editor, Actions& /*actions*/, LiveFeed& feed) {
    auto* form = new Form(editor.notices);
    auto* buttons = new Form(editor.notices);
    auto* status = new Form(editor.notices);
    addFeedButtons(*buttons, feed);
    addFeedStatus(*status, feed);
    addLeadChoice(*form, feed.director);
    addSensorFields(*form, editor, feed);
    addOutletFields(*form, editor, feed);
    addOtherSensorFields(*form, editor, feed);

    auto* dock = new QWidget;
    auto* monitor = new Monitor(feed);
    auto* fields = new QWidget;
    stack(fields, {form}, nullptr);
    // Only the fields scroll, so that the monitor stays in sight. The buttons stand first, where
    // the growing status cannot move them.
    QWidget* scrolled = scrolling(fields);
    stack(dock, {buttons, monitor, scrolled, status}, scrolled);
    auto* layout = static_cast<QVBoxLayout*>(dock->layout());
    layout->setStretch(1, 2);
    layout->setStretch(2, 3);
    feed.isWatched = [shown = QPointer(monitor)] { return shown && isInSight(*shown); };
    QObject::connect(&feed, &LiveFeed::changed, monitor, qOverload<>(&QWidget::update));
    constexpr int readingMs = 300; // laying out the counters' text costs more than the picture
    const auto refresh = [=] {
        for (Form* part : {buttons, form, status})
            part->refresh();
    };
    QObject::connect(buttons, &Form::edited, dock, refresh);
    keepFresh(dock, refresh, readingMs)
        .after(feed, &LiveFeed::changed)
        .after(editor.document, &Document::changed, touching(&Edit::cameras, &Edit::sensors));
    return dock;
}

} // namespace terrastage
