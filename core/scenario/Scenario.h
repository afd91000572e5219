#pragma once

#include "core/geography/CoordinateSystem.h"
#include "core/scenario/Cameras.h"
#include "core/scenario/Event.h"
#include "core/terrain/materials/MaterialMap.h"

#include "core/scenario/Drive.h"
#include "core/scenario/Rule.h"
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

    bool operator==(const Region&) const = default;
};

using Regions = std::map<RegionId, Region>;

/// What happened in one run of a scenario, laid over it.
struct Take {
    QString name;
    std::map<EventId, Time> firings = {}; ///< Of held events.
    std::vector<Bookmark> bookmarks = {};
    std::map<EntityId, Drive> drives = {};

    bool operator==(const Take&) const = default;
};

struct Wind {
    static constexpr double mostMps = 60;

    double speedMps = 3;
    double fromDegrees = 270; ///< Clockwise from north.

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

/// What the author made, and the takes recorded over it.
struct Scenario {
    /// Bare ground at mid-morning.
    Scenario(std::shared_ptr<const BaseGround> ground, CoordinateSystem coordinates);

    std::shared_ptr<const BaseGround> base;
    CoordinateSystem system;
    ScenarioSettings settings;
    std::vector<Material> materials = builtInMaterials();
    std::shared_ptr<const LandCover> landCover;
    std::shared_ptr<const Drape> drape;
    std::shared_ptr<const Raster<Texel>>
        puffAtlas; ///< For cartoon smoke, in place of the built-in one.
    Regions regions;
    Events events;
    std::vector<NamedCamera> cameras;
    std::vector<Bookmark> bookmarks;
    std::vector<Take> takes; ///< The latest last.
    Entities entities;
    std::vector<Rule> rules;
    Models models; ///< The user's own.

    const Lattice& lattice() const { return base->lattice(); }

    /// Of the terrain's centre, for the sun.
    LatLon placeOnEarth() const;

    /// The lowest first.
    std::vector<RegionId> regionsInOrder() const;
    std::shared_ptr<const MaterialMap> makeMaterialMap() const;
    /// The default, and those that a region or the land cover names.
    std::vector<Material> materialsInUse() const;

    /// An empty name means the latest take, and `none` the scenario as authored, which is null.
    Result<const Take*> findTake(const QString& name) const;
    Result<const NamedCamera*> findCamera(const QString& name) const;
};

inline const QString noTake = QStringLiteral("none");

} // namespace terrastage
