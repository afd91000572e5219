#include "viewport/renderer/passes/RenderPass.h"

namespace terrastage {
namespace {

/// The sky and the open sea, wherever nothing else was drawn.
class SkyPass : public RenderPass {
public:
    void draw(const Frame& frame, const DepthRange& range, bool isFarthest) override {
        if (!isFarthest)
            return;
        m_program.use({{"QUALITY", static_cast<int>(frame.quality)},
                       {"HAS_SEA", seesSea(frame.snapshot, frame.view)}});
        m_program.set("grainMap", frame.grain);
        m_program.set("farDepth", range.farM ? -1.0 : 0.0);
        glDepthMask(GL_FALSE);
        glBindVertexArray(m_vertexArray.name());
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glDepthMask(GL_TRUE);
    }

private:
    Program m_program{"sky"};
    GlVertexArray m_vertexArray;
};

} // namespace

std::unique_ptr<RenderPass> makeSkyPass() {
    return std::make_unique<SkyPass>();
}

} // namespace terrastage
