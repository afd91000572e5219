#include "viewport/renderer/frame/KeptLayers.h"

#include "viewport/renderer/frame/Scene.h"

namespace terrastage {

namespace {

int tilesIn(const TileRegion& region) {
    int count = 0;
    for (const TileBox& box : region)
        count += (box.sizes().array() + 1).prod();
    return count;
}

void copy(const Canvas& from, Canvas& to, const TileRegion& region) {
    for (const TileBox& box : region)
        to.copyFrom(from, box.min() * tilePx, (box.max().array() + 1) * tilePx);
}

} // namespace

Canvas* KeptLayers::update(const Frame& frame, const Passes& passes, Canvas& top) {
    const TileRegion whole{TileProjector(frame.view).all()};
    TileHashes tiles(whole.front());
    tiles.addEverywhere(hashOfScene(frame));
    const auto targetOf = [&](Canvas& canvas, TileHashes& drawn) {
        const TileRegion region = tiles.changesSince(std::exchange(drawn, tiles));
        const bool isWhole = tilesIn(region) == tilesIn(whole);
        return Target{canvas, isWhole ? whole : region, isWhole};
    };

    for (RenderPass* pass : passes.ground())
        pass->describe(frame, tiles);
    m_weather.describe(frame, tiles);
    const Target ground = targetOf(m_ground, m_hashes.ground);
    passes.scenery->describe(frame, tiles);
    Target scenery = targetOf(m_scenery, m_hashes.scenery);
    // With llvmpipe, samples can leak past a scissor box, and marks there would darken twice.
    if (frame.samples > 1 && !scenery.region.empty()) {
        scenery.region = whole;
        scenery.isWhole = true;
    }
    passes.effects->describe(frame, tiles);
    const bool hasChanged = !targetOf(top, m_hashes.effects).region.empty();

    m_redrawnShare = 1.0 * tilesIn(ground.region) / tilesIn(whole);
    if (!ground.region.empty()) {
        m_ground.begin();
        ground.forEachBox(
            [](const TileBox&) { glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT); });
        for (RenderPass* pass : passes.ground())
            pass->drawOccluders(frame, ground);
        for (RenderPass* pass : passes.ground())
            pass->draw(frame, ground);
        m_weather.survey(ground);
    }
    if (!scenery.region.empty()) {
        copy(m_ground, m_scenery, scenery.region);
        m_scenery.begin();
        passes.scenery->draw(frame, scenery);
    }
    if (!hasChanged)
        return nullptr;
    if (passes.effects->isEmpty()) {
        m_scenery.end();
        return &m_scenery;
    }
    copy(m_scenery, top, whole);
    top.begin();
    passes.effects->draw(frame, {top, whole});
    top.end();
    return &top;
}

} // namespace terrastage
