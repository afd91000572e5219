#include "core/mesh/Surround.h"

#include "core/basics/Noise.h"

namespace terrastage {

namespace {

constexpr int spokesOnSide = 28;
constexpr int spokes = 4 * spokesOnSide;

/// Counter-clockwise from the south-west corner, in spokes.
Vec2 placeOnEdge(const Box2& extent, double along) {
    const std::array corners{Box2::BottomLeft, Box2::BottomRight, Box2::TopRight, Box2::TopLeft};
    const auto side = static_cast<std::size_t>(along / spokesOnSide);
    return mix(extent.corner(corners.at(side % 4)), extent.corner(corners.at((side + 1) % 4)),
               along / spokesOnSide - static_cast<double>(side));
}

int nearestSpoke(const Box2& extent, const Vec2& place) {
    const Vec2 share = (place - extent.min()).cwiseQuotient(extent.sizes());
    const double along = share.x() >= share.y() ? share.x() + share.y() : 4 - share.x() - share.y();
    return static_cast<int>(std::lround(along * spokesOnSide)) % spokes;
}

/// Red, green, blue and height.
using EdgeProfile = std::array<Eigen::Array4d, spokes>;

EdgeProfile blurred(const EdgeProfile& profile) {
    EdgeProfile even;
    for (int spoke = 0; spoke < spokes; ++spoke)
        even.at(spoke) = (profile.at((spoke + spokes - 1) % spokes) + profile.at(spoke) +
                          profile.at((spoke + 1) % spokes)) /
                         3;
    return even;
}

/// Of the land, or of all where it is all water.
Eigen::Array3d meanColourOf(const Box2& extent, PageReader& pages) {
    constexpr int steps = 24;
    Eigen::Array4d sum = Eigen::Array4d::Zero();
    for (int y = 0; y < steps; ++y) {
        for (int x = 0; x < steps; ++x) {
            const Eigen::Array4d look =
                pages.at(extent.min() + extent.sizes().cwiseProduct(Vec2(x + 0.5, y + 0.5)) / steps)
                    .look.cast<double>();
            sum += Eigen::Array4d(look[0], look[1], look[2], 1) *
                   (look[3] > grainCode::smooth / 2 ? 1 : 1e-3);
        }
    }
    return sum.head<3>() / sum[3];
}

} // namespace

Surround::Surround(const Ground& ground, const Sea& sea, PageReader pages, const Daylight& light)
    : m_extent(ground.lattice().extent()), m_seaM(sea.levelM().value_or(-HUGE_VAL)) {
    constexpr double farthestM = 700'000;
    const BaseFacts& base = ground.base->facts();
    const Eigen::Array3d mean = meanColourOf(m_extent, pages);
    BaseReader reader(ground.base);
    EdgeProfile profile;
    Eigen::AlignedBox1d heightsM;
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const Vec2 place = placeOnEdge(m_extent, spoke);
        // From a level that is in the coarsest tiles.
        const int level = std::min(0, 7 - base.lattice.rootExponent());
        const Vec2 sample = base.lattice.toCells(place) * powerOfTwo(level);
        const double heightM =
            reader.sample(level, std::lround(sample.x()), std::lround(sample.y()));
        const Eigen::Array4f look = pages.at(place).look;
        profile.at(spoke) << (look[3] > grainCode::smooth / 2
                                  ? Eigen::Array3d(look.head<3>().cast<double>())
                                  : mean),
            heightM <= m_seaM ? std::min(heightM, m_seaM - 30) : heightM;
        heightsM.extend(Eigen::Matrix<double, 1, 1>(std::max(heightM, m_seaM)));
    }

    const double firstM = m_extent.sizes().mean() / spokesOnSide;
    const double hillM = std::min(0.3 * heightsM.sizes()[0], 400.0);
    double outM = 0;
    for (int ring = 0; outM < farthestM; ++ring) {
        outM = ring < 8 ? 1.4 * outM + firstM : 3 * outM;
        for (int pass = 0; pass <= ring; ++pass)
            profile = blurred(profile);
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec2 edge = placeOnEdge(m_extent, spoke);
            const Vec2 place = edge + (edge - m_extent.center()).normalized() * outM;
            const auto hillAt = [&](const Vec2& at) {
                return hillM * smoothstep(0.0, 6 * firstM, outM) *
                       fractalNoise(11, at / (9 * firstM), 3);
            };
            const double heightM = profile.at(spoke)[3];
            const double dryness = smoothstep(0.0, 2 * hillM + 1, heightM - m_seaM);
            const double facing = (hillAt(place) - hillAt(place + light.toSun.head<2>() * firstM)) /
                                  firstM * smoothstep(60 * firstM, 10 * firstM, outM);
            const double relief = 1 + std::clamp(facing, -0.3, 0.3) * light.sun.sum() /
                                          (light.sun.sum() + light.sky.sum());
            corners.push_back({withHeight(place, heightM + dryness * hillAt(place)),
                               (mix<Eigen::Array3d>(profile.at(spoke).head<3>(), mean,
                                                    std::min(1.0, 0.3 + 0.2 * ring)) *
                                relief)
                                   .cast<float>()});
        }
        for (VertexIndex spoke = 0; spoke < spokes && ring > 0; ++spoke) {
            const auto outer = static_cast<VertexIndex>(ring * spokes);
            const VertexIndex next = (spoke + 1) % spokes;
            add(outer - spokes + spoke, outer + spoke, outer + next);
            add(outer - spokes + spoke, outer + next, outer - spokes + next);
        }
    }
    m_ownCorners = corners.size();
    m_ownTriangles = triangles.size();
}

void Surround::add(VertexIndex a, VertexIndex b, VertexIndex c) {
    if (std::max({corners[a].place.z(), corners[b].place.z(), corners[c].place.z()}) > m_seaM)
        triangles.push_back({a, b, c});
}

void Surround::joinTo(const Mesh& mesh, PageReader pages) {
    corners.resize(m_ownCorners);
    triangles.resize(m_ownTriangles);
    for (const Edge& edge : mesh.border) {
        if (std::max(mesh.vertices[edge[0]].z(), mesh.vertices[edge[1]].z()) <= m_seaM &&
            m_ownTriangles == 0)
            continue;
        const auto from = static_cast<VertexIndex>(corners.size());
        std::array<VertexIndex, 2> ends{};
        for (std::size_t end = 0; end < 2; ++end) {
            const Vec3& place = mesh.vertices[edge.at(end)];
            ends.at(end) = static_cast<VertexIndex>(nearestSpoke(m_extent, place.head<2>()));
            const Eigen::Array4f look = pages.at(place.head<2>()).look;
            // Only a part, or each road and wood would trail off in a streak.
            corners.push_back(
                {place, mix<Eigen::Array3f>(corners[ends.at(end)].shown, look.head<3>(),
                                            look[3] > grainCode::smooth / 2 ? 0.4F : 0)});
        }
        add(from + 1, from, ends[1]);
        for (VertexIndex spoke = ends[0]; spoke != ends[1]; spoke = (spoke + 1) % spokes)
            add(from, spoke, (spoke + 1) % spokes);
    }
}

} // namespace terrastage
