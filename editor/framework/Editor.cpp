#include "editor/framework/Editor.h"

#include "core/files/ImportReport.h"
#include "core/scenario/EntityEditing.h"
#include "core/sharing/Merging.h"
#include "core/world/Pointing.h"

#include <QFileInfo>

namespace terrastage {

Editor::Editor(const WorldPointer& world) : document(notices, transport, world) {}

void Editor::goToOpeningView() {
    transport.play(0);
    if (!scenario().bookmarks.empty()) {
        goTo(scenario().bookmarks.front());
        return;
    }
    transport.seek(Time::zero());
    navigator.showAll();
}

void Editor::goTo(const Bookmark& bookmark) {
    const Camera camera = bookmark.camera; // the bookmark may not outlive the seek
    transport.seek(bookmark.time);
    navigator.setCamera(camera);
}

void Editor::selectMade(const Edit& edit) {
    Items made = Items::of(edit);
    std::erase_if(made.events, [&](const EventId& id) {
        return edit.events.contains(edit.events.at(id)->phase);
    });
    selection.set(std::move(made));
}

void Editor::reveal(const Items& items) {
    selection.set(items);
    std::optional<Time> last;
    const PlanTree& plan = *document.plan();
    for (const EventId& id : items.events)
        if (const auto node = plan.find(id))
            last = std::max(last.value_or(Time::zero()), plan[*node].end());
    if (last)
        transport.seek(*last);
    navigator.showBox(boundsNow(selection.items()));
}

void Editor::reveal(const Scheduled& entry) {
    if (!entry.isDerived)
        return reveal(Items{{entry.event->id}});
    const Time time = entry.time;
    const Box2 box = boxAround(entry.event->position, 20);
    selection.set({.entities = {actorOf(*entry.event)}});
    transport.seek(time);
    navigator.showBox(box);
}

Box2 Editor::boundsNow(const Items& items) const {
    constexpr double minRadiusM = 8;
    Items fixed = items;
    fixed.entities.clear();
    Box2 bounds = boundsOf(scenario(), fixed);
    for (const auto kinds = entityKinds(scenario().models); const EntityId& id : items.entities) {
        const Entity& entity = scenario().entities.at(id);
        bounds.extend(boxAround(placeOf(entity, *document.world(), transport.time()),
                                std::max(minRadiusM, radiusOf(entity, kinds))));
    }
    if (const NamedCamera* camera = items.isEmpty() ? selection.camera() : nullptr)
        for (const CameraKey& key : camera->keys)
            bounds.extend(boxAround(key.camera.eye.head<2>(), 40));
    // A file may hold things that are far off the terrain, or of any size.
    const Box2 extent = scenario().lattice().extent();
    return !bounds.isEmpty() &&
                   grown(extent, extent.sizes().maxCoeff() + largestZoneM).contains(bounds)
               ? bounds
               : extent;
}

void Editor::writeInBackground(
    const QString& path, const std::function<Result<>(const World&, const Progress&)>& write) {

    const auto work = [write, makeWorld = document.worldMaker()](const Progress& progress) {
        return makeWorld(progress.part(0, 0)).and_then([&](const WorldPointer& world) {
            return write(*world, progress);
        });
    };
    jobs.run(Text::tr("Writing %1").arg(QFileInfo(path).fileName()), work,
             [this, path] { notices.tell(Text::tr("Wrote %1.").arg(path)); });
}

void Editor::import(const QString& title,
                    const std::function<Result<Edit>(const Scenario&, const Progress&)>& make,
                    Basis basis) {
    document.interruptPreview();
    document.endStep();
    const auto present = [this, basis]() -> const Scenario& {
        return basis == Basis::Plan ? document.stored() : scenario();
    };
    const std::pair copy(present(),
                         hashOf(document.version(), hashRange(document.takeName().toUtf8())));
    jobs.run(
        title,
        [make, copy](const Progress& progress) {
            return make(copy.first, progress).map([&](Edit&& edit) {
                giveUids(copy.first, edit);
                return std::move(edit);
            });
        },
        [this, title, make, basis, present, state = document.history().state(),
         copy](const Edit& edit) {
            if (copy.first.base != scenario().base)
                return;
            if (state != document.history().state())
                return import(title, make, basis);

            // Arrivals may never pause, so the import is merged with them, and not made again.
            Merge merge{edit, {}};
            document.interruptPreview();
            if (copy.second !=
                hashOf(document.version(), hashRange(document.takeName().toUtf8()))) {
                Scenario imported = copy.first;
                swapEdit(imported, merge.edit);
                merge = mergeChanges(copy.first, imported, present());
            }
            if (const QString report = describeImport(edit, copy.first);
                basis == Basis::Plan ? notices.succeeded(document.tryApplyToPlan(title, merge.edit))
                                     : document.apply(title, merge.edit)) {
                notices.tell(report);
                notices.warnOfSome(merge.remarks);
            }
        });
}

} // namespace terrastage
