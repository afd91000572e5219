#include "viewport/renderer/lens/Refinement.h"

namespace terrastage {

void Refinement::add(const Canvas& sample) {
    glBindFramebuffer(GL_FRAMEBUFFER, m_target.name());
    if (std::exchange(m_format, sample.format()) != sample.format()) {
        m_mean.allocate(m_format.channels == Canvas::Channels::Radiance ? rgbaHalfFormat
                                                                        : rgba16Format,
                        m_format.width, m_format.height, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_mean.name(),
                               0);
    }
    glViewport(0, 0, m_format.width, m_format.height);
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, 1.0F / static_cast<float>(++m_count));
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    m_program.use();
    m_program.set("source", sample.colour());
    m_program.set("area", Eigen::Vector4d(-1, -1, 1, 1));
    glBindVertexArray(m_noVertices.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDisable(GL_BLEND);
}

} // namespace terrastage
