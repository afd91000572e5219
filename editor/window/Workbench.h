#pragma once

#include "editor/actors/Driver.h"
#include "editor/debrief/Comparing.h"
#include "editor/debrief/Debrief.h"
#include "editor/debrief/Watch.h"
#include "editor/feed/LiveFeed.h"
#include "editor/framework/Editor.h"
#include "editor/lab/Lab.h"
#include "editor/stations/Sharing.h"

namespace terrastage {

/// The editor with all its features, and the state that each keeps outside its widgets.
struct Workbench : Editor {
    explicit Workbench(const WorldPointer& world);

    Driver driver{document, transport};
    Debrief debrief{document, transport};
    Comparing comparing{document, transport};
    Watch watch{document, transport};
    LiveFeed feed{document, transport, navigator, display, notices};
    Lab lab{display, feed, jobs, notices};
    Sharing sharing{document, transport, storage, jobs, notices};
};

} // namespace terrastage
