#include "core/terrain/features/Features.h"

#include "core/geography/Polyline.h"

namespace terrastage {

namespace {

constexpr double longestLineM = 500'000;

bool isWithin(double value, double least, double most) {
    return value >= least && value <= most;
}

Result<> checkPoints(const std::vector<Vec2>& points, const Lattice& lattice) {
    if (!std::ranges::all_of(points, [](const Vec2& point) { return point.allFinite(); }) ||
        !(lengthOf(points) <= longestLineM))
        return fail(Text::tr("it is at most 500 km long. Make it in parts."));
    if (!boundsOf(points).intersects(lattice.extent()))
        return fail(Text::tr("it lies off the terrain."));
    return {};
}

} // namespace

const std::vector<LineKindInfo>& lineKinds() {
    static const std::vector<LineKindInfo> kinds{
        {"road", Text::tr("Road"), "road", 6, 36, 0.1},
        {"track", Text::tr("Track", "a rough road"), "road", 3, 18, 0.18},
        {"path", Text::tr("Footpath"), "road", 1.5, 9, 0.4},
        {"railway", Text::tr("Railway"), "rock", 4.5, 90, 0.03},
        {"river", Text::tr("River"), "water", 4, 0, 0},
        {"hedge", Text::tr("Hedge"), "forest", 2, 0, 0}};
    return kinds;
}

QStringList lineKindNames() {
    QStringList names;
    for (const LineKindInfo& info : lineKinds())
        names.append(info.name);
    return names;
}

std::vector<Vec2> MapLine::centreline() const {
    constexpr double stepM = 6;
    return lineThrough(points, isCurved, stepM);
}

Hash MapLine::hash() const {
    return hashOf(static_cast<int>(kind), hashOfPoints(points), widthM, isCurved,
                  static_cast<int>(structure));
}

Hash Building::hash() const {
    return hashOf(shape.hash(), storeys, heightM, static_cast<int>(roof));
}

Hash Shaping::hash() const {
    return hashOf(static_cast<int>(kind), hashOfPoints(points), widthM, amountM, heightM,
                  endHeightM);
}

QString titleOf(ShapingKind kind) {
    return std::array{Text::tr("Raise"), Text::tr("Lower"),
                      Text::tr("Smooth", "to even out the ground"),
                      Text::tr("Level", "to flatten the ground"), Text::tr("Ramp", "a slope")}
        .at(static_cast<std::size_t>(kind));
}

Box2 boundsOf(const MapLine& line) {
    return line.points.empty() ? Box2() : grown(boundsOf(line.points), line.widthM / 2);
}

Box2 boundsOf(const Shaping& shaping) {
    return shaping.points.empty() ? Box2() : grown(boundsOf(shaping.points), shaping.widthM / 2);
}

Result<> checkFeature(const MapLine& line, const Lattice& lattice) {
    if (!isWithin(line.widthM, MapLine::minWidthM, MapLine::maxWidthM))
        return fail(Text::tr("a line is 0.5 to 500 m wide, not %1.").arg(line.widthM));
    if (line.points.size() < 2 || lengthOf(line.points) < 0.01)
        return fail(Text::tr("a line needs two different points."));
    return checkPoints(line.points, lattice);
}

Result<> checkFeature(const Building& building, const Lattice& lattice) {
    constexpr double widestM = 3000;
    if (building.shape.isEmpty() || building.shape.areaM2() < 0.5 ||
        building.shape.bounds().sizes().maxCoeff() > widestM)
        return fail(Text::tr("a building covers at least 0.5 m², and is at most 3 km across."));
    if (!isWithin(building.heightM, 0, Building::maxHeightM) ||
        !isWithin(building.storeys, 0, Building::maxStoreys))
        return fail(Text::tr("a building is at most 1,000 m high, with at most 250 storeys."));
    if (!lattice.contains(building.shape.bounds().center()))
        return fail(Text::tr("it lies off the terrain."));
    return {};
}

Result<> checkFeature(const Shaping& shaping, const Lattice& lattice) {
    constexpr double longestInWidths = 2000;
    constexpr double farthestHeightM = 30'000;
    if (!isWithin(shaping.widthM, Shaping::minWidthM, Shaping::maxWidthM))
        return fail(Text::tr("a stroke is 2 m to 20 km wide, not %1 m.").arg(shaping.widthM));
    if (!isWithin(shaping.amountM, 0, Shaping::maxAmountM) ||
        !(std::abs(shaping.heightM) <= farthestHeightM) ||
        !(std::abs(shaping.endHeightM) <= farthestHeightM))
        return fail(
            Text::tr("a stroke moves the ground by at most 2 km, to within 30 km of sea level."));
    if (shaping.points.empty() || lengthOf(shaping.points) > longestInWidths * shaping.widthM)
        return fail(
            Text::tr("a stroke needs a point, and is at most 2,000 times as long as it is wide."));
    return checkPoints(shaping.points, lattice);
}

Result<> checkFeature(const PlaceName& name, const Lattice& lattice) {
    return checkPoints({name.position}, lattice);
}

} // namespace terrastage
