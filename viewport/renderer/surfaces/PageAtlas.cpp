#include "viewport/renderer/surfaces/PageAtlas.h"

#include "core/scenery/SceneryShade.h"

#include <set>

namespace terrastage {
namespace {

constexpr int maxTableLevels = 32;
constexpr int widestTable = 127;

using TableCorner = Eigen::Matrix<std::int64_t, 2, 1>;

/// Round all that is read from texels that differ.
Box2 differingCells(const PageKey& key, const Page& one, const Page& other) {
    const double spacing = spacingOf(key.level);
    Box2 cells;
    for (int y = 0; y < PageKey::samples; ++y)
        for (int x = 0; x < PageKey::samples; ++x)
            if (one.texels(x, y) != other.texels(x, y) || one.grains(x, y) != other.grains(x, y))
                cells.extend(key.corner() + Vec2(x, y) * spacing);
    return cells.isEmpty() ? cells : grown(cells, spacing);
}

/// A snapshot, as pages are baked from it.
class SnapshotSource {
public:
    explicit SnapshotSource(const Snapshot& snapshot) : m_snapshot(snapshot) {
        if (snapshot.scenery && snapshot.scenery->hasTrees())
            m_shade.emplace(*m_snapshot.scenery, m_snapshot.ground, m_snapshot.time);
    }

    PageSource source() const {
        return {m_snapshot.ground, *m_snapshot.materials, m_shade ? &*m_shade : nullptr};
    }

    PageBaker::Pages obtain(std::span<const WantedPage> wanted, const Lighting& lighting,
                            std::optional<double> budgetMs) const {
        return obtainPages(wanted, source(), *m_snapshot.shading, lighting, budgetMs);
    }

private:
    Snapshot m_snapshot;
    std::optional<SceneryShade> m_shade;
};

} // namespace

void PageAtlas::reserve(const Snapshot& snapshot, const View& view) {
    GLint longestSide = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longestSide);
    const int wanted =
        std::clamp(static_cast<int>(std::sqrt(1.0 * view.width * view.height) / 44) + 4, 14,
                   std::min(longestSide, 8192) / PageKey::samples);
    const Hash baseHash = snapshot.ground.base->facts().hash;
    if (wanted <= m_slotsAcross && baseHash == m_baseHash)
        return;
    if (wanted > m_slotsAcross) {
        m_slotsAcross = wanted;
        for (GlTexture* atlas : {&m_atlas, &m_grainAtlas})
            atlas->allocate(rgba8Format, wanted * PageKey::samples, wanted * PageKey::samples,
                            nullptr);
    }
    m_baseHash = baseHash;
    ++m_resets;
    m_slots.assign(square<std::size_t>(m_slotsAcross), {});
    m_slotOf.clear();
}

void PageAtlas::dropEarlierLight(const Snapshot& snapshot, Look look) const {
    if (snapshot.lighting(look)->stamp == m_lightStamp)
        return;
    for (const auto& [key, slot] : m_slotOf)
        snapshot.shading->pages().remove(m_slots[slot].stamp);
}

void PageAtlas::update(const Snapshot& snapshot, const View& view, Look look, bool isBest,
                       const std::optional<Budget>& budget) {
    const auto lighting = snapshot.lighting(look);
    m_lightStamp = lighting->stamp;
    const auto baked = std::make_shared<const SnapshotSource>(snapshot);
    const auto& wanted =
        m_selector.select(baked->source(), view, *lighting, m_slots.size(), isBest);
    const std::vector<WantedPage> missing = markUsed(wanted);

    // An empty atlas has nothing to show meanwhile.
    const bool isAside = budget && budget->isAside && !m_slotOf.empty();
    if (!isAside)
        m_baker.reset(); // or what it holds would be shown long after
    const auto pages = baked->obtain(
        missing, *lighting, budget ? std::optional(isAside ? 0 : budget->ms) : std::nullopt);
    std::vector<WantedPage> unbaked;
    for (std::size_t index = 0; index < pages.size(); ++index)
        pages[index] ? upload(missing[index], pages[index]) : unbaked.push_back(missing[index]);
    m_isComplete = unbaked.empty();
    if (isAside)
        bakeAside(
            unbaked, [baked, lighting](auto batch) { return baked->obtain(batch, *lighting, {}); },
            budget->ms);
    const Lattice& lattice = snapshot.ground.lattice();
    listShown(wanted);
    fillTable(wanted, lattice, view);
    findChanges(wanted, lattice);
    m_wetGround = {};
    if (snapshot.materials->hasWater())
        findWater(wanted, lattice, view.camera.eye.head<2>());
}

// A page that is out of date as it arrives is shown all the same, or ground that never stopped
// changing would never be drawn anew.
void PageAtlas::bakeAside(const std::vector<WantedPage>& missing, PageBaker::Bake bake,
                          double patienceMs) {
    if (!m_baker)
        m_baker.emplace();
    const PageBaker::Baked baked =
        m_baker->exchange(missing, std::move(bake), missing.empty() ? 0 : patienceMs);
    m_isComplete = true;
    for (const WantedPage& page : missing) {
        const auto found = baked.find(page.key);
        if (found != baked.end())
            upload({page.key, found->second.first}, found->second.second);
        m_isComplete = m_isComplete && found != baked.end() && found->second.first == page.stamp;
    }
}

