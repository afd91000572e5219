#include "viewport/renderer/air/PuffPainter.h"

#include "core/effects/Effects.h"
#include "core/terrain/shading/Daylight.h"
#include "viewport/renderer/air/EffectPictures.h"

namespace terrastage {

std::optional<PuffPainter::Seen> PuffPainter::see(const Puff& puff, const View& view,
                                                  const Eigen::Matrix3d& axes) {
    const Vec3 place = axes * seenFrom(view.camera.eye, puff.place);
    // One that the eye is passing through gives way, or it would vanish all at once.
    const double presence = smoothstep(0.1, 0.8, place.z() / puff.radiusM);
    const double radiusM = puff.radiusM * (m_style == Style::Cartoon ? presence : 1);
    if (!(presence * puff.opacity > 0.01))
        return std::nullopt;
    const Vec3 stretch = axes * puff.stretchM;
    const Vec2 across = stretch.head<2>() - place.hnormalized() * stretch.z();
    const Eigen::Matrix2d shape =
        (radiusM * Eigen::Matrix2d::Identity() + across * across.normalized().transpose()) *
        Eigen::Rotation2Dd(puff.spin).toRotationMatrix();

    const Vec2 lens = 2 * view.focalPx() / place.z() * Vec2(view.width, view.height).cwiseInverse();
    const Vec2 reach = shape.rowwise().norm().cwiseProduct(lens);
    const Vec2 centre = place.head<2>().cwiseProduct(lens);
    const Box2 area = Box2(centre - reach, centre + reach).intersection(boxAround(Vec2::Zero(), 1));
    if (area.isEmpty())
        return std::nullopt;
    m_area.extend(area);
    const double pixels = std::min(area.volume() / 4 * view.width * view.height,
                                   4 * shape.determinant() * square(view.focalPx() / place.z()));
    return Seen{&puff, place, shape, m_style == Style::Cartoon ? 1 : presence * puff.opacity,
                pixels};
}

void PuffPainter::addCorners(const Seen& seen, const Eigen::Matrix3d& axes, const Vec3& toSun,
                             Look look) {
    const Puff& puff = *seen.puff;
    const int columns = m_style == Style::Soft ? 4 : 2;

    const Vec2 cell(puff.picture % columns, puff.picture / columns);
    const Vec3 sun = withHeight(Eigen::Rotation2Dd(-puff.spin) * Vec2(toSun.head<2>()), -toSun.z());
    Colour colour = puff.colour;
    double opacity = seen.opacity;
    if (isInfrared(look)) { // long waves get past fine particles
        colour.setConstant(static_cast<float>(puff.warmingK));
        if (puff.glow < 0.3)
            opacity *= 1 - puff.fineness * (look == Look::Lwir ? 0.94 : 0.85);
    }
    Corner corner{
        {},
        {},
        sun.cast<float>(),
        {colour[0], colour[1], colour[2], static_cast<float>(opacity)},
        {static_cast<float>(puff.glow), static_cast<float>(puff.wear),
         static_cast<float>(puff.picture == Puff::halo ? -1 / puff.radiusM : 2.5 / puff.radiusM),
         static_cast<float>(puff.sunShare)}};
    // A cartoon puff stands at its own near side, so that the ground cuts less of it.
    const double nearer =
        m_style == Style::Cartoon ? std::max(0.5, 1 - puff.radiusM / seen.place.z()) : 1;
    for (const Vec2& unit :
         {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        corner.fromEye =
            (nearer * axes.transpose() * (seen.place + withHeight(seen.shape * unit, 0)))
                .cast<float>();
        corner.inAtlas =
            (cell + (unit + Vec2::Ones()) / 2).cwiseQuotient(Vec2(columns, 2)).cast<float>();
        m_corners.push_back(corner);
    }
    m_aheadM.push_back(seen.place.z());
}

void PuffPainter::prepareAtlas(const Frame& frame) {
    const auto& own = frame.snapshot.effects->puffAtlas();
    const bool isOwn = m_style == Style::Cartoon && own;
    if (const Hash stamp = isOwn ? own->hash : 0; std::exchange(m_atlasStamp, stamp) == stamp)
        return;
    const Grid<Texel>& builtIn = m_style == Style::Soft ? softPuffTexels() : cartoonPuffTexels();
    m_atlas.allocate(rgba8Format, isOwn ? own->values : builtIn);
    m_atlas.makeShrinkable();
}

void PuffPainter::prepare(const Frame& frame, const std::vector<Puff>& puffs, double maxPixels) {
    m_corners.clear();
    m_aheadM.clear();
    m_area.setEmpty();
    m_pixels = 0;
    const Eigen::Matrix3d axes = frame.view.camera.axes();
    std::vector<Seen> seen;
    for (const Puff& puff : puffs)
        if (const auto one = see(puff, frame.view, axes))
            m_pixels += seen.emplace_back(*one).pixels;
    if (seen.empty())
        return;

    // Of too many, evenly spaced ones are kept, and made the thicker. Cartoon puffs hide those
    // behind, which go first.
    std::ranges::sort(seen, std::greater(),
                      [](const Seen& one) { return std::pair(one.place.z(), one.place.x()); });
    const double share = std::min(1.0, maxPixels / m_pixels);
    const Vec3 toSun = axes * frame.light.toSun;
    const double smallPixels = 0.3 * maxPixels / static_cast<double>(seen.size());
    double owed = 0;
    for (Seen& one : seen) {
        if (share < 1 && one.pixels > smallPixels) {
            owed += share;
            if (m_style == Style::Cartoon ? m_pixels > maxPixels : owed < 1) {
                m_pixels -= one.pixels;
                continue;
            }
            owed -= 1;
            one.opacity = 1 - std::pow(1 - std::min(one.opacity, 1.0), 1 / share);
        }
        addCorners(one, axes, toSun, frame.settings.look);
    }
    prepareAtlas(frame);
    glBindVertexArray(m_vertexArray.name());
    m_buffer.upload(GL_ARRAY_BUFFER, m_corners);
    setAttributes({3, 2, 3, 4, 4});
}

void PuffPainter::draw(const Frame& frame, const Layer& layer, double fromM, double toM) {
    const auto cornersBeyond = [this](double aheadM) {
        return static_cast<GLint>(
            6 * (std::ranges::lower_bound(m_aheadM, aheadM, std::greater()) - m_aheadM.begin()));
    };
    if (cornersBeyond(toM) <= cornersBeyond(fromM))
        return;
    frame.use(m_program, {{"IS_CARTOON", m_style == Style::Cartoon}});
    m_program.set("atlas", m_atlas);
    if (m_style == Style::Soft)
        layer.bindTo(m_program);
    glBindVertexArray(m_vertexArray.name());
    glDrawArrays(GL_TRIANGLES, cornersBeyond(fromM), cornersBeyond(toM) - cornersBeyond(fromM));
}

} // namespace terrastage
