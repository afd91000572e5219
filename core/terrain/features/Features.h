#pragma once

#include "core/basics/Result.h"
#include "core/basics/SharedMap.h"
#include "core/geography/Shape.h"
#include "core/terrain/Lattice.h"

namespace terrastage {

// What makes a terrain a place, as authors and files describe it.

using FeatureId = std::int64_t;

/// What all of them have.
struct Feature {
    QString name = {};
    std::string source = {}; ///< Where an import found it: see Provenance.h.
    std::uint64_t uid = 0;

    bool operator==(const Feature&) const = default;
};

enum class LineKind : std::uint8_t { Road, Track, Path, Railway, River, Hedge };

struct LineKindInfo {
    const char* name; ///< In files.
    QString title;
    const char* material;
    double widthM;     ///< The usual one.
    double smoothingM; ///< Its bed evens out the ground over this distance each way.
    double maxGrade;   ///< That its bed eases steeper ground toward.
};

/// In LineKind's order.
const std::vector<LineKindInfo>& lineKinds();
inline const LineKindInfo& infoOf(LineKind kind) {
    return lineKinds().at(static_cast<std::size_t>(kind));
}
/// Whether it carries traffic.
constexpr bool isWay(LineKind kind) {
    return kind <= LineKind::Railway;
}

/// How a line gets past what is in its way.
enum class Structure : std::uint8_t {
    Bridges, ///< One over each river.
    Fords,
    Viaduct, ///< A bridge from end to end.
    Tunnel,  ///< Or a culvert. It leaves the ground alone.
};

/// A road, a river or a hedge, by its centreline.
struct MapLine : Feature {
    static constexpr double minWidthM = 0.5;
    static constexpr double maxWidthM = 500;

    LineKind kind = LineKind::Road;
    std::vector<Vec2> points = {};
    double widthM = 6;
    bool isCurved = true; ///< Otherwise it runs straight from point to point.
    Structure structure = Structure::Bridges;

    /// As it lies on the map, in short steps.
    std::vector<Vec2> centreline() const;
    /// Of all that decides what it does to the place.
    Hash hash() const;
    bool operator==(const MapLine&) const = default;
};

enum class Roof : std::uint8_t { Usual, Pitched, Flat };

struct Building : Feature {
    static constexpr double maxHeightM = 1000;
    static constexpr int maxStoreys = 250;

    Shape shape = {};
    int storeys = 0;    ///< 0 leaves it to the height, or to the size.
    double heightM = 0; ///< To the top of the roof. 0 leaves it to the storeys.
    Roof roof = Roof::Usual;

    Hash hash() const;
    bool operator==(const Building&) const = default;
};

enum class ShapingKind : std::uint8_t { Raise, Lower, Smooth, Level, Ramp };

/// One stroke that shapes the ground.
struct Shaping : Feature {
    static constexpr double minWidthM = 2;
    static constexpr double maxWidthM = 20'000;
    static constexpr double maxAmountM = 2000;

    ShapingKind kind = ShapingKind::Raise;
    std::vector<Vec2> points = {};
    double widthM = 30;
    double amountM = 2;    ///< By which it raises or lowers.
    double heightM = 0;    ///< That it levels to, or that a ramp starts at.
    double endHeightM = 0; ///< Of a ramp.
    double order = 0;      ///< The higher comes later.
    bool hidden = false;

    Hash hash() const;
    bool operator==(const Shaping&) const = default;
};

/// A village or a summit, for the map and for Find.
struct PlaceName : Feature {
    Vec2 position = Vec2::Zero();

    Hash hash() const { return hashOf(position.x(), position.y()); }
    bool operator==(const PlaceName&) const = default;
};

using MapLines = SharedMap<FeatureId, MapLine>;
using Buildings = SharedMap<FeatureId, Building>;
using Shapings = SharedMap<FeatureId, Shaping>;
using PlaceNames = SharedMap<FeatureId, PlaceName>;

// Each in its enumeration's order, as files have them.
inline const QStringList structureNames{"bridges", "fords", "viaduct", "tunnel"};
inline const QStringList roofNames{"usual", "pitched", "flat"};
inline const QStringList shapingNames{"raise", "lower", "smooth", "level", "ramp"};
QStringList lineKindNames();

QString titleOf(ShapingKind kind);
inline QString kindTitleOf(const MapLine& line) {
    return infoOf(line.kind).title;
}
inline QString kindTitleOf(const Building& /*building*/) {
    return Text::tr("Building");
}
inline QString kindTitleOf(const Shaping& shaping) {
    return titleOf(shaping.kind);
}
inline QString kindTitleOf(const PlaceName& /*name*/) {
    return Text::tr("Place name");
}
/// Its name, or else its kind and number.
QString titleOf(FeatureId id, const std::derived_from<Feature> auto& feature) {
    return feature.name.isEmpty() ? kindTitleOf(feature) + ' ' + QString::number(id)
                                  : feature.name.simplified();
}

Box2 boundsOf(const MapLine& line);
inline Box2 boundsOf(const Building& building) {
    return building.shape.bounds();
}
Box2 boundsOf(const Shaping& shaping);
inline Box2 boundsOf(const PlaceName& name) {
    return boxAround(name.position, 200);
}

// Why one cannot be part of a terrain. A file edited elsewhere may hold anything.
Result<> checkFeature(const MapLine& line, const Lattice& lattice);
Result<> checkFeature(const Building& building, const Lattice& lattice);
Result<> checkFeature(const Shaping& shaping, const Lattice& lattice);
Result<> checkFeature(const PlaceName& name, const Lattice& lattice);

} // namespace terrastage