void PageAtlas::listShown(const std::vector<WantedPage>& wanted) {
    m_shown.clear();
    m_shownHash = 0;
    for (const WantedPage& page : wanted) {
        if (const auto held = m_slotOf.find(page.key); held != m_slotOf.end()) {
            m_shown[page.key] = m_slots[held->second].page.get();
            m_shownHash += m_slots[held->second].stamp;
        }
    }
    m_root = {*m_shown.begin()};
}

std::vector<WantedPage> PageAtlas::markUsed(const std::vector<WantedPage>& wanted) {
    ++m_frame;
    m_swappedCells.clear();
    m_repaintedCells.clear();
    std::vector<WantedPage> stale;
    std::vector<WantedPage> absent;
    for (const WantedPage& page : wanted) {
        const auto held = m_slotOf.find(page.key);
        if (held == m_slotOf.end()) {
            absent.push_back(page);
            continue;
        }
        Slot& slot = m_slots[held->second];
        if (std::exchange(slot.lastUsed, m_frame) + 1 != m_frame)
            m_swappedCells.push_back(page.key.box());
        if (slot.stamp != page.stamp)
            stale.push_back(page);
    }
    for (const Slot& slot : m_slots)
        if (slot.key && slot.lastUsed + 1 == m_frame)
            m_swappedCells.push_back(slot.key->box());

    // An edit shows in the finest pages, while new ground must first have its coarsest.
    absent.insert(absent.begin(), stale.rbegin(), stale.rend());
    return absent;
}

void PageAtlas::findChanges(const std::vector<WantedPage>& wanted, const Lattice& lattice) {
    // Nearer than its own level begins, a page is read only where it lacks a child.
    std::map<PageKey, bool> hasAllChildren;
    for (const WantedPage& page : wanted)
        hasAllChildren.try_emplace(page.key.parent(), wanted.size() < m_slots.size())
            .first->second &= m_slotOf.contains(page.key);
    const auto areaOf = [&](const PageKey& key, const Box2& cells) {
        constexpr double nearestShare = 0.39; // of the reach: see placeInAtlas in pages.glsl
        const auto found = hasAllChildren.find(key);
        return GroundArea{lattice.toMap(cells), found != hasAllChildren.end() && found->second
                                                    ? nearestShare * reachInTexels() *
                                                          lattice.cellM * spacingOf(key.level)
                                                    : 0};
    };

    m_changedAreas.clear();
    for (const Box2& cells : m_swappedCells)
        m_changedAreas.push_back({lattice.toMap(cells)});
    for (const auto& [key, cells] : m_repaintedCells)
        if (!cells.isEmpty())
            m_changedAreas.push_back(areaOf(key, cells));
}

// The finest wanted pages cover the view, unless the atlas is too small for them.
void PageAtlas::findWater(const std::vector<WantedPage>& wanted, const Lattice& lattice,
                          const Vec2& eye) {
    constexpr double blurInTexels = 4; // a pixel may read a coarser page than the finest
    if (wanted.size() >= m_slots.size())
        return m_wetGround.add(lattice.extent().translate(-eye));
    std::set<PageKey> refined;
    for (const WantedPage& page : wanted)
        refined.insert(page.key.parent());
    for (const WantedPage& page : wanted) {
        if (refined.contains(page.key))
            continue;
        PageKey shown = page.key;
        while (!m_slotOf.contains(shown))
            shown = shown.parent();
        for (const Box2& cells : m_slots[m_slotOf.at(shown)].page->wetCells) {
            if (const Box2 wet = cells.intersection(page.key.box()); !wet.isEmpty()) {
                const Box2 box = lattice.toMap(wet).translate(-eye);
                m_wetGround.add(grown(
                    box,
                    blurInTexels *
                        std::max(lattice.cellM * spacingOf(shown.level),
                                 widestTexelPx * box.exteriorDistance(Vec2::Zero()) / m_focalPx)));
            }
        }
    }
}

void PageAtlas::anticipate(const Snapshot& snapshot, const View& view, Look look, bool isBest) {
    const auto lighting = snapshot.lighting(look);
    const SnapshotSource baked(snapshot);
    const auto& wanted = m_selector.select(baked.source(), view, *lighting, m_slots.size(), isBest);
    baked.obtain(wanted, *lighting, {});
}

