#include "editor/views/MapTiles.h"

#include "core/mesh/PageSelection.h"

#include <QPainter>

namespace terrastage {
namespace {

struct Wanted {
    std::vector<WantedPage> pages; ///< Coarse ones first.
    std::vector<PageKey> leaves;
};

Wanted pagesFor(const MapFrame& frame, const Snapshot& snapshot, const Lighting& lighting) {
    const Lattice& lattice = snapshot.ground.lattice();
    const Box2 shown = lattice.toCells(frame.shown().intersection(lattice.extent()));
    Wanted wanted;
    std::vector open{PageKey::root(lattice)};
    for (std::size_t next = 0; next < open.size() && !shown.isEmpty(); ++next) {
        const PageKey key = open[next];
        if (!key.box().intersects(shown) ||
            (key.corner().array() >= lattice.lastSample().array()).any())
            continue;
        const PageContent content = surveyPage(key, snapshot.ground, *snapshot.materials);
        const bool isLeaf =
            !content.hasFiner || lattice.cellM * spacingOf(key.level) < 1.4 * frame.metresPerPixel;
        if (isLeaf || next == 0)
            wanted.pages.push_back({key, lighting.stampOf(key, content.stamp)});
        if (isLeaf)
            wanted.leaves.push_back(key);
        else
            for (int quadrant = 0; quadrant < 4; ++quadrant)
                open.push_back(key.child(quadrant));
    }
    return wanted;
}

} // namespace

QImage imageOf(const Grid<Texel>& texels, QImage::Format format) {
    return QImage(texels.values().front().data(), texels.width(), texels.height(), format)
        .mirrored();
}

bool MapTiles::paint(QPainter& painter, const MapFrame& frame, const Snapshot& snapshot) {
    constexpr double bakingMs = 6;
    const Lattice& lattice = snapshot.ground.lattice();
    const auto lighting = snapshot.shading->lighting(Vec3(-0.5, 0.5, 0.7).normalized(),
                                                     Look::Visible, snapshot.ground.first.get());
    const auto idOf = [&](const PageKey& key) {
        return hashOf(snapshot.ground.base->facts().hash, hashOfSquare(key));
    };

    Wanted wanted = pagesFor(frame, snapshot, *lighting);
    std::erase_if(wanted.pages, [&](const WantedPage& page) {
        const Tile* tile = m_tiles.object(idOf(page.key));
        return tile && tile->stamp == page.stamp;
    });
    const auto pages = obtainPages(wanted.pages, snapshot.ground, *snapshot.materials,
                                   *snapshot.shading, *lighting, bakingMs);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (!pages[index])
            continue;
        Grid<Texel> texels = pages[index]->texels;
        for (Texel& texel : texels.values())
            texel[3] = 255; // in place of the grain code
        m_tiles.insert(
            idOf(wanted.pages[index].key),
            new Tile{
                wanted.pages[index].stamp,
                imageOf(texels, QImage::Format_RGBX8888).convertToFormat(QImage::Format_RGB32)});
    }

    const Box2 shown = frame.shown().intersection(lattice.extent());
    for (const PageKey& leaf : wanted.leaves) {
        PageKey key = leaf;
        while (!m_tiles.contains(idOf(key)) && key.level > PageKey::root(lattice).level)
            key = {key.level - 1, key.x / 2, key.y / 2};
        const Tile* tile = m_tiles.object(idOf(key));
        if (!tile)
            continue;
        // Texels lie on the lattice's samples, so a page starts in the middle of its first.
        const MapFrame inTexels{lattice.toMap(Vec2(key.box().center())),
                                lattice.cellM * spacingOf(key.level), tile->image.size()};
        const Box2 part = lattice.toMap(leaf.box()).intersection(shown);
        painter.drawImage(frame.rectOf(part), tile->image, inTexels.rectOf(part));
    }
    return std::ranges::find(pages, nullptr) == pages.end();
}

} // namespace terrastage
