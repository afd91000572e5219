#include "editor/lab/LabFeature.h"

namespace terrastage {

void registerLab(Editor& editor, Lab& lab, LiveFeed& feed) {
    editor.docks.push_back({"runs", Text::tr("Runs"), Qt::LeftDockWidgetArea,
                            [&lab, &feed](Editor& owner, Actions& actions) {
                                return makeRunsDock(owner, actions, lab, feed);
                            }});
    editor.docks.push_back({"frames", Text::tr("Frame rate"), Qt::BottomDockWidgetArea,
                            [&lab, &feed](Editor& owner, Actions& actions) {
                                return makeFrameRateDock(owner, actions, lab, feed);
                            }});
    editor.docks.push_back(
        {"sweeps", Text::tr("Sweeps"), Qt::BottomDockWidgetArea,
         [&lab](Editor& owner, Actions& actions) { return makeSweepsDock(owner, actions, lab); }});
    editor.docks.push_back(
        {"changes", Text::tr("Compare runs"), Qt::BottomDockWidgetArea,
         [&lab](Editor& owner, Actions&) { return makeCompareRunsDock(owner, lab); }});
    editor.viewLayers.emplace_back([&editor, &lab](const ViewLayer::Host& host) {
        return makeFlightLayer(editor, lab, host);
    });
}

bool goToFrame(Editor& editor, const Run& run, const FrameRecord& frame) {
    QString obstacle;
    if (run.ground == 0)
        obstacle = Text::tr("%1 is another program's log, which has no times or cameras to go to.")
                       .arg(run.name);
    else if (!run.mayShow(editor.scenario().base->facts().hash))
        obstacle = Text::tr("%1 was drawn on another terrain. Open its scenario to go there.")
                       .arg(run.name);
    else if (const auto sound = frame.camera.check(); !sound)
        obstacle = Text::tr("%1: %2").arg(run.name, sound.error().message);
    if (!obstacle.isEmpty()) {
        editor.notices.tell(obstacle);
        return false;
    }
    const Bookmark there{frame.scenarioTime, frame.camera, {}}; // pausing may refresh a live run
    editor.transport.play(0);
    editor.goTo(there);
    return true;
}

} // namespace terrastage
