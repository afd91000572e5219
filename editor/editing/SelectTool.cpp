#include "core/scenario/EntityEditing.h"
#include "core/scenario/FeatureEditing.h"
#include "core/scenario/RegionEditing.h"
#include "core/world/Pointing.h"
#include "editor/actors/Placing.h"
#include "editor/editing/EditingFeature.h"
#include "editor/events/EventTool.h"
#include "editor/places/PlacesFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

class SelectTool : public Tool {
public:
    explicit SelectTool(Editor& editor)
        : Tool(editor, {"select", Text::tr("Select"), Qt::Key_V,
                        Text::tr("Click to select, and drag to move. Right drag orbits, middle "
                                 "drag pans, the wheel zooms."),
                        false}) {}

    bool hasOptions() const override { return false; }

    Drag press(const Pointer& pointer) override {
        m_hasMoved = false;
        if (const auto handle = handleUnder(pointer)) {
            if (handle->select)
                handle->select();
            return editing(pointer, handle->title, handle->move);
        }
        if (const auto drag = isLocked() ? std::nullopt : reshape(pointer))
            return *drag;
        const Items hit = itemsAt(pointer);
        Selection& selection = editor().selection;
        if (const ActorRecord* visitor =
                hit.entities.empty()
                    ? visitorAt(*editor().document.world(), editor().transport.time(),
                                {pointer.place, pointer.reachM(), pointer.ray})
                    : nullptr) {
            selection.setVisitor(visitor->entity.id);
            return {};
        }
        if (pointer.modifiers & (Qt::ControlModifier | Qt::ShiftModifier))
            return enclose(pointer, selection.items(), hit);
        // A region or a feature moves only once it is selected; till then a drag encloses things.
        const bool isSelected =
            !hit.isEmpty() && (selection.items().includes(hit) || isInSelectedPhase(hit));
        if (!isSelected && hit.events.empty() && hit.entities.empty())
            return enclose(pointer, {}, hit);
        if (!isSelected)
            selection.set(hit);
        if (selection.isEditable() && !hasSetOff(hit))
            return move(pointer, hit);
        return {[this, pointer](const Pointer& next) {
            if (next.isNear(pointer.place))
                return;
            if (isLocked())
                editor().document.explainLock();
            else
                editor().notices.tell(
                    Text::tr("This actor has set off. Go to time 0 to move its start."));
        }};
    }

    Drag doubleClick(const Pointer& pointer) override {
        m_hasMoved = false;
        if (const auto handle = handleUnder(pointer); handle && handle->remove) {
            editor().document.apply(Text::tr("Delete"), handle->remove());
            return {};
        }
        if (const Entity* actor = soleEntity()) {
            if (const auto changed = withWaypointToggled(*actor, pointer.place, pointer.reachM()))
                editor().document.apply(Text::tr("Change route"),
                                        Edit{.entities = {{changed->id, changed}}});
            return {};
        }
        const auto id = soleRegion();
        if (!id)
            return {};
        const Shape& shape = editor().scenario().regions.at(*id).shape;
        if (const auto corner = cornerNear(shape, pointer.place, pointer.reachM()))
            editor().document.apply(Text::tr("Remove corner"),
                                    withShape(*id, withoutCorner(shape, *corner)));
        else if (const auto edge = edgeNear(shape, pointer.place, pointer.reachM()))
            editor().document.apply(Text::tr("Add corner"),
                                    withShape(*id, withCornerAdded(shape, *edge, pointer.place)));
        return {};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (editor().tools.isDragging() && !m_enclosure.isEmpty())
            marker.outline(Shape::box(m_enclosure), {Qt::white});
        if (editor().tools.isDragging() && m_hasMoved && hover) {
            marker.path(std::array{m_dragStart, hover->place}, {Qt::white, 1});
            marker.pin(hover->place, Qt::white,
                       describeLength((hover->place - m_dragStart).norm()));
        }
        for (const Handle& handle : handles(false))
            if (const QColor colour = handle.legM > 0 ? theme::quiet : theme::selected;
                handle.showsAt(marker.pixelsPerMetre(Box2(handle.place))))
                marker.pin(handle.place, hover && hover->isNear(handle.place) ? Qt::white : colour);
        if (const auto id = soleRegion())
            markCorners(marker, editor().scenario().regions.at(*id).shape, hover);
    }

private:
    bool isLocked() const { return editor().document.isLocked(); }