void PageAtlas::upload(const WantedPage& wanted, std::shared_ptr<const Page> page) {
    const auto held = m_slotOf.find(wanted.key);
    if (held == m_slotOf.end())
        m_swappedCells.push_back(wanted.key.box());
    else
        m_repaintedCells[wanted.key] =
            differingCells(wanted.key, *m_slots[held->second].page, *page);
    const int index =
        held != m_slotOf.end()
            ? held->second
            : static_cast<int>(std::ranges::min_element(m_slots, {}, &Slot::lastUsed) -
                               m_slots.begin());
    if (m_slots[index].key)
        m_slotOf.erase(*m_slots[index].key);
    m_slots[index] = {wanted.key, wanted.stamp, m_frame, std::move(page)};
    m_slotOf[wanted.key] = index;
    const auto copy = [&](const GlTexture& atlas, const auto& texels) {
        glBindTexture(GL_TEXTURE_2D, atlas.name());
        glTexSubImage2D(GL_TEXTURE_2D, 0, index % m_slotsAcross * PageKey::samples,
                        index / m_slotsAcross * PageKey::samples, PageKey::samples,
                        PageKey::samples, GL_RGBA, GL_UNSIGNED_BYTE, texels.values().data());
    };
    copy(m_atlas, m_slots[index].page->texels);
    copy(m_grainAtlas, m_slots[index].page->grains);
}

PageAtlas::Entry PageAtlas::entryFor(int slot, const Lattice& lattice, const Vec2& eyeCells) const {
    const PageKey& key = *m_slots[slot].key;
    const double atlasTexels = m_slotsAcross * PageKey::samples;
    const Vec2 firstTexel =
        Vec2(slot % m_slotsAcross, slot / m_slotsAcross) * PageKey::samples + Vec2(0.5, 0.5);
    const Vec2 offset =
        (firstTexel + (eyeCells - key.corner()) / spacingOf(key.level)) / atlasTexels;
    return {static_cast<float>(offset.x()), static_cast<float>(offset.y()),
            static_cast<float>(1 / (lattice.cellM * spacingOf(key.level) * atlasTexels))};
}

// From coarse to fine: each entry starts as its parent's, and a page that is there replaces it.
void PageAtlas::fillTable(const std::vector<WantedPage>& wanted, const Lattice& lattice,
                          const View& view) {
    const int rootLevel = wanted.front().key.level;
    const int finestLevel = std::min(wanted.back().key.level, rootLevel + maxTableLevels - 1);
    const int levels = finestLevel - rootLevel + 1;
    const int side =
        std::min(2 * static_cast<int>(view.focalPx() / PageKey::side) + 5, widestTable);
    const Vec2 eyeCells = lattice.toCells(Vec2(view.camera.eye.head<2>()));
    m_table = Grid<Entry>(side, side * levels,
                          entryFor(m_slotOf.at(wanted.front().key), lattice, eyeCells));
    m_eyeInFinestPages = eyeCells / PageKey{finestLevel, 0, 0}.sideCells();
    m_focalPx = view.focalPx();
    m_finestTexelM = lattice.cellM * spacingOf(finestLevel);

    auto page = wanted.begin();
    TableCorner parentCorner = TableCorner::Zero();
    for (int level = rootLevel; level <= finestLevel; ++level) {
        const int top = (finestLevel - level) * side;
        const Vec2 eyePages = eyeCells / PageKey{level, 0, 0}.sideCells();
        const TableCorner corner(floorToInt(eyePages.x()) - side / 2,
                                 floorToInt(eyePages.y()) - side / 2);

        for (int y = 0; y < side && level > rootLevel; ++y)
            for (int x = 0; x < side; ++x)
                m_table(x, top + y) = m_table(
                    static_cast<int>(((corner.x() + x) >> 1) - parentCorner.x()),
                    top + side + static_cast<int>(((corner.y() + y) >> 1) - parentCorner.y()));
        for (; page != wanted.end() && page->key.level == level; ++page) {
            const TableCorner cell = TableCorner(page->key.x, page->key.y) - corner;
            const auto held = m_slotOf.find(page->key);
            if (held != m_slotOf.end() && cell.minCoeff() >= 0 && cell.maxCoeff() < side)
                m_table(static_cast<int>(cell.x()), top + static_cast<int>(cell.y())) =
                    entryFor(held->second, lattice, eyeCells);
        }
        parentCorner = corner;
    }
    m_tableTexture.allocate({GL_RGBA32F, GL_RGBA, GL_FLOAT}, m_table, GL_NEAREST);
}

// A very narrow view would want fine pages from beyond the table's edge.
double PageAtlas::reachInTexels() const {
    return std::min(m_focalPx, (m_table.width() / 2.0 - 1.5) * PageKey::side);
}

void PageAtlas::bindTo(Program& program) const {
    const Vec2 eyePage = m_eyeInFinestPages.array().floor();
    program.set("pageAtlas", m_atlas);
    program.set("grainAtlas", m_grainAtlas);
    program.set("atlasTexels", 1.0 * m_slotsAcross * PageKey::samples);
    program.set("pageTable", m_tableTexture);
    program.set("eyePage", eyePage);
    program.set("eyeInPage", Vec2(m_eyeInFinestPages - eyePage));
    program.set("finestPagesPerMetre", 1 / (m_finestTexelM * PageKey::side));
    program.set("levelsPerMetre", 1 / (m_finestTexelM * reachInTexels()));
    program.set("coarsestStep", m_table.height() / m_table.width() - 1);
    program.set("tableSide", m_table.width());
}

} // namespace terrastage
