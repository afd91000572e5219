#pragma once

#include "core/terrain/Ground.h"
#include "core/terrain/base/BaseReader.h"
#include "core/terrain/features/FirstGroundReader.h"

namespace terrastage {

/// How far the ground inside a triangle may lie from the plane through its corners.
struct TriangleBound {
    float baseErrorM = 0;
    float reliefErrorM = 0;
    int finestLevel = 0;   ///< Of the lattice there.
    bool isOfBeds = false; ///< The relief is only beds and pads.
    Hash stamp = 0;        ///< Of the changes that reach the triangle; 0 for none.
};

/// Answers questions about a Ground, on one thread. Keep one for many questions: it remembers the
/// tiles and blocks that it last read.
class GroundReader {
public:
    static constexpr int allLevels = 64;

    explicit GroundReader(Ground ground);

    /// Moves on to another moment, or another version of the scenario.
    void setGround(Ground ground);
    const Ground& ground() const { return m_ground; }
    const Lattice& lattice() const { return m_ground.lattice(); }
    BaseReader& base() { return m_base; }

    /// At map coordinates. Off the terrain, the height of its nearest edge.
    double heightM(const Vec2& place);
    Vec3 onGround(const Vec2& place) { return withHeight(place, heightM(place)); }

    /// What something that faces this way stands on: the ground, or a bridge over it.
    double footingM(const Vec2& place, const Vec2& heading);
    /// Leaves out the history's residuals that are finer than `finestLevel`.
    double heightAtCellsM(const Vec2& cells, int finestLevel = allLevels);

    /// What the changes have added to the first ground.
    double riseAtCellsM(const Vec2& cells, int finestLevel = allLevels) {
        return addResiduals(0, cells, finestLevel);
    }

    TriangleBound bound(const CellTriangle& triangle, int depth);

private:
    struct Held {
        Hash stamp = 0;
        std::shared_ptr<const Block> block;
        std::shared_ptr<const ErrorTable> errors;
    };

    /// A square on the way down the quadtree.
    struct Step {
        BlockKey key;
        Box2 cells;
        const ReliefNode* node; ///< Null where nothing has changed.
        std::shared_ptr<const Block> block;
    };

    FirstGroundReader& first();
    void descend(const BlockKey& key, const ReliefNode* node);
    double addResiduals(double heightM, const Vec2& cells, int finestLevel);
    Held& hold(const ReliefNode& node, Hash stamp);
    float blockErrorM(Held& held, const BlockKey& key, const CellTriangle& triangle) const;
    void boundRelief(const CellTriangle& triangle, int cellLevel, TriangleBound& bound);

    Ground m_ground;
    BaseReader m_base;
    std::optional<FirstGroundReader> m_first;
    std::vector<Held> m_held;
    std::vector<Step> m_path; ///< To the last place that was read, since the next is usually near.
};

} // namespace terrastage