    bool isInSelectedPhase(const Items& hit) const {
        const PlanTree& plan = *editor().document.plan();
        for (auto node = hit.events.empty()
                             ? PlanTree::root
                             : plan.find(*hit.events.begin()).value_or(PlanTree::root);
             node != PlanTree::root; node = plan.parentOf(node))
            if (editor().selection.items().events.contains(plan[node].event->id))
                return true;
        return false;
    }

    bool hasSetOff(const Items& hit) const {
        return std::ranges::any_of(hit.entities, [&](const EntityId& id) {
            const Entity& entity = editor().scenario().entities.at(id);
            return (placeOf(entity, *editor().document.world(), editor().transport.time()) -
                    placeOf(entity, *editor().document.world(), {}))
                       .norm() > 1;
        });
    }

    const Entity* soleEntity() const {
        return isLocked() ? nullptr : editor().selection.soleEntity();
    }

    std::optional<RegionId> soleRegion() const {
        const Items& items = editor().selection.items();
        if (isLocked() || items.regions.size() != 1 || items.count() != 1 ||
            editor().scenario().regions.at(*items.regions.begin()).locked)
            return std::nullopt;
        return *items.regions.begin();
    }

    std::vector<Handle> handles(bool isMap) const {
        std::vector<Handle> all;
        for (const auto& add : editor().handleSources)
            add(all, isMap);
        return all;
    }

    /// Not the handles of a thing so small on the screen that they cover it.
    std::optional<Handle> handleUnder(const Pointer& pointer) const {
        std::vector<Handle> all = handles(!pointer.ray);
        const Box2 bounds = all.empty()
                                ? Box2()
                                : boundsOf(editor().scenario(),
                                           {.events = editor().selection.items().events,
                                            .buildings = editor().selection.items().buildings});
        const bool isTiny = !bounds.isEmpty() && bounds.sizes().maxCoeff() < 3 * pointer.reachM();
        std::erase_if(all, [&](const Handle& handle) {
            return !pointer.isNear(handle.place) || !handle.showsAt(1 / pointer.metresPerPixel) ||
                   (isTiny && !handle.select);
        });
        if (all.empty())
            return std::nullopt;
        return std::ranges::min(
            all, {}, [&](const Handle& handle) { return (handle.place - pointer.place).norm(); });
    }

    /// All corners where they are few, and otherwise the one that can be grabbed.
    static void markCorners(Marker& marker, const Shape& shape, const Pointer* hover) {
        constexpr std::size_t maxCorners = 80;
        std::vector<Vec2> corners;
        shape.forEachEdge([&](const Vec2& corner, const Vec2&) { corners.push_back(corner); });
        for (const Vec2& corner : corners)
            if (const bool isNear = hover && hover->isNear(corner);
                isNear || corners.size() <= maxCorners)
                marker.pin(corner, isNear ? Qt::white : theme::selected);
    }

    /// An entity; or the event whose middle is nearest, of those under the pointer; or a feature;
    /// or
    /// else the top region.
    Items itemsAt(const Pointer& pointer) const {
        if (const Entity* entity = entityUnder(editor(), pointer))
            return {.entities = {entity->id}};
        const Event* nearest = nullptr;
        double nearestM = 0;
        editor().document.forEachEventNear(
            boxAround(pointer.place, pointer.reachM()), [&](const Event& event) {
                const Footprint outline = outlineOf(event, editor().document.world()->materials());
                double gapM = (outline.nearestOnLine(pointer.place) - pointer.place).norm();
                bool isUnder = gapM < std::max(outline.radiusM, pointer.reachM());
                if (event.type == EventType::Barrage) { // a crater within it comes first
                    isUnder = isUnder && (event.corners.empty() || gapM < pointer.reachM() ||
                                          polygonOf(event).contains(pointer.place));
                    gapM += outline.radiusM;
                }
                if (isUnder &&
                    (!nearest || std::tie(gapM, event.id) < std::tie(nearestM, nearest->id))) {
                    nearest = &event;
                    nearestM = gapM;
                }
            });
        if (nearest)
            return {{nearest->id}};
        if (const House* house = houseAlong(*editor().document.world(), editor().transport.time(),
                                            {pointer.place, pointer.reachM(), pointer.ray}))
            return buildingFeatures.only(house->id);
        if (Items feature = featureAt(editor().scenario(), firstGroundOf(editor()), pointer.place,
                                      pointer.reachM());
            !feature.isEmpty())
            return feature;
        const auto region = regionAt(editor().scenario(), pointer.place);
        return region ? Items{{}, {*region}} : Items();
    }

