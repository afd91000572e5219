#pragma once

#include "core/sensor/Truth.h"
#include "viewport/renderer/frame/Frame.h"
#include "viewport/renderer/gl/Canvas.h"

namespace terrastage {

/// Where a pass draws. The canvas is bound, and the pass sets the scissor box.
struct Target {
    Canvas& canvas;
    TileRegion region;
    bool isWhole = true; ///< Otherwise the pass has been described since it was prepared.

    /// Calls `draw` with each box, and lets it touch no pixel outside.
    void forEachBox(const auto& draw) const {
        glEnable(GL_SCISSOR_TEST);
        for (const TileBox& box : region) {
            const Eigen::Vector2i sizePx = (box.sizes().array() + 1) * tilePx;
            glScissor(box.min().x() * tilePx, box.min().y() * tilePx, sizePx.x(), sizePx.y());
            draw(box);
        }
        glDisable(GL_SCISSOR_TEST);
    }
};

/// Draws one kind of thing. Depth is reversed: the nearer is the greater.
class RenderPass {
public:
    virtual ~RenderPass() = default;

    /// Before `prepare`, on another thread: for work that needs no OpenGL.
    virtual void stage(const Frame& /*frame*/) {}

    /// Once a frame, to fill buffers. Only these two may read the mesh: the next is made while this
    /// is drawn.
    virtual void prepare(const Frame& frame) = 0;

    /// Adds to each tile a hash of all that decides what it would draw there, but for the frame's
    /// own hash. If layers are kept, this follows each `prepare`.
    virtual void describe(const Frame& frame, TileHashes& tiles) = 0;

    /// Before any pass of its layer draws, or any at all where all is drawn at once: for what hides
    /// dearer pixels.
    virtual void drawOccluders(const Frame& /*frame*/, const Target& /*target*/) {}

    virtual void draw(const Frame& frame, const Target& target) = 0;

    /// What it knows of the last frame, which kept its truth.
    virtual void addTruth(DrawnFrame& /*frame*/) const {}

    /// Whether it is known to have nothing to draw.
    virtual bool isEmpty() const { return false; }

    /// Otherwise it drew less than a settled view would, for want of something that is on its way.
    virtual bool isWhole() const { return true; }
};

/// A frame's passes by layer, from the one that changes least. Each layer is drawn over a copy of
/// the last.
struct Passes {
    Passes();

    std::unique_ptr<RenderPass> terrain;
    std::unique_ptr<RenderPass> trees;
    std::unique_ptr<RenderPass> clutter;
    std::unique_ptr<RenderPass> surround;
    std::unique_ptr<RenderPass> sky;
    std::unique_ptr<RenderPass> scenery;
    std::unique_ptr<RenderPass> effects;

    std::array<RenderPass*, 5> ground() const {
        return {terrain.get(), trees.get(), clutter.get(), surround.get(), sky.get()};
    }
    std::array<RenderPass*, 7> all() const {
        return {terrain.get(), trees.get(),   clutter.get(), surround.get(),
                sky.get(),     scenery.get(), effects.get()};
    }

    /// Those that read no mesh, and so need not wait for it.
    void prepareWithoutMesh(const Frame& frame) const;
    void prepareWithMesh(const Frame& frame) const;

    /// Draws every layer into one canvas.
    void drawAll(const Frame& frame, Canvas& canvas) const;
};

std::unique_ptr<RenderPass> makeTerrainPass();
std::unique_ptr<RenderPass> makeTreePass();
std::unique_ptr<RenderPass> makeClutterPass();
std::unique_ptr<RenderPass> makeSurroundPass();
std::unique_ptr<RenderPass> makeSkyPass();
std::unique_ptr<RenderPass> makeSceneryPass();
std::unique_ptr<RenderPass> makeEffectsPass();

} // namespace terrastage
