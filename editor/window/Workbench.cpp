#include "editor/window/Workbench.h"
#include "editor/actors/ActorsFeature.h"
#include "editor/cameras/CamerasFeature.h"
#include "editor/debrief/DebriefFeature.h"
#include "editor/editing/EditingFeature.h"
#include "editor/events/EventsFeature.h"
#include "editor/feed/FeedFeature.h"
#include "editor/lab/LabFeature.h"
#include "editor/places/PlacesFeature.h"
#include "editor/regions/RegionsFeature.h"
#include "editor/stations/StationsFeature.h"
#include "editor/takes/TakesFeature.h"
#include "editor/timeline/TimelineFeature.h"
#include "editor/views/ViewsFeature.h"

namespace terrastage {

Workbench::Workbench(const WorldPointer& world) : Editor(world) {
    // Tools, docks, menus and layers appear in this order.
    registerEditing(*this);
    registerViews(*this);
    registerRegions(*this);
    registerPlaces(*this);
    registerEvents(*this);
    registerTimeline(*this);
    registerActors(*this, driver);
    registerDebrief(*this, debrief, comparing);
    registerSight(*this, watch);
    registerCameras(*this);
    registerTakes(*this, feed, debrief, comparing);
    registerFeed(*this, feed);
    registerLab(*this, lab, feed);
    registerStations(*this, sharing);

    QObject::connect(&document, &Document::replaced, &navigator, [this] {
        transport.setLoop({});
        goToOpeningView();
    });
    goToOpeningView();
}

} // namespace terrastage