    Edit withShape(RegionId id, const Shape& shape) const {
        Region region = editor().scenario().regions.at(id);
        region.shape = shape;
        return {.regions = {{id, region}}};
    }

    /// A drag that previews `make(place)` once it has left its start, or else is a click.
    Drag editing(
        const Pointer& start, const QString& title, const std::function<Edit(const Vec2&)>& make,
        const std::function<void()>& click = [] {}) {
        m_dragStart = start.place;
        m_enclosure.setEmpty();
        const auto update = [this, start, make](const Pointer& next) {
            m_hasMoved = m_hasMoved || (next.place - start.place).norm() > start.reachM() / 2;
            if (m_hasMoved)
                editor().document.preview([&](const Scenario&) { return make(next.place); });
        };
        const auto end = [this, title, click] {
            if (m_hasMoved)
                editor().document.commit(title);
            else
                click();
        };
        return {update, end};
    }

    std::optional<Drag> reshapeRoute(const Pointer& pointer, const Entity& actor) {
        if (const auto index = waypointNear(actor, pointer.place, pointer.reachM()))
            return editing(pointer, Text::tr("Move waypoint"),
                           [moved = actor, index](const Vec2& place) mutable {
                               moved.route[*index] = place;
                               return Edit{.entities = {{moved.id, moved}}};
                           });
        // The first half of a double click on a leg must keep the actor selected.
        const bool isOnLeg = withWaypointToggled(actor, pointer.place, pointer.reachM()) &&
                             !entityUnder(editor(), pointer);
        return isOnLeg ? std::optional(Drag()) : std::nullopt;
    }

    std::optional<Drag> reshape(const Pointer& pointer) {
        if (const Entity* actor = soleEntity())
            return reshapeRoute(pointer, *actor);
        const auto id = soleRegion();
        const Shape shape = id ? editor().scenario().regions.at(*id).shape : Shape();
        const auto corner = cornerNear(shape, pointer.place, pointer.reachM());
        if (corner)
            return editing(pointer, Text::tr("Move corner"),
                           [this, id, shape, corner](const Vec2& place) {
                               return withShape(*id, withCornerMoved(shape, *corner, place));
                           });
        // The first half of a double click on an edge must keep the region selected.
        return edgeNear(shape, pointer.place, pointer.reachM())
                   ? std::optional(move(pointer, {{}, {*id}}))
                   : std::nullopt;
    }

    Drag move(const Pointer& pointer, const Items& hit) {
        const auto make = [this, items = editor().selection.items(),
                           start = pointer.place](const Vec2& place) {
            return moveItems(editor().scenario(), items, toCentimetres(place - start));
        };
        return editing(pointer, Text::tr("Move"), make,
                       [this, hit] { editor().selection.set(hit); });
    }

    /// A drag adds the events and entities in a box to those kept; a click toggles what it hit.
    Drag enclose(const Pointer& start, const Items& kept, const Items& hit) {
        m_enclosure.setEmpty();
        const auto update = [this, start, kept](const Pointer& next) {
            if (m_enclosure.isEmpty() && start.isNear(next.place))
                return;
            m_enclosure = Box2(start.place).extend(next.place);
            Items items = kept;
            editor().document.forEachEventNear(m_enclosure, [&](const Event& event) {
                if (m_enclosure.contains(event.position))
                    items.events.insert(event.id);
            });
            for (const auto& [id, entity] : editor().scenario().entities)
                if (m_enclosure.contains(
                        placeOf(entity, *editor().document.world(), editor().transport.time())))
                    items.entities.insert(id);
            // A box round an exercise does not mean the village under it.
            if (items.events.empty() && items.entities.empty())
                addFeaturesIn(editor().scenario(), firstGroundOf(editor()), m_enclosure, items);
            editor().selection.set(items);
        };
        const auto end = [this, kept, hit] {
            if (m_enclosure.isEmpty()) {
                editor().selection.set(kept);
                editor().selection.toggle(hit);
            }
            m_enclosure.setEmpty();
        };
        return {update, end};
    }

    Box2 m_enclosure;
    Vec2 m_dragStart = Vec2::Zero();
    bool m_hasMoved = false;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(Editor& editor) {
    return std::make_unique<SelectTool>(editor);
}

} // namespace terrastage
