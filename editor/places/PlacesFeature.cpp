#include "editor/places/PlacesFeature.h"

#include "core/scenario/FeatureEditing.h"
#include "core/scenario/WoodGrowing.h"
#include "editor/framework/Actions.h"
#include "editor/framework/PathGesture.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

void markBand(Marker& marker, std::vector<Vec2> points, double widthM, const Marker::Pen& pen) {
    marker.outline(Footprint::along(PolylinePointer(new Polyline(std::move(points))), widthM / 2),
                   pen);
}

/// Those of a selection that look largest.
template <class Thing>
void markSelected(const Editor& editor, const FeatureTable<Thing>& table, Marker& marker,
                  const auto& mark) {
    const Scenario& scenario = editor.scenario();
    std::vector<std::pair<double, const Thing*>> sized;
    for (const FeatureId id : editor.selection.items().*table.ids)
        if (const Thing& thing = (scenario.*table.things).at(id);
            checkFeature(thing, scenario.lattice()))
            sized.emplace_back(
                marker.pixelsPerMetre(boundsOf(thing)) * boundsOf(thing).diagonal().norm(), &thing);
    keepLargest(sized);
    for (const auto& [sizePx, thing] : sized)
        mark(marker, *thing, Marker::Pen{theme::selected, 2});
}

class PlacesLayer : public ViewLayer {
public:
    explicit PlacesLayer(const Editor& editor) : m_editor(editor) {}

    void mark(Marker& marker, bool /*isMap*/) const override {
        markSelected(m_editor, lineFeatures, marker, markLine);
        markSelected(m_editor, shapingFeatures, marker, markShaping);
        markSelected(m_editor, buildingFeatures, marker,
                     [](Marker& on, const Building& building, const Marker::Pen& pen) {
                         on.outline(building.shape, pen);
                     });
        markSelected(m_editor, nameFeatures, marker,
                     [](Marker& on, const PlaceName& name, const Marker::Pen& pen) {
                         on.pin(name.position, pen.colour, name.name);
                     });
    }

private:
    const Editor& m_editor;
};

template <class Thing>
Edit withPoints(const FeatureTable<Thing>& table, FeatureId id, Thing thing,
                const std::vector<Vec2>& points) {
    thing.points = points;
    return table.put(id, std::move(thing));
}

void addBuildingHandles(const Editor& editor, FeatureId id, const Building& building,
                        std::vector<Handle>& handles) {
    const Ring& outline = building.shape.polygons().front().front();
    addPathHandles(editor,
                   {{outline.begin(), outline.end() - 1},
                    true,
                    false,
                    [id, building](Ring ring) {
                        ring.emplace_back(Vec2(ring.front()));
                        std::vector<Polygon> polygons = building.shape.polygons();
                        polygons.front().front() = std::move(ring);
                        Building changed = building;
                        changed.shape = Shape(std::move(polygons)).repaired();
                        return buildingFeatures.put(id, changed);
                    }},
                   handles);
}

void addFeatureHandles(const Editor& editor, std::vector<Handle>& handles) {
    constexpr std::size_t maxStrokePoints = 8; // a freehand stroke is moved whole
    const Scenario& scenario = editor.scenario();
    const Items& items = editor.selection.items();
    if (items.count() != 1 || !editor.selection.isEditable())
        return;
    for (const FeatureId id : items.lines)
        if (const MapLine& line = scenario.lines.at(id); checkFeature(line, scenario.lattice()))
            addPathHandles(editor,
                           {line.points, false, line.isCurved,
                            std::bind_front(withPoints<MapLine>, lineFeatures, id, line),
                            [&editor, id](const Vec2& place, double reachM) {
                                return snapToLines(editor.scenario(), firstGroundOf(editor), place,
                                                   reachM, id);
                            }},
                           handles);
    for (const FeatureId id : items.shapings)
        if (const Shaping& stroke = scenario.shapings.at(id);
            checkFeature(stroke, scenario.lattice()) && stroke.points.size() <= maxStrokePoints &&
            lengthOf(stroke.points) > 0)
            addPathHandles(editor,
                           {stroke.points, false, false,
                            std::bind_front(withPoints<Shaping>, shapingFeatures, id, stroke)},
                           handles);
    for (const FeatureId id : items.buildings)
        if (const Building& building = scenario.buildings.at(id);
            checkFeature(building, scenario.lattice()))
            addBuildingHandles(editor, id, building, handles);
}

} // namespace

void markLine(Marker& marker, const MapLine& line, const Marker::Pen& pen) {
    markBand(marker, line.centreline(), line.widthM, pen);
}

void markShaping(Marker& marker, const Shaping& shaping, const Marker::Pen& pen) {
    if (lengthOf(shaping.points) == 0)
        marker.outline({shaping.points.front(), shaping.points.front(), shaping.widthM / 2}, pen);
    else
        markBand(marker, shaping.points, shaping.widthM, pen);
}

void addAndSelect(Editor& editor, const QString& title, const Edit& edit) {
    if (editor.document.apply(title, edit))
        editor.selectMade(edit);
}

void registerPlaces(Editor& editor) {
    for (const auto make : {makeLineTool, makeBuildingTool, makeShapingTool})
        editor.tools.add(make(editor));
    editor.docks.push_back({"places", Text::tr("Places"), Qt::LeftDockWidgetArea, makePlacesDock});
    editor.handleSources.emplace_back([&editor](std::vector<Handle>& handles, bool /*isMap*/) {
        addFeatureHandles(editor, handles);
    });
    editor.viewLayers.emplace_back(
        [&editor](const ViewLayer::Host&) { return std::make_unique<PlacesLayer>(editor); });
    editor.menuParts.emplace(Menu::Edit, [](QMenu& menu, Actions& actions, Editor& owner) {
        const auto grow = [&owner] {
            owner.import(Text::tr("Grow woods"), [](const Scenario& scenario, const Progress&) {
                return growWoods(scenario);
            });
        };
        actions.add(
            menu,
            {"growWoods", Text::tr("Grow woods where the ground suits them"), {}, grow, [&owner] {
                 return !owner.document.isLocked();
             }});
    });
}

} // namespace terrastage
