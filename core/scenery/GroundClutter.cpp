#include "core/scenery/GroundClutter.h"

#include "core/basics/Parallel.h"
#include "core/basics/RandomStream.h"
#include "core/geography/Polyline.h"
#include "core/scenery/SquaresInView.h"
#include "core/terrain/shading/Patchiness.h"

namespace terrastage {

namespace {

using Eigen::Array3f;
using Eigen::Vector3f;

constexpr double squareM = 4;

/// What grows or lies on a kind of ground.
struct Clutter {
    float bladeShare; ///< Of a meadow's.
    float bladeM;
    float stoneShare; ///< Of a crater lip's.
    float stoneM;     ///< The radius of the largest on a square.
};

Clutter clutterOf(Grain grain) {
    switch (grain) {
    case Grain::Grass:
        return {1, 0.24F, 0, 0};
    case Grain::Litter:
        return {0.22F, 0.3F, 0.03F, 0.16F};
    case Grain::Stubble:
        return {0.8F, 0.15F, 0, 0};
    case Grain::Earth:
        return {0.02F, 0.15F, 0.25F, 0.09F};
    case Grain::Plough:
        return {0, 0, 0.6F, 0.11F};
    case Grain::Gravel:
        return {0.01F, 0.12F, 0.3F, 0.05F};
    case Grain::Rock:
        return {0, 0, 0.15F, 0.35F};
    case Grain::Rubble:
        return {0, 0, 0.35F, 0.32F};
    case Grain::Spoil:
        return {0, 0, 1, 0.26F};
    case Grain::Sand:
    case Grain::Snow:
    case Grain::Asphalt:
        break;
    }
    return {};
}

/// Fills one square.
class ClutterSower {
public:
    ClutterSower(const Box2& box, const Ground& ground, PageReader pages, const Daylight& light,
                 const View& view, std::span<const RutRun> ruts)
        : m_box(box), m_ground(ground), m_pages(std::move(pages)), m_light(light),
          m_eye(view.camera.eye), m_focalPx(std::min(view.focalPx(), longestFocalPx)) {
        for (const RutRun& run : ruts)
            for (std::size_t end = 1; end < run.steps.size(); ++end)
                if (run.steps[end].depthM > 0 &&
                    segmentIsNear(run.steps[end - 1].place, run.steps[end].place, box,
                                  run.halfGaugeM + run.halfWidthM))
                    m_ruts.emplace_back(&run, end);
    }

    /// The tuft of rank n shows to a distance that falls as its root, so all distances get as many
    /// to a pixel.
    void sowGrass(double distanceM) {
        constexpr int tufts = 2200;
        constexpr double leastReach = 0.0052; // in metres for each pixel of focal length
        constexpr int cells = 8;
        const Grid<float> heightsM = makeGrid(cells + 1, cells + 1, [&](int x, int y) {
            return static_cast<float>(m_ground.heightM(m_box.min() + Vec2(x, y) * squareM / cells) -
                                      m_eye.z());
        });
        for (int rank = 0; rank < tufts; ++rank) {
            const double reachM =
                m_focalPx * std::min(leastReach * std::sqrt(tufts / (rank + 1.0)), grassReach);
            if (reachM < distanceM)
                return;
            RandomStream random(hashOf(m_box.min().x(), m_box.min().y(), rank));
            const Vec2 share{random.between(0, 1), random.between(0, 1)};
            const Vec2 place = m_box.min() + share * squareM;
            addTuft(place,
                    withHeight(place - m_eye.head<2>(),
                               heightsM.bilinear(share.x() * cells, share.y() * cells))
                        .cast<float>(),
                    reachM, random);
        }
    }

    /// From the largest down, until they are smaller than a pixel.
    void sowStones(double distanceM) {
        for (int rank = 0; rank < 700; ++rank) {
            const float sizeShare = 1 / std::sqrt(1 + 0.22F * static_cast<float>(rank));
            if (0.35 * sizeShare * m_focalPx < leastStonePx * distanceM)
                return;
            RandomStream random(hashOf(rank, m_box.min().x(), m_box.min().y()));
            const Vec2 place =
                m_box.min() + Vec2{random.between(0, squareM), random.between(0, squareM)};
            const PageReader::Sample sample = m_pages.at(place);
            const Clutter clutter = clutterOf(sample.grain.grain);
            if (random.between(0, 1) >= clutter.stoneShare || !isOpen(place, sample))
                continue;
            const Vector3f foot = (m_ground.onGround(place) - m_eye).cast<float>();
            // Clods pile up on a crater's lip, and few stay on its walls.
            const double lip =
                sample.grain.grain == Grain::Spoil
                    ? 0.55 + 0.65 * smoothstep(
                                        0.0, 0.35,
                                        m_ground.riseAtCellsM(m_ground.lattice().toCells(place)))
                    : 1;
            const double radiusM = clutter.stoneM * sizeShare * lip * random.between(0.6, 1.1);
            const double presence = smoothstep(
                1.0, 1.5, std::min(radiusM / leastStonePx, stoneReach) * m_focalPx / foot.norm());
            if (presence > 0)
                addStone(foot, static_cast<float>(radiusM * presence), sample, random);
        }
    }

