#include "viewport/renderer/frame/RenderPass.h"

#include <future>

namespace terrastage {

Passes::Passes()
    : terrain(makeTerrainPass()), trees(makeTreePass()), clutter(makeClutterPass()),
      surround(makeSurroundPass()), sky(makeSkyPass()), scenery(makeSceneryPass()),
      effects(makeEffectsPass()) {}

void Passes::prepareWithoutMesh(const Frame& frame) const {
    for (RenderPass* pass : {trees.get(), clutter.get(), sky.get(), effects.get()})
        pass->prepare(frame);
}

void Passes::prepareWithMesh(const Frame& frame) const {
    auto staging = std::async(std::launch::async, [&] { terrain->stage(frame); });
    surround->prepare(frame);
    scenery->prepare(frame);
    staging.get();
    terrain->prepare(frame);
}

void Passes::drawAll(const Frame& frame, Canvas& canvas) const {
    const Target target{canvas, {TileProjector(frame.drawn).all()}};
    canvas.begin();
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    for (RenderPass* pass : all())
        pass->drawOccluders(frame, target);
    for (RenderPass* pass : all())
        pass->draw(frame, target);
    canvas.end();
}

} // namespace terrastage
