#include "editor/timeline/TimelineFeature.h"

#include "editor/framework/FileQuestions.h"
#include "editor/timeline/Drawings.h"
#include "editor/timeline/GraphView.h"
#include "editor/timeline/TimelineView.h"
#include "editor/widgets/Stacking.h"

#include <QDockWidget>

namespace terrastage {

namespace {

QWidget& windowOf(const Actions& actions) {
    return *qobject_cast<QWidget*>(actions.parent());
}

TimelineView& shownTimeline(const Actions& actions) {
    auto* timeline = windowOf(actions).findChild<TimelineView*>();
    timeline->parentWidget()->show();
    comeIntoSight(*timeline);
    return *timeline;
}

void addTimeActions(QMenu& menu, Actions& actions, Editor& editor) {
    const auto canEdit = [&editor] { return !editor.document.isLocked(); };
    actions.add(menu, {"insertTime",
                       Text::tr("Insert time at the playhead…"),
                       {},
                       [&actions] { shownTimeline(actions).askToInsertTime(false); },
                       canEdit});
    actions.add(menu, {"removeTime",
                       Text::tr("Remove time at the playhead…"),
                       {},
                       [&actions] { shownTimeline(actions).askToInsertTime(true); },
                       canEdit});
    actions.add(menu, {"addLane",
                       Text::tr("Add a lane…"),
                       {},
                       [&actions] { shownTimeline(actions).askToAddLane(); },
                       canEdit});
}

void addTimelineSwitches(QMenu& menu, Actions& actions, Editor& editor) {
    const auto toggle = [&editor] {
        editor.display.change([shows = !showsActorLanes(editor)](DisplaySettings& settings) {
            settings.showsLanes = shows;
        });
    };
    actions.add(menu, {"lanes", Text::tr("Actors on the timeline"), {}, toggle, {}, [&editor] {
                           return showsActorLanes(editor);
                       }});
    actions.addSwitch(menu, "timeOfDay", Text::tr("Time of day"), &DisplaySettings::showsTimeOfDay);
    actions.addSwitch(menu, "overlaps", Text::tr("All overlaps"), &DisplaySettings::showsOverlaps);
}

void addDrawingActions(QMenu& menu, Actions& actions, Editor& editor, const PlanViews& views) {
    const auto add = [&](const QString& id, const QString& title, decltype(&graphDrawing) drawing) {
        actions.add(menu, {id, title + "…", {}, [&, id, title, drawing] {
                               const auto path = askWhereToSave(&windowOf(actions), title,
                                                                Text::tr("Drawings (*.pdf *.svg)"),
                                                                editor.storage.title() + ".pdf");
                               if (!path)
                                   return;
                               editor.jobs.run(
                                   title,
                                   [file = *path, make = drawing(editor, views)](const Progress&) {
                                       return writeDrawing(file, make());
                                   },
                                   [&editor, path] {
                                       editor.notices.tell(Text::tr("Wrote %1.").arg(*path));
                                   });
                           }});
    };
    add("exportTimeline", Text::tr("Timeline, for print"), timelineDrawing);
    add("exportGraphDrawing", Text::tr("Graph, for print"), graphDrawing);
}

} // namespace

void registerTimeline(Editor& editor) {
    const auto views = std::make_shared<PlanViews>(editor);
    editor.docks.push_back({"timeline", Text::tr("Timeline"), Qt::BottomDockWidgetArea,
                            [views](Editor& owner, Actions& actions) {
                                return new TimelineView(owner, *views, actions);
                            }});
    editor.docks.push_back({"graph", Text::tr("Graph"), Qt::BottomDockWidgetArea,
                            [views](Editor& owner, Actions& actions) {
                                return new GraphView(owner, *views, actions);
                            }});
    editor.menuParts.emplace(Menu::Export, [views](QMenu& menu, Actions& actions, Editor& owner) {
        addDrawingActions(menu, actions, owner, *views);
    });
    editor.menuParts.emplace(Menu::Plan, addTimeActions);
    editor.menuParts.emplace(Menu::View, addTimelineSwitches);
    editor.menuParts.emplace(Menu::Play, addTransportActions);
}

} // namespace terrastage
