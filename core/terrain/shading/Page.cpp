#include "core/terrain/shading/Page.h"

#include "core/terrain/base/BaseReader.h"
#include "core/terrain/shading/PageCover.h"
#include "core/terrain/shading/PageForm.h"
#include "core/terrain/shading/PageLight.h"
#include "core/terrain/shading/Sensing.h"

namespace terrastage {
namespace {

constexpr double finestPaintTexelM = 0.08;
constexpr double finestCropTexelM = 0.7;
constexpr double finestMeadowTexelM = 6;
constexpr double finestCraterTexelM = 0.025;

std::vector<Box2> wetCellsOf(const PageKey& key, const Grid<Texel>& texels) {
    constexpr float wetBelow = 255 * 0.7F * grainCode::smooth; // the grain moves the shore a little
    const double spacing = spacingOf(key.level);
    constexpr int texelsInPart = 17; // so that a stream across it leaves most of it dry
    constexpr int parts = (PageKey::samples - 1) / texelsInPart + 1;
    std::vector<Box2> wet(square<std::size_t>(parts));
    for (int y = 0; y < texels.height(); ++y)
        for (int x = 0; x < texels.width(); ++x)
            if (texels(x, y)[3] < wetBelow)
                wet[y / texelsInPart * parts + x / texelsInPart].extend(
                    boxAround(key.corner() + Vec2(x, y) * spacing, spacing));
    std::erase_if(wet, [](const Box2& box) { return box.isEmpty(); });
    wet.shrink_to_fit();
    return wet;
}

/// What the first ground and the regions put on a page.
void addPaint(PageContent& content, const PageKey& key, const Ground& ground,
              const MaterialMap& materials) {
    const Box2 box = ground.lattice().toMap(grown(key.box(), spacingOf(key.level)));
    const bool paintRefines = ground.lattice().cellM * spacingOf(key.level) > finestPaintTexelM;
    if (ground.first) {
        const AreaSummary shaped = ground.first->summaryIn(box);
        content.stamp += shaped.stamp;
        content.hasFiner = content.hasFiner ||
                           (shaped.stamp != 0 && key.level < ground.first->level()) ||
                           (paintRefines && ground.first->lines().summaryIn(box).stamp != 0);
    }
    if (isSettled(materials)) {
        content.stamp = scramble(content.stamp);
        content.hasFiner = content.hasFiner || box.sizes().x() > finestMeadowTexelM * PageKey::side;
    }
    const Box2 frayed = grown(box, frayM);
    for (const MaterialMap::Layer* layer : materials.layersIn(frayed)) {
        // Its fields follow its whole outline.
        const bool hasCrops = layer->material && layer->material->finish == Finish::Crops;
        content.hasFiner =
            content.hasFiner || (hasCrops && box.sizes().x() > finestCropTexelM * PageKey::side);
        content.stamp =
            hashOf(content.stamp, hasCrops ? layer->shape.hash() : layer->shape.hashWithin(frayed),
                   layer->material ? layer->material->hash() : 0);
        if (layer->density != 1)
            content.stamp = hashOf(content.stamp, layer->density);
        content.hasFiner =
            content.hasFiner || (paintRefines && layer->shape.outlineCrosses(frayed));
    }
}

} // namespace

PageContent surveyPage(const PageKey& key, const PageSource& source, const Daylight& light) {
    const Ground& ground = source.ground;
    const MaterialMap& materials = source.materials;
    const Look look = light.look;
    const double texelM = ground.lattice().cellM * spacingOf(key.level);
    const Underlay& underlay = materials.underlay();
    PageContent content{
        hashOf(hashOfSquare(key), materials.underHash()),
        key.level < (ground.base->facts().detail ? finestDetailLevel : 0) ||
            (underlay.drape && texelM > underlay.drape->finest().lattice.cellM) ||
            (underlay.landCover && texelM > underlay.landCover->classes.lattice.cellM / 4)};

    const Box2 cells = grown(key.box(), spacingOf(key.level));
    ground.relief.walk(cells, ground.cutoff, [&](const BlockKey& square, const ReliefNode& node) {
        const ChangeSummary summary = node.summaryAt(ground.cutoff);
        const bool isWhole = square.level >= key.level || cells.contains(square.box());
        content.hasFiner = content.hasFiner || (isWhole && summary.finestLevel >= key.level);
        if (isWhole && summary.coarsestLevel <= key.level + finerLevelsShown)
            content.stamp = hashOf(content.stamp, summary.stamp);
        else if (const auto writes = node.writesAt(ground.cutoff); !writes.empty())
            content.stamp = hashOf(content.stamp, writes.back().stampSoFar);
        if (const Time now = coolingStepOf(ground.cutoff.time);
            isInfrared(look) && (isWhole || !node.writes().empty()) &&
            now - node.versionsAt(ground.cutoff).back().time < coolingTime)
            content.stamp = hashOf(content.stamp, summary.stamp, now.count());
        return !isWhole;
    });

    for (const Change* change : changesMarking(key, ground)) {
        content.stamp = hashOf(content.stamp, change->summary.stamp);
        content.hasFinerAtBest = content.hasFinerAtBest ||
                                 (key.level < change->level + 3 && texelM > finestCraterTexelM);
    }
    addPaint(content, key, ground, materials);
    if (source.occluders) {
        const PageContent shade =
            source.occluders->survey(ground.lattice().toMap(key.box()), light);
        content = {content.stamp + shade.stamp, content.hasFiner || shade.hasFiner,
                   content.hasFinerAtBest || shade.hasFinerAtBest};
    }
    return content;
}

Page bakePage(const PageKey& key, const PageSource& source, const Lighting& lighting,
              SharedCache<PageCover>& covers) {
    const Ground& ground = source.ground;
    const MaterialMap& materials = source.materials;
    BaseReader base(ground.base);
    const Window baseWindow = Window::around(key.box(), std::min(key.level, 0), 1);
    BaseSamples samples{baseWindow, base.samples(baseWindow)};
    if (ground.first) {
        samples.riseWindow =
            Window::around(key.box(), std::min(key.level, ground.first->level()), 1);
        samples.risesM = ground.first->risesOn(samples.riseWindow, base);
        if (std::ranges::all_of(samples.risesM.values(), [](float riseM) { return riseM == 0; }))
            samples.risesM = {};
    }
    const Daylight& light = lighting.daylight;
    PageContent paint;
    addPaint(paint, key, ground, materials);
    PageLayers layers{
        bakeForm(key, ground, samples),
        obtainCover(key, ground.lattice(), samples, materials, lighting, paint.stamp, covers),
        markCraters(key, ground, light.toSun),
        {},
        isInfrared(light.look) ? blastHeatOn(key, ground) : Grid<float>()};
    if (source.occluders)
        source.occluders->shade(ground.lattice().toMap(key.box()), light, layers.shade);
    Page page = lightPage(key, ground.lattice(), std::move(layers), lighting);
    if (materials.hasWater())
        page.wetCells = wetCellsOf(key, page.texels);
    return page;
}

} // namespace terrastage
