#pragma once

#include "core/mesh/Mesher.h"
#include "core/statistics/Run.h"
#include "viewport/renderer/DrawSettings.h"
#include "viewport/renderer/PageAtlas.h"
#include "viewport/renderer/Scene.h"
#include "viewport/renderer/gl/Canvas.h"

namespace terrastage {

/// How many scales of grain finer than the broadest can be seen in pixels this wide: 0 to 2. Seen
/// from above at least, a scale has faded to grey once a pixel covers a dozen of its texels.
constexpr int nearnessAt(double pixelM) {
    return (pixelM < 0.3 ? 1 : 0) + (pixelM < 0.03 ? 1 : 0);
}

/// All that the passes of one frame share.
struct Frame {
    const Snapshot& snapshot;
    const View& view;
    const Mesher& mesher;
    const PageAtlas& pages;
    const GlTexture& weather;
    const Aids& aids;
    Quality quality;
    Look look;
    int nearness; ///< Of the ground under the eye.
    bool isMeshStatic;
    bool isLive;
    ShownEffects effects;
    double effort;
    bool hasShadows;
    bool hasTwoRanges; ///< Of depth.
    Canvas& canvas;
    FrameRecord& record; ///< For a pass that times a stage of its own.

    /// Whether the ground gives its depth first, and is then shaded wherever there is any depth.
    bool defersGround(const DepthRange& range) const {
        constexpr int mostDeferredPixels = 512 * 512;
        return !range.farM && canvas.format().samples == 1 &&
               view.width * view.height <= mostDeferredPixels;
    }
    Eigen::Vector3f fromEye(const Vec3& place) const {
        return (place - view.camera.eye).cast<float>();
    }
};

/// The stencil's bit for what a shadow can darken. A depth range starts with it set.
constexpr GLint takesShadows = 0x80;

/// Sets the uniforms of water.glsl and sky.frag.
void bindWeather(Program& program, const Frame& frame);

/// Draws one kind of thing. Depth is reversed: the nearer is the greater.
class RenderPass {
public:
    virtual ~RenderPass() = default;

    /// Once a frame, to fill buffers. Only this may read the mesh: the next is made while this is
    /// drawn.
    virtual void prepare(const Frame& /*frame*/) {}

    /// Before any pass draws in a depth range, for what is cheap and hides dearer pixels.
    virtual void drawOccluders(const Frame& /*frame*/, const DepthRange& /*range*/) {}
    /// Once for each depth range, the farthest first.
    virtual void draw(const Frame& frame, const DepthRange& range, bool isFarthest) = 0;
    /// Otherwise it drew less than a settled view would, for want of something that is on its way.
    virtual bool isWhole() const { return true; }
};

} // namespace terrastage
