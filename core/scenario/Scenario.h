#pragma once

#include "core/geography/CoordinateSystem.h"
#include "core/geography/Weather.h"
#include "core/scenario/Event.h"
#include "core/scenario/LandUse.h"
#include "core/scenario/Rule.h"
#include "core/scenario/Sensors.h"
#include "core/scenario/Take.h"
#include "core/terrain/materials/MaterialMap.h"

#include <QDateTime>

namespace terrastage {

using RegionId = std::int64_t;

struct Region {
    Shape shape;
    std::string material; ///< Empty for an erasure.
    double order = 0;     ///< The higher lies on top.
    QString name = {};
    bool hidden = false; ///< A hidden region is no part of the ground.
    bool locked = false;
    Uid uid = 0;
    double density = 1;      ///< Of the trees, where its material has them.
    std::string source = {}; ///< As a Feature's.

    static constexpr double minDensity = 0.05;

    /// Of all that decides what it paints.
    Hash hash() const { return hashOf(shape.hash(), hashRange(material), density, hidden); }
    bool operator==(const Region&) const = default;
};

using Regions = SharedMap<RegionId, Region>;

/// Whether an event belongs to what is shown. The scenario of a take, as TakeView has it, holds no
/// others. The stored one, for which the take is null, also holds what DIS brought into takes.
inline bool isPartOf(const Event& event, const Take* take) {
    return take || event.recording.empty();
}

class Revision;
using RevisionPointer = std::shared_ptr<const Revision>;

/// What the actors did in a closed take, as RecordedOutcome.h packs it.
struct StoredOutcome {
    int simulationVersion = 0;
    std::string base; ///< Another outcome, with which it shares the start of its lists.
    QByteArray lists;

    bool operator==(const StoredOutcome&) const = default;
};

/// How far a copy of a shared exercise has followed its log.
struct Membership {
    Hash exercise = 0; ///< 0 for a scenario that was never shared.
    Hash head = 0;     ///< Of the last entry that it holds; 0 while it has only the base.

    bool operator==(const Membership&) const = default;
};

/// A node that the author has moved in the graph, or a note there.
struct GraphItem {
    EventId node; ///< Empty for a note.
    Vec2 place;   ///< Of its top left corner, in pixels from that of the box that it is in.
    QString note = {};

    bool operator==(const GraphItem&) const = default;
};

struct Wind {
    static constexpr double maxMps = 60;

    double speedMps = 3;
    double fromDegrees = 270; ///< Clockwise from true north.

    Vec2 velocityMps() const {
        return -speedMps * Vec2(std::sin(radians(fromDegrees)), std::cos(radians(fromDegrees)));
    }
    bool operator==(const Wind&) const = default;
};

struct ScenarioSettings {
    QDateTime start; ///< Of time 0.
    Hash seed = 1;
    std::optional<double> seaLevelM = {};
    Wind wind = {};

    bool operator==(const ScenarioSettings&) const = default;
};

/// By layer, the ids of the OpenStreetMap elements that imports have left in it, between spaces and
/// once for each part. What the layer lacks of those, the author has deleted.
using ImportedIds = std::map<std::string, QByteArray>;

/// What the author made, and the takes recorded over it. Copies share all that can be large.
struct Scenario {
    /// Bare ground at mid-morning.
    Scenario(std::shared_ptr<const BaseGround> ground, CoordinateSystem coordinates);

    std::shared_ptr<const BaseGround> base;
    CoordinateSystem system;
    ScenarioSettings settings;
    WeatherKeys weather;
    std::vector<Material> materials = builtInMaterials();
    std::shared_ptr<const LandCover> landCover;
    std::shared_ptr<const Drape> drape;
    std::shared_ptr<const Raster<Texel>>
        puffAtlas; ///< For cartoon smoke, in place of the built-in one.
    Regions regions;
    MapLines lines;
    Buildings buildings;
    Shapings shapings;
    PlaceNames placeNames;
    std::vector<LandUse> landUses; ///< Those that differ from the built-in table.
    ImportedIds importedIds;
    Events events;
    std::vector<NamedCamera> cameras;
    std::vector<SensorSpec> sensors;
    std::vector<Bookmark> bookmarks;
    std::vector<Take> takes; ///< The latest last.
    Entities entities;
    std::vector<Rule> rules;
    Models models; ///< The user's own.
    ReportBatches reports;
    std::vector<Munition> munitions = builtInMunitions();
    std::vector<QString> lanes; ///< The author's, from the top of the timeline.
    std::vector<GraphItem> graphItems;
    SharedMap<RevisionId, RevisionPointer> revisions; ///< Of the plan, for the takes.
    SharedMap<std::string, StoredOutcome> outcomes;   ///< By `outcomeIdOf`.
    Membership membership;

    const Lattice& lattice() const { return base->lattice(); }

    /// Of the terrain's centre, for the sun.
    LatLon placeOnEarth() const;
    /// The bearing of true north on the grid, at the terrain's centre.
    double northDegrees() const;
    /// With its bearing from grid north.
    Wind windOnGrid() const {
        return {settings.wind.speedMps, settings.wind.fromDegrees + northDegrees()};
    }
    Air airAt(Time time) const {
        return {weatherAt(weather, time),
                std::max<double>(base->facts().lowestM, settings.seaLevelM.value_or(-HUGE_VAL))};
    }
    Sea sea() const { return {base, settings.seaLevelM}; }

    /// The lowest first.
    std::vector<RegionId> regionsInOrder() const;
    /// Null where it is the base. It borrows from an earlier one, which may be null.
    FirstGroundPointer makeFirstGround(const FirstGroundPointer& earlier = nullptr) const {
        return FirstGround::build(base, sea(), {shapings, buildings, lines}, earlier);
    }
    std::shared_ptr<const MaterialMap> makeMaterialMap(FirstGroundPointer first) const;
    std::shared_ptr<const MaterialMap> makeMaterialMap() const {
        return makeMaterialMap(makeFirstGround());
    }
    /// The default, and those that a region or the land cover names.
    std::vector<Material> materialsInUse() const;

    /// Those that `isPartOf` passes.
    Events eventsIn(const Take* take) const;
    /// `none` means the plan, which is null.
    Result<const Take*> findTake(const QString& name) const;
    Result<const NamedCamera*> findCamera(const QString& name) const;
};

inline const QString noTake = QStringLiteral("none");

} // namespace terrastage
