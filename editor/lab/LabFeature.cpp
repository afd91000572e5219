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
}

} // namespace terrastage
