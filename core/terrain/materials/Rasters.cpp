#include "core/terrain/materials/Rasters.h"

namespace terrastage {
namespace {

Raster<Texel> halvedPicture(const Raster<Texel>& fine) {
    const auto average = [&](int x, int y) {
        Texel mean{};
        for (std::size_t channel = 0; channel < mean.size(); ++channel) {
            int sum = 2;
            for (int corner = 0; corner < 4; ++corner)
                sum += fine.values.clamped(2 * x + corner % 2, 2 * y + corner / 2)[channel];
            mean[channel] = static_cast<std::uint8_t>(sum / 4);
        }
        return mean;
    };
    const Lattice& lattice = fine.lattice;
    return {lattice.toMap(Vec2(0.5, 0.5)), 2 * lattice.cellM,
            makeGrid((lattice.columns + 1) / 2, (lattice.rows + 1) / 2, average)};
}

} // namespace

std::uint8_t LandCover::classAt(const Vec2& place) const {
    const Vec2 cells = classes.lattice.toCells(place).cwiseMax(-1.0).cwiseMin(1e9);
    const auto x = static_cast<int>(floorToInt(cells.x() + 0.5));
    const auto y = static_cast<int>(floorToInt(cells.y() + 0.5));
    return classes.values.contains(x, y) ? classes.values(x, y) : 0;
}

Hash LandCover::hash() const {
    Hash hash = classes.hash;
    for (const std::string& name : materials)
        hash = hashRange(name, hash);
    return hash;
}

Drape::Drape(Raster<Texel> picture) {
    m_levels.push_back(std::move(picture));
    while (std::max(m_levels.back().lattice.columns, m_levels.back().lattice.rows) > 2)
        m_levels.push_back(halvedPicture(m_levels.back()));
}

const Raster<Texel>& Drape::levelFor(double spacingM) const {
    const auto found = std::ranges::find_if(
        m_levels, [&](const Raster<Texel>& level) { return level.lattice.cellM > 0.6 * spacingM; });
    return found == m_levels.end() ? m_levels.back() : *found;
}

} // namespace terrastage
