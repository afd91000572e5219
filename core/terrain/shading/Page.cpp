#include "core/terrain/shading/Page.h"

#include "core/terrain/base/BaseReader.h"
#include "core/terrain/shading/PageCover.h"
#include "core/terrain/shading/PageForm.h"

namespace terrastage {
namespace {

constexpr double finestPaintTexelM = 0.08;

} // namespace

PageContent surveyPage(const PageKey& key, const Ground& ground, const MaterialMap& materials) {
    const double texelM = ground.lattice().cellM * spacingOf(key.level);
    const Underlay& underlay = materials.underlay();
    PageContent content{
        hashOf(hashOfSquare(key), materials.underHash()),
        key.level < (ground.base->facts().detail ? finestDetailLevel : 0) ||
            (underlay.drape && texelM > underlay.drape->finest().lattice.cellM) ||
            (underlay.landCover && texelM > underlay.landCover->classes.lattice.cellM / 2)};

    const Box2 cells = grown(key.box(), spacingOf(key.level));
    ground.relief.walk(cells, ground.cutoff, [&](const BlockKey& square, const ReliefNode& node) {
        const ChangeSummary summary = node.summaryAt(ground.cutoff);
        const bool isWhole = square.level >= key.level || cells.contains(square.box());
        content.hasFiner = content.hasFiner || (isWhole && summary.finestLevel > key.level);
        if (isWhole && summary.coarsestLevel <= key.level + finerLevelsShown)
            content.stamp = hashOf(content.stamp, summary.stamp);
        else if (const auto writes = node.writesAt(ground.cutoff); !writes.empty())
            content.stamp = hashOf(content.stamp, writes.back().stampSoFar);
        return !isWhole;
    });

    const Box2 box = ground.lattice().toMap(cells);
    const bool paintRefines = texelM > finestPaintTexelM;
    for (const MaterialMap::Layer* layer : materials.layersIn(box)) {
        content.stamp = hashOf(content.stamp, layer->hash);
        content.hasFiner = content.hasFiner || (paintRefines && layer->shape.outlineCrosses(box));
    }
    return content;
}

Page bakePage(const PageKey& key, const Ground& ground, const MaterialMap& materials,
              const Overview& overview) {
    BaseReader base(ground.base);
    const Window baseWindow = Window::around(key.box(), std::min(key.level, 0), 1);
    const BaseSamples samples{baseWindow, base.samples(baseWindow)};
    const Field form = bakeForm(key, ground, samples);
    const Cover cover = bakeCover(key, ground.lattice(), samples, materials, overview);
    const auto formTexel = [&](int x, int y) {
        constexpr float level128 = 128.0F / 255; // so that flat ground is exactly flat
        const Eigen::Array4f& value = form(x, y);
        const float scale = -0.5F / std::sqrt(1 + square(value[0]) + square(value[1]));
        const float blast = (std::min(value[2], 1.0F) + std::min(value[3], 1.0F)) / 2;
        return toTexel(
            {value[0] * scale + level128, value[1] * scale + level128, blast, cover.water(x, y)});
    };
    return {makeGrid(PageKey::samples, PageKey::samples, formTexel),
            makeGrid(PageKey::samples, PageKey::samples,
                     [&](int x, int y) { return toTexel(cover.look(x, y)); })};
}

} // namespace terrastage
