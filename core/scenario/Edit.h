#pragma once

#include "core/scenario/Scenario.h"
#include "core/scenario/Triggers.h"

namespace terrastage {

/// The parts of a scenario that one step replaces, and nothing else. An empty entry in a map
/// removes.
struct Edit {
    std::map<EventId, std::optional<Event>> events = {};
    std::map<RegionId, std::optional<Region>> regions = {};
    std::optional<ScenarioSettings> settings = {};
    std::optional<std::vector<Material>> materials = {};
    std::optional<std::shared_ptr<const LandCover>> landCover = {};
    std::optional<std::shared_ptr<const Drape>> drape = {};
    std::optional<std::vector<NamedCamera>> cameras = {};
    std::optional<std::vector<Bookmark>> bookmarks = {};
    std::optional<std::vector<Take>> takes = {};
    std::optional<std::shared_ptr<const Raster<Texel>>> puffAtlas = {};
    std::map<EntityId, std::optional<Entity>> entities = {};
    std::optional<std::vector<Rule>> rules = {};
    std::optional<Models> models = {};
    std::map<std::string, std::optional<std::shared_ptr<const ReportBatch>>> reports = {};
    std::optional<std::vector<Munition>> munitions = {};
    std::optional<std::vector<QString>> lanes = {};
    std::optional<std::vector<GraphItem>> graphItems = {};
    std::map<RevisionId, std::optional<RevisionPointer>> revisions = {};
    std::map<std::string, std::optional<StoredOutcome>> outcomes = {};
    std::map<FeatureId, std::optional<MapLine>> lines = {};
    std::map<FeatureId, std::optional<Building>> buildings = {};
    std::map<FeatureId, std::optional<Shaping>> shapings = {};
    std::map<FeatureId, std::optional<PlaceName>> placeNames = {};
    std::optional<std::vector<LandUse>> landUses = {};
    std::optional<ImportedIds> importedIds = {};
    std::optional<WeatherKeys> weather = {};
    std::optional<std::vector<SensorSpec>> sensors = {};

    void put(const Event& event) { events[event.id] = event; }
    void put(const Entity& entity) { entities[entity.id] = entity; }

    /// Puts a region on top of all others, this edit's included.
    RegionId addRegion(const Scenario& scenario, Region region);

    /// Whether the two replace the same parts, so that the later can stand for both.
    bool hasTargetsOf(const Edit& other) const;
    bool sharesTargetWith(const Edit& other) const;
    bool isEmpty() const { return hasTargetsOf({}); }
    bool changesAnything(const Scenario& scenario) const;
    /// Adds another's parts, where this one does not replace them itself.
    void addMissing(const Edit& other);
    /// Whether it replaces only takes, their archive, and what DIS brought into them.
    bool touchesOnlyTakes(const Scenario& scenario) const;

    /// Whether it replaces any of the parts that a take keeps a revision of.
    bool touchesPlan(const Scenario& scenario) const;
    /// Roughly, for the undo history's cap.
    std::size_t bytes() const;
};

/// Applies an edit, and turns it into the one that undoes it.
void swapEdit(Scenario& scenario, Edit& edit);

/// Gives each new thing a uid of its own. One that is renamed, or replaced under its id, keeps its
/// uid.
void giveUids(const Scenario& scenario, Edit& edit);
/// The edit that turns one scenario into another on the same ground.
Edit differenceOf(const Scenario& before, const Scenario& after);

/// The parts that an edit replaces, as they now are.
Edit currentValuesOf(const Scenario& scenario, Edit targets);

/// Finds events as they would be after an edit. It refers to both arguments.
EventLookup eventsAfter(const Scenario& scenario, const Edit& edit);

/// Refuses an edit that would bring in an impossible event or entity, an unknown trigger or a
/// cycle.
Result<> checkEdit(const Scenario& scenario, const Edit& edit);

} // namespace terrastage
