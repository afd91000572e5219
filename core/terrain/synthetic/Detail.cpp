#include "core/terrain/synthetic/Detail.h"

#include "core/terrain/Bintree.h"

namespace terrastage {
namespace {

// A split shortens edges to 0.707, so ground grows a little smoother as it grows finer.
constexpr auto shrinkage = [] {
    std::array<double, deepestSyntheticDepth + 2> powers{1};
    for (std::size_t splits = 1; splits < powers.size(); ++splits)
        powers[splits] = powers[splits - 1] * 0.68;
    return powers;
}();

int splitsBelowGrid(const Lattice& lattice) {
    return std::max(0, deepestSyntheticDepth - 2 * lattice.rootExponent());
}

} // namespace

double Detail::heightM(const Lattice& lattice, const Vec2& cells, int finestLevel) const {
    const int splits = splitsBelowGrid(lattice);
    double sum = 0;
    for (int level = 1; level <= std::min(finestLevel, (splits + 1) / 2); ++level) {
        sum += interpolate(cells / spacingOf(level), [&](std::int64_t column, std::int64_t row) {
            // A cell's middle comes first, then its sides' middles; its corners are older.
            const auto oddAxes = static_cast<int>((column & 1) + (row & 1));
            const int split = 2 * level - oddAxes;
            if (oddAxes == 0 || split >= splits)
                return 0.0;
            return shrinkage[split] * signedRandom(hashOf(seed + level, column, row));
        });
    }
    return sum * amplitudeM;
}

double Detail::boundM(const Lattice& lattice, int depth) const {
    const int splits = splitsBelowGrid(lattice);
    const int done = depth - 2 * lattice.rootExponent();
    const double remaining = shrinkage[std::clamp(done, 0, splits)] - shrinkage[splits];
    return amplitudeM * remaining / (1 - shrinkage[1]);
}

} // namespace terrastage
