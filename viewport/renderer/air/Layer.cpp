#include "viewport/renderer/air/Layer.h"

namespace terrastage {

Box2 pictureBoxOf(const View& view, const Eigen::Affine3d& worldFromBox,
                  const Eigen::AlignedBox3d& box) {
    constexpr double nearM = 0.1;
    const Vec2 lens = 2 * view.focalPx() * Vec2(view.width, view.height).cwiseInverse();
    const auto seen = [&](int corner) -> Vec3 {
        return view.camera.axes() *
               seenFrom(view.camera.eye,
                        worldFromBox *
                            box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(corner)));
    };
    Box2 area;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 from = seen(corner);
        if (from.z() < nearM)
            continue;
        area.extend(from.hnormalized().cwiseProduct(lens));
        for (const int edge : {1, 2, 4}) // where one passes behind the eye
            if (const Vec3 to = seen(corner ^ edge); to.z() < nearM)
                area.extend(mix(from, to, (from.z() - nearM) / (from.z() - to.z()))
                                .hnormalized()
                                .cwiseProduct(lens));
    }
    return area.intersection(boxAround(Vec2::Zero(), 1));
}

void Layer::resize(const Eigen::Array2i& size, const Canvas::Format& format) {
    if ((size == m_size).all() && format.channels == m_channels)
        return;
    m_size = size;
    m_channels = format.channels;
    m_colour.allocate(format.texels(), size.x(), size.y(), nullptr);
    m_nearness.allocate({GL_R32F, GL_RED, GL_FLOAT}, size.x(), size.y(), nullptr, GL_NEAREST);
    for (const auto& [target, texture] :
         {std::pair(&m_colourTarget, &m_colour), {&m_nearnessTarget, &m_nearness}}) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->name());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture->name(),
                               0);
    }
}

void Layer::bindTo(Program& program) const {
    program.set("nearnessMap", m_nearness);
    program.set("layerSize", Vec2(m_size.cast<double>()));
}

void Layer::bindDepth(Program& program, const Canvas& canvas) const {
    program.set("depthMap", canvas.depth());
    program.set("layerSize", Vec2(m_size.cast<double>()));
}

void Layer::drawArea(const Program& program, const Box2& area) const {
    if (area.isEmpty())
        return;
    program.set("area",
                Eigen::Vector4d(area.min().x(), area.min().y(), area.max().x(), area.max().y()));
    glBindVertexArray(m_noVertices.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Layer::begin(const Frame& frame, Canvas& canvas, double divisor, const Box2& area) {
    canvas.resolveDepth();
    const Eigen::Array2d size =
        (Eigen::Array2d(frame.view.width, frame.view.height) / divisor).ceil();
    resize(size.cast<int>().min(Eigen::Array2i(frame.drawn.width, frame.drawn.height)),
           canvas.format());
    m_area = area;
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glViewport(0, 0, m_size.x(), m_size.y());
    glBindFramebuffer(GL_FRAMEBUFFER, m_nearnessTarget.name());
    m_reducing.use();
    bindDepth(m_reducing, canvas);
    drawArea(m_reducing, grown(area, 6.0 / m_size.minCoeff()));

    glBindFramebuffer(GL_FRAMEBUFFER, m_colourTarget.name());
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Grid<float> Layer::readOpacity() const {
    Grid<std::array<std::uint8_t, 4>> pixels(m_size.x(), m_size.y());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_colourTarget.name());
    glReadPixels(0, 0, m_size.x(), m_size.y(), GL_RGBA, GL_UNSIGNED_BYTE, pixels.values().data());
    return makeGrid(m_size.x(), m_size.y(), [&](int x, int y) {
        return static_cast<float>(pixels(x, m_size.y() - 1 - y)[3]) / 255;
    });
}

// Following depth costs five more reads a pixel, and shows only where the layer is much the
// coarser.
void Layer::end(const Frame& frame, Canvas& canvas, double flash) {
    constexpr int smallPictureRows = 400;
    canvas.beginWithoutDepth();
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    const bool isCoarse = frame.drawn.height > 2 * m_size.y();
    frame.use(m_laying, {{"FOLLOWS_DEPTH", isCoarse && frame.drawn.height > smallPictureRows}});
    bindDepth(m_laying, canvas);
    m_laying.set("nearnessMap", m_nearness);
    m_laying.set("colourMap", m_colour);
    m_laying.set("flash", flash);
    drawArea(m_laying, m_area);
    canvas.begin();
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
}

} // namespace terrastage
