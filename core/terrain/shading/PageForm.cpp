#include "core/terrain/shading/PageForm.h"

#include <map>

namespace terrastage {
namespace {

/// The residuals that a page takes on one level.
struct LevelSamples {
    explicit LevelSamples(const Window& where)
        : window(where), heightsM(where.width, where.height),
          marks(where.width, where.height, Eigen::Array2f::Zero()) {}

    Window window;
    Grid<float> heightsM;
    Grid<Eigen::Array2f> marks;

    /// Takes from a block of this level or a finer one. Its last row and column are its
    /// neighbours'.
    void add(const BlockKey& key, const Block& block) {
        const int shift = key.level - window.level;
        const int side = BlockKey::side >> shift;
        const auto west = static_cast<int>(key.x * side - window.x);
        const auto south = static_cast<int>(key.y * side - window.y);
        for (int y = std::max(south, 0); y < std::min(south + side, window.height); ++y) {
            for (int x = std::max(west, 0); x < std::min(west + side, window.width); ++x) {
                const std::size_t sample =
                    Block::indexOf((x - west) << shift, (y - south) << shift);
                heightsM(x, y) += block.heightsM[sample];
                marks(x, y) +=
                    Eigen::Array2f(block.spoil[sample], block.scorch[sample]) * (1.0F / 255);
            }
        }
    }

    void add(const Detail& detail, const Lattice& lattice) {
        for (int y = 0; y < window.height; ++y)
            for (int x = 0; x < window.width; ++x)
                heightsM(x, y) +=
                    static_cast<float>(detail.heightM(lattice, window.cellsOf(x, y), window.level));
    }
};

std::map<int, LevelSamples> gatherLevels(const PageKey& key, const Ground& ground) {
    std::map<int, LevelSamples> levels;
    const auto samplesOf = [&](int level) -> LevelSamples& {
        const int taken = std::min(level, key.level);
        return levels.try_emplace(taken, Window::around(key.box(), taken, 1)).first->second;
    };
    const Box2 cells = grown(key.box(), spacingOf(key.level));
    ground.relief.walk(cells, ground.cutoff, [&](const BlockKey& square, const ReliefNode& node) {
        if (const auto block = ground.blockOf(node))
            samplesOf(square.level).add(square, *block);
        return square.level < key.level + finerLevelsShown;
    });
    if (const auto& detail = ground.base->facts().detail; detail && key.level > 0)
        samplesOf(std::min(key.level, finestDetailLevel)).add(*detail, ground.lattice());
    return levels;
}

} // namespace

Field bakeForm(const PageKey& key, const Ground& ground, const BaseSamples& base) {
    const auto cellM = [&](const Window& window) {
        return static_cast<float>(ground.lattice().cellM * spacingOf(window.level));
    };
    Field field = emptyPageField();
    const auto addSlopes = [&](const Window& window, const Grid<float>& heightsM) {
        addToPage(field, key, window, [&, spacingM = cellM(window)](int x, int y) {
            const Eigen::Array2f slope = slopeAt(heightsM, x, y, spacingM);
            return Eigen::Array4f(slope.x(), slope.y(), 0, 0);
        });
    };
    addSlopes(base.window, base.heightsM);
    if (base.risesM.width() > 0)
        addSlopes(base.riseWindow, base.risesM);
    for (const auto& entry : gatherLevels(key, ground)) {
        const LevelSamples& level = entry.second;
        addToPage(field, key, level.window, [&, spacingM = cellM(level.window)](int x, int y) {
            const Eigen::Array2f slope = slopeAt(level.heightsM, x, y, spacingM);
            return Eigen::Array4f(slope.x(), slope.y(), level.marks(x, y)[0], level.marks(x, y)[1]);
        });
    }
    return field;
}

} // namespace terrastage
