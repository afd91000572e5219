#include "core/terrain/features/ShapedArea.h"

#include <unordered_set>

namespace terrastage {

namespace {

bool isFlattening(ShapingKind kind) {
    return kind == ShapingKind::Level || kind == ShapingKind::Ramp;
}

/// The weights of the four knots round a point of a cubic B-spline.
std::array<double, 4> splineWeights(double t) {
    const double s = 1 - t;
    return {s * s * s / 6, (4 - t * t * (6 - 3 * t)) / 6, (4 - s * s * (6 - 3 * s)) / 6,
            t * t * t / 6};
}

} // namespace

double ShapedArea::reachOf(const Shaping& shaping) {
    // Level ground is as wide as the stroke, with banks beyond it.
    return isFlattening(shaping.kind) ? 0.8 * shaping.widthM + 4 : shaping.widthM / 2;
}

ShapedArea::ShapedArea(const Shaping& shaping, Hash stamp, const HeightAt& under)
    : m_kind(shaping.kind), m_path(new Polyline(shaping.points)),
      m_coreM(isFlattening(shaping.kind)
                  ? shaping.widthM / 2 + 1
                  : shaping.widthM * (shaping.kind == ShapingKind::Smooth ? 0.25 : 0.05)),
      m_reachM(reachOf(shaping)),
      m_amountM(shaping.kind == ShapingKind::Lower ? -shaping.amountM : shaping.amountM),
      m_heightM(shaping.heightM),
      m_endHeightM(shaping.kind == ShapingKind::Ramp ? shaping.endHeightM : shaping.heightM),
      m_spacingM(0.3 * shaping.widthM) {
    bounds = grown(m_path->bounds(), m_reachM);
    summary.stamp = stamp;
    if (m_kind == ShapingKind::Raise || m_kind == ShapingKind::Lower) {
        (m_amountM < 0 ? summary.lowM : summary.highM) = static_cast<float>(m_amountM);
        return;
    }
    if (m_kind == ShapingKind::Smooth) {
        Samples samples;
        forEachLatticePoint(
            m_spacingM, m_reachM + 3 * m_spacingM, [&](std::int64_t x, std::int64_t y) {
                samples[hashOf(x, y)] = static_cast<float>(under(Vec2(x, y) * m_spacingM));
            });
        m_samples = std::make_shared<const Samples>(std::move(samples));
    }
    // Samples may miss the extremes, so they get a margin.
    const double spacingM = m_reachM / 4;
    forEachLatticePoint(spacingM, m_reachM, [&](std::int64_t x, std::int64_t y) {
        const Vec2 place = Vec2(x, y) * spacingM;
        const double underM = under(place);
        const auto riseM = static_cast<float>(1.5 * (shapedM(place, underM) - underM));
        summary.merge({0, riseM - 0.05F, riseM + 0.05F});
    });
}

void ShapedArea::forEachLatticePoint(
    double spacingM, double withinM,
    const std::function<void(std::int64_t, std::int64_t)>& visit) const {
    std::unordered_set<Hash> seen;
    const std::int64_t stops = ceilToInt(m_path->lengthM() / withinM);
    for (std::int64_t stop = 0; stop <= stops; ++stop) {
        const Box2 box = boxAround(m_path->at(static_cast<double>(stop) * withinM) / spacingM,
                                   1.5 * withinM / spacingM);
        for (auto y = ceilToInt(box.min().y()); y <= floorToInt(box.max().y()); ++y)
            for (auto x = ceilToInt(box.min().x()); x <= floorToInt(box.max().x()); ++x)
                if (seen.insert(hashOf(x, y)).second &&
                    m_path->nearest(Vec2(x, y) * spacingM).distanceM <= withinM)
                    visit(x, y);
    }
}

double ShapedArea::smoothedM(const Vec2& place) const {
    const Vec2 knots = place / m_spacingM;
    const std::int64_t west = floorToInt(knots.x());
    const std::int64_t south = floorToInt(knots.y());
    const auto across = splineWeights(knots.x() - static_cast<double>(west));
    const auto up = splineWeights(knots.y() - static_cast<double>(south));
    double sumM = 0;
    for (int y = 0; y < 4; ++y)
        for (int x = 0; x < 4; ++x)
            sumM += across[x] * up[y] * m_samples->at(hashOf(west + x - 1, south + y - 1));
    return sumM;
}

double ShapedArea::shapedM(const Vec2& place, double underM) const {
    const Polyline::Foot foot = bounds.contains(place) ? m_path->nearest(place) : Polyline::Foot();
    if (foot.distanceM >= m_reachM)
        return underM;
    const double share = smoothstep(m_reachM, m_coreM, foot.distanceM);
    if (share == 1 && m_kind >= ShapingKind::Smooth)
        underM = 0; // so that not even its rounding shows
    if (m_kind == ShapingKind::Smooth)
        return mix(underM, smoothedM(place), share);
    if (!isFlattening(m_kind))
        return underM + m_amountM * share;
    return mix(underM,
               mix(m_heightM, m_endHeightM, foot.alongM / std::max(m_path->lengthM(), 0.01)),
               share);
}

} // namespace terrastage
