#pragma once

#include "core/mesh/PageBaker.h"
#include "core/world/Snapshot.h"
#include "viewport/renderer/gl/Program.h"
#include "viewport/renderer/surfaces/WetGround.h"

namespace terrastage {

/// Ground in map coordinates, but only where it is at least so far from the eye.
struct GroundArea {
    Box2 box;
    double beyondM = 0;
};

/// Keeps the shading pages that a view wants on the graphics card, with the table by which
/// pages.glsl finds them.
class PageAtlas {
public:
    /// Makes room for a view's pages, or for those of the same with fewer pixels.
    void reserve(const Snapshot& snapshot, const View& view);

    /// If the light has changed since the last update, takes the pages held here out of the shared
    /// cache, so that each is freed as it is replaced.
    void dropEarlierLight(const Snapshot& snapshot, Look look) const;

    struct Budget {
        double ms = 0;
        bool isAside = false; ///< Otherwise the last pages that are begun are waited for.
    };

    /// With a budget, pages that are not ready show as they last were, or as their parents do.
    void update(const Snapshot& snapshot, const View& view, Look look, bool isBest,
                const std::optional<Budget>& budget);

    /// Bakes what a later update will want. It needs no context, and may run beside drawing.
    void anticipate(const Snapshot& snapshot, const View& view, Look look, bool isBest);

    /// Of the pages that the last update shows, and only until the next.
    PageReader reader(const Lattice& lattice) const { return {lattice, m_shown}; }
    Hash shownHash() const { return m_shownHash; }
    /// The same with only the coarsest, and its stamp.
    PageReader rootReader(const Lattice& lattice) const { return {lattice, m_root}; }
    Hash rootStamp() const { return m_slots[m_slotOf.at(m_root.begin()->first)].stamp; }

    /// Whether the last update had time for every page.
    bool isComplete() const { return m_isComplete; }

    const WetGround& wetGround() const { return m_wetGround; }
    /// What may look different since the update before, if the view and `layoutHash` are the same.
    const std::vector<GroundArea>& changedAreas() const { return m_changedAreas; }
    Hash layoutHash() const { return hashOf(m_resets, m_finestTexelM, m_table.height()); }

    void bindTo(Program& program) const;

private:
    struct Slot {
        std::optional<PageKey> key;
        Hash stamp = 0;
        std::uint64_t lastUsed = 0;
        std::shared_ptr<const Page> page = {};
    };

    /// Where the ground at `place` from the eye is in the atlas: place * scale + offset.
    struct Entry {
        float offsetU = 0;
        float offsetV = 0;
        float scale = 0;
        float unused = 0;
    };

    /// The wanted pages that are not here as they should be, the most urgent first.
    std::vector<WantedPage> markUsed(const std::vector<WantedPage>& wanted);
    void bakeAside(const std::vector<WantedPage>& missing, PageBaker::Bake bake, double patienceMs);
    void upload(const WantedPage& wanted, std::shared_ptr<const Page> page);
    void findChanges(const std::vector<WantedPage>& wanted, const Lattice& lattice);
    void listShown(const std::vector<WantedPage>& wanted);
    double reachInTexels() const;
    Entry entryFor(int slot, const Lattice& lattice, const Vec2& eyeCells) const;
    void fillTable(const std::vector<WantedPage>& wanted, const Lattice& lattice, const View& view);
    void findWater(const std::vector<WantedPage>& wanted, const Lattice& lattice, const Vec2& eye);

    PageSelector m_selector;
    std::optional<PageBaker> m_baker;
    GlTexture m_atlas;
    GlTexture m_grainAtlas;
    std::map<PageKey, const Page*> m_shown;
    std::map<PageKey, const Page*> m_root;
    Hash m_shownHash = 0;
    int m_slotsAcross = 0;
    Hash m_baseHash = 0;
    Hash m_lightStamp = 0;
    std::vector<Slot> m_slots;
    std::map<PageKey, int> m_slotOf;
    std::uint64_t m_frame = 0;
    bool m_isComplete = true;
    WetGround m_wetGround;
    int m_resets = 0;
    std::vector<Box2> m_swappedCells; ///< Of pages that have come into use, or gone out of it.
    std::map<PageKey, Box2> m_repaintedCells;
    std::vector<GroundArea> m_changedAreas;

    GlTexture m_tableTexture;
    Grid<Entry> m_table; ///< A square for each level, the finest first.
    Vec2 m_eyeInFinestPages = Vec2::Zero();
    double m_finestTexelM = 1;
    double m_focalPx = 1;
};

} // namespace terrastage
