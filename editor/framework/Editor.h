#pragma once

#include "editor/document/ClockFace.h"
#include "editor/document/Display.h"
#include "editor/document/Navigator.h"
#include "editor/document/Selection.h"
#include "editor/document/Simulations.h"
#include "editor/document/Storage.h"
#include "editor/document/ViewMemory.h"
#include "editor/framework/ToolBox.h"
#include "editor/framework/ViewLayer.h"

#include <QMenu>

namespace terrastage {

class Actions;
struct Editor;

struct DockKind {
    QString id;
    QString title;
    Qt::DockWidgetArea home; ///< Where it opens in a workspace that leaves it out.
    std::function<QWidget*(Editor&, Actions&)> make;
};

enum class Menu { Export, Edit, Plan, View, Play };

/// What all features share, and what they have registered. None of it is a widget.
struct Editor {
    explicit Editor(const WorldPointer& world);

    const Scenario& scenario() const { return document.scenario(); }
    Snapshot snapshot() const { return document.snapshotAt(transport.time()); }

    ClockFace clockFace() const {
        return {scenario().settings.start, display.settings().showsTimeOfDay};
    }

    /// Goes to a scenario's first bookmark, or else shows it whole at its start.
    void goToOpeningView();
    void goTo(const Bookmark& bookmark);
    /// Selects what an edit has just made, but for the members of its phases.
    void selectMade(const Edit& edit);
    /// Selects items, frames them, and moves the playhead to the last of their events.
    void reveal(const Items& items);
    /// For an event that an actor made, selects the actor.
    void reveal(const Scheduled& entry);
    /// With actors where they are at the playhead.
    Box2 boundsNow(const Items& items) const;
    /// What an import is made against. A take that is shown may lack some of the plan.
    enum class Basis { Shown, Plan };
    /// Makes an edit in the background. If the scenario changes meanwhile, it is made again.
    void import(const QString& title,
                const std::function<Result<Edit>(const Scenario&, const Progress&)>& make,
                Basis basis = Basis::Shown);

    /// Has `write` make a file of the world, with every edit so far, and says when it is there.
    void writeInBackground(const QString& path,
                           const std::function<Result<>(const World&, const Progress&)>& write);

    Notices notices;
    Jobs jobs{notices};
    Transport transport;
    Document document;
    Selection selection{document};
    Display display;
    Simulations simulations{document, display};
    Storage storage{document, jobs, notices};
    Navigator navigator{document, transport};
    ViewMemory viewMemory{document, storage, transport, navigator, display};

    ToolBox tools{*this};
    std::vector<DockKind> docks;
    std::vector<ViewLayer::Maker> viewLayers;
    /// Each adds the handles of what is selected, and on the map of what it shows there anyway.
    std::vector<std::function<void(std::vector<Handle>&, bool isMap)>> handleSources;
    /// Each gives what its feature now shows in the viewport, for a clip to show too.
    std::vector<std::function<ClipLayer()>> clipLayers;
    /// Groups of actions. A menu shows its groups in this order, with a line between.
    std::multimap<Menu, std::function<void(QMenu&, Actions&, Editor&)>> menuParts;
};

} // namespace terrastage
