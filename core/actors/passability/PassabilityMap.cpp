#include "core/actors/passability/PassabilityMap.h"

namespace terrastage {

namespace {

CellIndex cellOf(const Vec2& cells) {
    return {static_cast<int>(floorToInt(cells.x())), static_cast<int>(floorToInt(cells.y()))};
}

Texel colourOfPace(Pace pace) {
    if (pace == 0)
        return {232, 44, 40, 170};
    const float slowness = 1 - static_cast<float>(pace) / fullPace;
    const float amber = smoothstep(0.1F, 0.7F, slowness);
    return {toByte(mix(0.2F, 1.0F, amber)), toByte(mix(0.9F, 0.68F, amber)),
            toByte(mix(0.45F, 0.1F, amber)), toByte(0.16F + 0.7F * std::abs(slowness - 0.35F))};
}

} // namespace

const PassabilityTile& PassabilityMap::tileOf(const CellIndex& tile) {
    constexpr std::size_t maxHeld = 400'000;
    if (m_last && tile == m_lastIndex)
        return *m_last;
    if (m_tiles.size() > maxHeld)
        m_tiles = {};
    Held& held = m_tiles[keyOf(tile.x(), tile.y())];
    if (std::exchange(held.checkedGeneration, m_generation) != m_generation) {
        Time time = m_layer.ground().cutoff.time;
        const Hash stamp = m_layer.stampOf(tile, time);
        if (m_knownAt && stamp != 0)
            time = m_knownAt(m_layer.reachOfTile(tile));
        const Hash whole = stamp + m_layer.surfaceStampOf(tile);
        if (std::exchange(held.stamp, whole) != whole || !held.tile)
            held.tile = m_layer.tileAt(tile, m_mobility, time);
    }
    m_lastIndex = tile;
    return *(m_last = held.tile.get());
}

Parcel PassabilityMap::parcelOf(const CellIndex& cell) {
    constexpr int side = PassabilityTile::side;
    const auto roundedDown = [&](int multiple) {
        return CellIndex(cell.x() & -multiple, cell.y() & -multiple);
    };
    const PassabilityTile::Entry& entry =
        tileOf(roundedDown(side) / side).at(cell.x() & (side - 1), cell.y() & (side - 1));
    return {roundedDown(entry.parcelSide), entry.parcelSide, entry.pace};
}

Parcel PassabilityMap::parcelAt(const Vec2& place) {
    return parcelOf(cellOf(m_layer.toCells(place)));
}

PassabilityMap::Crossing PassabilityMap::cross(const Vec2& from, const Vec2& to) {
    constexpr double nudge = 1e-6; // into the next parcel
    const Vec2 start = m_layer.toCells(from);
    const double length = (m_layer.toCells(to) - start).norm();
    const Vec2 direction = (to - from).normalized();
    Crossing crossing;
    for (double gone = nudge; gone < length;) {
        const Parcel parcel = parcelOf(cellOf(start + direction * gone));
        double exit = length;
        for (const int axis : {0, 1})
            if (std::abs(direction[axis]) > nudge)
                exit = std::min(exit, (parcel.corner[axis] +
                                       (direction[axis] > 0 ? parcel.side : 0) - start[axis]) /
                                          direction[axis]);
        const double stretchM = std::max(0.0, exit - gone) * m_layer.cellM();
        crossing.effortM += stretchM * fullPace / std::max<int>(parcel.pace, 1);
        crossing.blockedM += parcel.pace == 0 ? stretchM : 0;
        gone = std::max(exit, gone) + nudge;
    }
    return crossing;
}

void PassabilityMap::invalidate() {
    ++m_generation;
    m_last = nullptr;
}

Raster<Texel> paintPassability(PassabilityMap& map, const Box2& area) {
    constexpr double maxTexels = 640;
    const PhysicalLayer& layer = map.layer();
    double texelM = layer.cellM() / 2;
    // From far off every texel needs a tile of its own, so there are fewer.
    while (texelM *
               (texelM < PassabilityTile::side * layer.cellM() / 2 ? maxTexels : maxTexels / 2) <
           area.sizes().maxCoeff())
        texelM *= 2;
    const double texelCells = texelM / layer.cellM();
    const Vec2 first =
        layer.toMap(((layer.toCells(area.min()) / texelCells).array().floor() + 0.5) * texelCells);
    const CellIndex size = (area.sizes() / texelM).cast<int>() + CellIndex(2, 2);
    return {first, texelM, makeGrid(size.x(), size.y(), [&](int x, int y) {
                // A clear rim, since a texture's edge repeats beyond it.
                const bool isRim = x == 0 || y == 0 || x == size.x() - 1 || y == size.y() - 1;
                return isRim ? Texel{}
                             : colourOfPace(map.parcelAt(first + Vec2(x, y) * texelM).pace);
            })};
}

} // namespace terrastage
