#pragma once

#include "core/terrain/base/BaseReader.h"
#include "core/terrain/base/Sea.h"
#include "core/terrain/features/House.h"
#include "core/terrain/features/LineNetwork.h"

namespace terrastage {

class FirstGround;
using FirstGroundPointer = std::shared_ptr<const FirstGround>;

/// What lies between the base and the history: shaping, then pads under buildings, then the beds
/// of rivers and ways. It is one more residual, on one level of the lattice, whose samples are
/// worked out as they are asked for. Immutable, for any thread.
class FirstGround {
public:
    struct Features {
        Shapings shapings = {};
        Buildings buildings = {};
        MapLines lines = {};
    };

    /// Null where there are none. Those that `checkFeature` refuses are left out. It borrows from
    /// an earlier one, and is that one if nothing differs.
    static FirstGroundPointer build(const std::shared_ptr<const BaseGround>& base, const Sea& sea,
                                    const Features& features,
                                    const FirstGroundPointer& earlier = nullptr);

    const Lattice& lattice() const { return m_base->lattice(); }
    /// Its cells are at most 1.5 m wide, and finer than the base's unless those are tiny.
    int level() const { return m_level; }

    const AreaIndex<ShapedArea>& shapedAreas() const { return *m_shapedAreas; }
    const AreaIndex<House>& houses() const { return *m_houses; }
    /// Rivers first.
    const LineIndex& lines() const { return *m_lines; }
    const Alignments& alignments() const { return m_alignments; }
    /// The runs that have a span.
    const LineIndex& bridges() const { return *m_bridges; }
    /// Null for none.
    const House* houseAt(const Vec2& place) const;
    bool has(LineKind kind) const { return m_hasKind.at(static_cast<std::size_t>(kind)); }

    AreaSummary summary() const {
        return sumOf(m_shapedAreas->summary(), m_houses->summary(), m_lines->summary());
    }
    /// Of its lattice, where it changes the ground.
    double roughSampleCount() const;
    /// Of all that bears on the ground in a box.
    AreaSummary summaryIn(const Box2& box) const;
    static AreaSummary sumOf(const AreaSummary& shaped, const AreaSummary& pads,
                             const AreaSummary& beds);

    /// Where the last question was, for one thread and one first ground.
    struct Cursor {
        AreaIndex<ShapedArea>::Cursor shapedAreas;
        AreaIndex<House>::Cursor houses;
        LineIndex::Cursor lines;
    };
    /// What it makes of the base's height at a place.
    double heightM(const Vec2& place, double baseM, Cursor& cursor) const;
    /// With the shaping alone, which is all that shows from far off.
    double shapedM(const Vec2& place, double baseM, Cursor& cursor) const;
    /// The base's own, with any synthetic detail.
    static double baseHeightM(BaseReader& base, const Vec2& cells);
    /// Without pads and beds. It refers to the reader.
    HeightAt shapedGround(BaseReader& base) const;

    /// What it adds to the base on a window's samples. A coarse window shows only the shaping.
    Grid<float> risesOn(const Window& window, BaseReader& base) const {
        return risesOn(window, base, window.level >= m_level);
    }
    Grid<float> shapingOn(const Window& window, BaseReader& base) const {
        return risesOn(window, base, false);
    }

    /// Use `build`.
    FirstGround(std::shared_ptr<const BaseGround> base, const Sea& sea, Features features);

private:
    Grid<float> risesOn(const Window& window, BaseReader& base, bool isFine) const;
    void shape(const FirstGround* earlier);
    void layPads(const FirstGround* earlier);
    void layLines(const FirstGround* earlier);

    std::shared_ptr<const BaseGround> m_base;
    Sea m_sea;
    Features m_features;
    int m_level = 0;
    std::shared_ptr<const AreaIndex<ShapedArea>> m_shapedAreas;
    std::shared_ptr<const AreaIndex<House>> m_houses;
    Alignments m_alignments;
    std::shared_ptr<const LineIndex> m_lines;
    std::shared_ptr<const LineIndex> m_bridges;
    std::array<bool, 6> m_hasKind{};
};

} // namespace terrastage
