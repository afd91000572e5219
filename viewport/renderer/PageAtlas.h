#pragma once

#include "core/mesh/PageSelection.h"
#include "core/world/Snapshot.h"
#include "viewport/renderer/gl/Program.h"

namespace terrastage {

/// Keeps the shading pages that a view wants on the graphics card, with the table by which
/// pages.glsl finds them.
class PageAtlas {
public:
    /// With a budget, pages that are not ready show as they last were, or as their parents do.
    void update(const Snapshot& snapshot, const View& view, Look look,
                std::optional<double> budgetMs);

    /// Bakes what a later update will want. It needs no context, and may run beside drawing.
    void anticipate(const Snapshot& snapshot, const View& view, Look look);

    /// Whether the last update had time for every page.
    bool isComplete() const { return m_isComplete; }

    /// How far from the eye, on the level, no ground in view shows as water.
    double dryWithinM() const { return m_dryWithinM; }
    void bindTo(Program& program) const;

private:
    struct Slot {
        std::optional<PageKey> key;
        Hash stamp = 0;
        std::uint64_t lastUsed = 0;
        Box2 wetCells = {};
    };

    /// Where the ground at `place` from the eye is in the atlas: place * scale + offset.
    struct Entry {
        float offsetU = 0;
        float offsetV = 0;
        float scale = 0;
        float unused = 0;
    };

    void resize(const Snapshot& snapshot, const View& view);
    void upload(const WantedPage& wanted, const Page& page);
    Entry entryFor(int slot, const Lattice& lattice, const Vec2& eyeCells) const;
    void fillTable(const std::vector<WantedPage>& wanted, const Lattice& lattice, const View& view);
    double cellsToWater(const std::vector<WantedPage>& wanted, const Vec2& eyeCells) const;

    PageSelector m_selector;
    GlTexture m_atlas;
    int m_slotsAcross = 0;
    Hash m_baseHash = 0;
    std::vector<Slot> m_slots;
    std::map<PageKey, int> m_slotOf;
    std::uint64_t m_frame = 0;
    bool m_isComplete = true;
    double m_dryWithinM = 0;

    GlTexture m_tableTexture;
    Grid<Entry> m_table; ///< A square for each level, the finest first.
    Vec2 m_eyeInFinestPages = Vec2::Zero();
    double m_finestTexelM = 1;
    double m_focalPx = 1;
};

} // namespace terrastage
