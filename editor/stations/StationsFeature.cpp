#include "editor/stations/StationsFeature.h"

namespace terrastage {

void registerStations(Editor& editor, Sharing& sharing) {
    editor.docks.push_back({"stations", Text::tr("Stations"), Qt::RightDockWidgetArea,
                            [&sharing](Editor& owner, Actions& actions) {
                                return makeStationsDock(owner, actions, sharing);
                            }});
}

} // namespace terrastage
