#include "viewport/renderer/frame/RenderPass.h"

namespace terrastage {

Passes::Passes()
    : terrain(makeTerrainPass()), trees(makeTreePass()), clutter(makeClutterPass()),
      surround(makeSurroundPass()), sky(makeSkyPass()), scenery(makeSceneryPass()),
      effects(makeEffectsPass()) {}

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
