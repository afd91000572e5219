#include "editor/views/MapTiles.h"

#include "core/mesh/PageSelection.h"

#include <QPainter>

namespace terrastage {
namespace {

std::vector<WantedPage> pagesFor(const MapFrame& frame, const Snapshot& snapshot,
                                 const Lighting& lighting) {
    const Lattice& lattice = snapshot.ground.lattice();
    const Box2 shown = lattice.toCells(frame.shown().intersection(lattice.extent()));
    std::vector<WantedPage> wanted;
    std::vector open{PageKey::root(lattice)};
    for (std::size_t next = 0; next < open.size() && !shown.isEmpty(); ++next) {
        const PageKey key = open[next];
        if (!key.box().intersects(shown) ||
            (key.corner().array() >= lattice.lastSample().array()).any())
            continue;
        const PageContent content = surveyPage(key, snapshot.ground, *snapshot.materials);
        if (!content.hasFiner || lattice.cellM * spacingOf(key.level) < 1.4 * frame.metresPerPixel)
            wanted.push_back({key, lighting.stampOf(key, content.stamp)});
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

void paintGround(QPainter& painter, const MapFrame& frame, const Snapshot& snapshot) {
    const Lattice& lattice = snapshot.ground.lattice();
    const auto lighting = snapshot.shading->lighting(Vec3(-0.5, 0.5, 0.7).normalized(),
                                                     Look::Visible, snapshot.ground.first.get());
    const std::vector<WantedPage> wanted = pagesFor(frame, snapshot, *lighting);
    const auto pages = obtainPages(wanted, snapshot.ground, *snapshot.materials, *snapshot.shading,
                                   *lighting, std::nullopt);
    const Box2 shown = frame.shown().intersection(lattice.extent());
    for (std::size_t index = 0; index < pages.size(); ++index) {
        Grid<Texel> texels = pages[index]->texels;
        for (Texel& texel : texels.values())
            texel[3] = 255; // in place of the grain code
        const QImage image = imageOf(texels, QImage::Format_RGBX8888);
        // Texels lie on the lattice's samples, so a page starts in the middle of its first.
        const PageKey& key = wanted[index].key;
        const MapFrame inTexels{lattice.toMap(Vec2(key.box().center())),
                                lattice.cellM * spacingOf(key.level), image.size()};
        const Box2 part = lattice.toMap(key.box()).intersection(shown);
        painter.drawImage(frame.rectOf(part), image, inTexels.rectOf(part));
    }
}

} // namespace terrastage
