#pragma once

#include "core/mesh/Mesher.h"
#include "core/mesh/Tiles.h"
#include "core/scenery/trees/TreeBatch.h"
#include "core/statistics/Run.h"
#include "viewport/renderer/DrawSettings.h"
#include "viewport/renderer/light/Drift.h"
#include "viewport/renderer/surfaces/PageAtlas.h"

namespace terrastage {

/// How many scales of grain finer than the broadest can be seen in pixels this wide: 0 to 2.
/// terrain.frag has faded each out by then.
constexpr int nearnessAt(double pixelM) {
    return (pixelM < 0.3 ? 1 : 0) + (pixelM < 0.03 ? 1 : 0);
}

/// The stencil's bit for what a shadow can darken. A frame starts with it set.
constexpr GLint takesShadows = 0x80;
/// And for what is not the ground, and so takes no decal. The bits below it count shadow volumes.
constexpr GLint standsOnGround = 0x40;

/// For what is drawn from now on, which may cover something that was drawn before it.
inline void markAsGround() {
    glEnable(GL_STENCIL_TEST);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glStencilFunc(GL_ALWAYS, takesShadows, 0xff);
}

/// All that the passes of one frame share.
struct Frame {
    const Snapshot& snapshot;
    const View& view; ///< As it will be shown. What there is to draw follows from this.
    View drawn;       ///< The same, with the canvas's pixels.
    const DrawSettings& settings;
    const Aids& aids;
    const Mesher& mesher;
    const PageAtlas& pages;
    const GlTexture& weatherMap;
    const Lighting& lighting; ///< Of the pages, and of all that stands on them.
    Drift drift;
    Daylight light; ///< Of the air, in finer steps.
    int samples;    ///< For each pixel.
    Quality quality;
    int nearness; ///< Of the ground under the eye.
    bool isLive;
    bool hasClipControl;
    double effectsScale;
    FrameRecord& record; ///< For a pass that times a stage of its own.

    bool isMeshStatic() const { return settings.mesh.mode == MeshMode::Full; }

    /// Whether the ground gives its depth first, and is then shaded wherever there is any depth.
    bool defersGround() const {
        constexpr int maxDeferredPixels = 512 * 512;
        return quality != Quality::High && drawn.width * drawn.height <= maxDeferredPixels;
    }

    bool hasFog() const { return drift.sky.air.fogPerM() > 0; }

    TreeDetail treeDetail() const {
        const TreeDetail usual = std::array<TreeDetail, 3>{{{600, 26}, {230, 16}, {125, 7}}}.at(
            static_cast<std::size_t>(quality));
        return {usual.meshPx / settings.effort, usual.leastPx / std::sqrt(settings.effort),
                quality == Quality::High};
    }

    /// As it is seen, round the Earth's curve.
    Eigen::Vector3f fromEye(const Vec3& place) const {
        return seenFrom(view.camera.eye, place).cast<float>();
    }

    /// Adds the macros that every shader has.
    Program::Macros withMacros(Program::Macros macros) const {
        macros.emplace("LOOK", static_cast<int>(settings.look));
        macros.emplace("HAS_CLIP_CONTROL", hasClipControl);
        return macros;
    }

    void use(Program& program, Program::Macros macros = {}) const {
        program.use(withMacros(std::move(macros)));
    }
};

} // namespace terrastage