    // In metres for each pixel of focal length.
    static constexpr double grassReach = 0.055;
    static constexpr double stoneReach = 0.09;

    /// A larger picture, or a narrower lens, gets no more than this one does.
    static constexpr double longestFocalPx = 1400;

    std::vector<GroundClutter::Corner> corners;

private:
    static constexpr double leastStonePx = 1.1;

    bool isOpen(const Vec2& place, const PageReader::Sample& sample) const {
        return sample.look[3] > 0.8F * grainCode::smooth && m_ground.lattice().contains(place) &&
               std::ranges::none_of(m_ruts, [&](const auto& rut) {
                   const auto& [run, end] = rut;
                   return std::abs((nearestOnSegment(run->steps[end - 1].place,
                                                     run->steps[end].place, place) -
                                    place)
                                       .norm() -
                                   run->halfGaugeM) < 1.3 * run->halfWidthM;
               });
    }

    void addTuft(const Vec2& place, const Vector3f& foot, double reachM, RandomStream& random) {
        const auto between = [&](double low, double high) {
            return static_cast<float>(random.between(low, high));
        };
        const float distanceM = foot.norm();
        const auto presence =
            static_cast<float>(smoothstep(reachM, 0.7 * reachM, double{distanceM}));
        if (presence == 0)
            return;
        const PageReader::Sample sample = m_pages.at(place);
        const Clutter clutter = clutterOf(sample.grain.grain);
        if (between(0, 1) >= clutter.bladeShare || !isOpen(place, sample))
            return;

        const bool isWild = sample.grain.grain != Grain::Stubble;
        const float lushness = isWild ? patchiness(place * 7) : 0;
        const float tallM =
            presence * clutter.bladeM * std::max(0.35F, 1 + 1.1F * lushness) * between(0.6, 1.25);
        const float drier = 0.07F * (between(-1, 1) - 1.3F * lushness);
        const Array3f colour =
            sample.look.head<3>() * (m_light.look == Look::Visible
                                         ? Array3f(1 + drier, 1 + 0.3F * drier, 1 + 0.5F * drier)
                                         : Array3f::Ones());
        const Vector3f across = Vector3f(foot.y(), -foot.x(), 0).normalized() * presence *
                                std::max(0.006F, 1.0F * distanceM / static_cast<float>(m_focalPx));
        const float sun = static_cast<float>(sample.grain.sun) / 255 * m_light.sun.sum() /
                          (m_light.sun.sum() + m_light.sky.sum());
        for (int blade = 0; blade < 5; ++blade) {
            const Vector3f lean =
                Vector3f{between(-1, 1), between(-1, 1), 0} * (isWild ? 0.6F : 0.25F);
            const Vector3f root = foot + 0.1F * lean - Vector3f(0, 0, 0.02F);
            const Vector3f tip = root + (lean + Vector3f::UnitZ()) * tallM * between(0.6, 1.2);
            const float lit =
                between(1.12, 1.45) + sun * (0.1F - 0.35F * lean.dot(m_light.toSun.cast<float>()));
            corners.insert(corners.end(), {{root - across, 0.72F * colour},
                                           {root + across, 0.9F * colour},
                                           {tip, lit * colour}});
        }
    }

    /// Two rings of corners and a top, each moved at random.
    void addStone(const Vector3f& foot, float radiusM, const PageReader::Sample& sample,
                  RandomStream& random) {
        constexpr std::size_t sides = 5;
        const auto between = [&](double low, double high) {
            return static_cast<float>(random.between(low, high));
        };
        const bool isSlab = sample.grain.grain == Grain::Rubble;
        const float tallM = radiusM * (isSlab ? between(0.15, 0.35) : between(0.6, 1.1));
        const Eigen::Vector2f tilt{between(-0.45, 0.45), between(-0.45, 0.45)};
        std::array<Vector3f, sides> low;
        std::array<Vector3f, sides> high;
        Vector3f top = Vector3f::Zero();
        for (std::size_t side = 0; side < sides; ++side) {
            const float turn =
                6.283F * (static_cast<float>(side) + between(0, 0.7)) / sides + 9 * tilt.x();
            const Eigen::Vector2f outward =
                Eigen::Vector2f(std::cos(turn), std::sin(turn)) * radiusM * between(0.65, 1.15);
            low.at(side) = foot + Vector3f(outward.x(), outward.y(), -0.45F * radiusM);
            high.at(side) =
                foot + Vector3f(outward.x(), outward.y(), 0) * (isSlab ? 1 : between(0.75, 1.1)) +
                Vector3f(0, 0, tallM * (isSlab ? 1 : between(0.4, 0.85)) + tilt.dot(outward));
            top += high.at(side) / sides;
        }
        top.z() += isSlab ? 0 : 0.25F * tallM;
        const Array3f colour =
            sample.look.head<3>() * (isSlab ? between(0.7, 0.95) : between(0.9, 1.25));
        const float sunShare = static_cast<float>(sample.grain.sun) / 255;
        for (std::size_t side = 0; side < sides; ++side) {
            const std::size_t next = (side + 1) % sides;
            addFace({high.at(side), high.at(next), top}, colour, sunShare, 0);
            addFace({low.at(side), high.at(next), high.at(side)}, colour, sunShare, 1);
            addFace({low.at(side), low.at(next), high.at(next)}, colour, sunShare, 2);
        }
    }

    /// The page's colour is lit as level ground is. Its first `buried` corners are in the ground's
    /// shade.
    void addFace(const std::array<Vector3f, 3>& face, const Array3f& colour, float sunShare,
                 std::size_t buried) {
        const Vector3f normal = (face[1] - face[0]).cross(face[2] - face[0]).normalized();
        if (normal.dot(face[0]) >= 0)
            return;
        const Vector3f toSun = m_light.toSun.cast<float>();
        const Array3f level = m_light.sky + m_light.sun * sunShare * std::max(toSun.z(), 0.12F);
        const Array3f own =
            m_light.sky * (0.75F + 0.25F * normal.z()) +
            m_light.sun * sunShare * (0.16F + 0.85F * std::max(normal.dot(toSun), 0.0F));
        for (std::size_t corner = 0; corner < 3; ++corner)
            corners.push_back(
                {face.at(corner),
                 colour * (own / level).sqrt() * (corner < buried ? 0.55F : 1) *
                     (1 + 0.35F * patchiness(97 * (face.at(corner).head<2>().cast<double>() +
                                                   m_eye.head<2>())))});
    }

    Box2 m_box;
    GroundReader m_ground;
    PageReader m_pages;
    const Daylight& m_light;
    Vec3 m_eye;
    double m_focalPx;
    std::vector<std::pair<const RutRun*, std::size_t>> m_ruts; ///< Each with the end of a step.
};

} // namespace

void GroundClutter::stage(GroundReader& ground, const PageReader& pages, const Daylight& light,
                          const View& view, std::span<const RutRun> ruts) {
    const double focalPx = std::min(view.focalPx(), ClutterSower::longestFocalPx);
    std::vector<std::pair<Box2, double>> wanted;
    SquaresInView(view, ground, 0.6).walk(squareM, [&](const Box2& box, double distanceM) {
        const bool isWanted = distanceM < ClutterSower::stoneReach * focalPx;
        if (isWanted && box.sizes().x() == squareM)
            wanted.emplace_back(box, distanceM);
        return isWanted;
    });

    std::vector<std::vector<Corner>> parts(wanted.size());
    parallelFor(std::size_t{0}, wanted.size(), [&](std::size_t index) {
        const auto& [box, distanceM] = wanted[index];
        ClutterSower sower(box, ground.ground(), pages, light, view, ruts);
        sower.sowStones(distanceM);
        if (distanceM < ClutterSower::grassReach * focalPx)
            sower.sowGrass(distanceM);
        parts[index] = std::move(sower.corners);
    });

    corners.clear();
    squares.clear();
    for (const std::vector<Corner>& part : parts) {
        Eigen::AlignedBox3f bounds;
        for (const Corner& corner : part)
            bounds.extend(corner.place);
        if (!part.empty())
            squares.emplace_back(bounds, hashRange(part));
        corners.insert(corners.end(), part.begin(), part.end());
    }
}

} // namespace terrastage
