#include "core/world/Viewshed.h"

#include "core/actors/Bearings.h"
#include "core/basics/Parallel.h"
#include "core/world/Walls.h"

namespace terrastage {

namespace {

/// The steepest slope at which enough wood lies on a ray to hide what is beyond.
class WoodHorizon {
public:
    float slope() const { return m_slope; }

    void add(float slope, float depthM) {
        if (slope <= m_slope)
            return;
        m_layers.emplace(std::ranges::upper_bound(m_layers, slope, std::greater(), &Layer::first),
                         slope, depthM);
        float sumM = 0;
        for (auto layer = m_layers.begin(); layer != m_layers.end(); ++layer) {
            if ((sumM += layer->second) >= hidingWoodM) {
                m_slope = layer->first;
                m_layers.erase(layer, m_layers.end());
                return;
            }
        }
    }

private:
    using Layer = std::pair<float, float>;

    float m_slope = -HUGE_VALF;
    std::vector<Layer> m_layers; ///< Above that slope, the steepest first.
};

struct Surfaces {
    Grid<float> groundM;
    Grid<std::uint8_t> woods; ///< Their density. Empty where there are none.
};

/// The rays that lead mostly along one axis, in one direction. Ray j of 2K + 1 has the slope j/K
/// toward the other axis, and decides the samples that lie nearer to it than to any other.
class RayFan {
public:
    RayFan(const Lattice& grid, const ViewshedQuestion& question, int axis, int sign)
        : m_grid(grid), m_question(question), m_axis(axis), m_sign(sign),
          m_eye(grid.toCells(Vec2(question.eye.head<2>()))) {
        const double last = grid.lastSample()[axis];
        m_first = static_cast<int>(sign > 0 ? std::max(0.0, std::floor(m_eye[axis]) + 1)
                                            : std::min(last, std::ceil(m_eye[axis]) - 1));
        m_steps = std::max(0, sign > 0 ? static_cast<int>(last) - m_first + 1 : m_first + 1);
        m_half = static_cast<int>(aheadOf(m_steps)) + 1;
        m_walls.resize(2 * m_half + 1);
        for (int step = 0; step < m_steps; ++step)
            m_perAhead.push_back(1 / aheadOf(step));
    }

    void add(const Wall& wall) {
        const auto own = [this](const Vec3& point) {
            const Vec2 cells = m_grid.toCells(Vec2(point.head<2>())) - m_eye;
            return Vec3(m_sign * cells[m_axis], cells[1 - m_axis], point.z());
        };
        const Vec3 a = own(wall.from);
        const Vec3 b = own(wall.to);
        if (std::max(a.x(), b.x()) <= 0)
            return;
        const auto rayOf = [this](const Vec3& point) {
            return m_half * std::clamp(point.y() / point.x(), -2.0, 2.0);
        };
        // One that passes beside the eye may meet any ray.
        const bool isAhead = std::min(a.x(), b.x()) > 0;
        const auto first =
            isAhead ? std::max<std::int64_t>(-m_half, ceilToInt(std::min(rayOf(a), rayOf(b))))
                    : -m_half;
        const auto last =
            isAhead ? std::min<std::int64_t>(m_half, floorToInt(std::max(rayOf(a), rayOf(b))))
                    : m_half;
        for (auto ray = first; ray <= last; ++ray) {
            const double lean = static_cast<double>(ray) / m_half;
            const double share = (lean * a.x() - a.y()) / (b.y() - a.y() - lean * (b.x() - a.x()));
            const Vec3 met = mix(a, b, share);
            if (const double distanceM = met.head<2>().norm() * m_grid.cellM;
                share >= 0 && share <= 1 && met.x() > 0 && distanceM > wall.ignoredWithinM)
                m_walls[ray + m_half].emplace_back(met.x(), slopeTo(met.z(), distanceM));
        }
    }

    void cast(const Surfaces& surfaces, Grid<std::uint8_t>& isSeen) {
        parallelFor(-m_half, m_half + 1, [&](int ray) { castOne(ray, surfaces, isSeen); });
    }

private:
    double aheadOf(int step) const { return m_sign * (m_first + m_sign * step - m_eye[m_axis]); }
    float slopeTo(double heightM, double distanceM) const {
        return static_cast<float>((heightM - m_question.eye.z() - earthDropM(square(distanceM))) /
                                  distanceM);
    }

    void castOne(int ray, const Surfaces& surfaces, Grid<std::uint8_t>& isSeen) {
        auto& walls = m_walls[ray + m_half];
        std::ranges::sort(walls, std::greater());
        const double lean = 1.0 * ray / m_half;
        const double stepM = m_grid.cellM * std::sqrt(1 + square(lean));
        const double eyeSide = m_eye[1 - m_axis];
        const auto lastSide = static_cast<int>(m_grid.lastSample()[1 - m_axis]);
        const std::array<std::size_t, 2> strides{1, static_cast<std::size_t>(m_grid.columns)};
        const std::span<const float> groundM = surfaces.groundM.values();
        const std::span<const std::uint8_t> woods = surfaces.woods.values();
        const double perStepM = 1 / stepM;
        const double farthestCells = square(m_question.rangeM / m_grid.cellM);
        float horizon = -HUGE_VALF;
        WoodHorizon wood;
        for (int step = 0; step < m_steps; ++step) {
            const double ahead = aheadOf(step);
            const double side = eyeSide + lean * ahead;
            const double distanceM = ahead * stepM;
            if (distanceM > m_question.rangeM + m_grid.cellM || (side < -0.5 && lean <= 0) ||
                (side >= lastSide + 0.5 && lean >= 0))
                break;
            if (side < -0.5 || side >= lastSide + 0.5)
                continue;
            for (; !walls.empty() && walls.back().first < ahead; walls.pop_back())
                horizon = std::max(horizon, walls.back().second);

            const auto offsetOf = [&, along = (m_first + m_sign * step) * strides[m_axis]](int at) {
                return along + at * strides[1 - m_axis];
            };
            const auto slopeOf = [perM = m_perAhead[step] * perStepM,
                                  levelM = m_question.eye.z() +
                                           earthDropM(square(distanceM))](double heightM) {
                return static_cast<float>((heightM - levelM) * perM);
            };
            const auto nearest = static_cast<int>(side + 1.5) - 1;
            const int below = std::clamp(static_cast<int>(side), 0, std::max(0, lastSide - 1));
            const auto underM = mix<double>(groundM[offsetOf(below)],
                                            groundM[offsetOf(std::min(below + 1, lastSide))],
                                            std::clamp(side - below, 0.0, 1.0));
            if (const int density = woods.empty() ? 0 : woods[offsetOf(nearest)]; density > 0)
                wood.add(slopeOf(underM + canopyM),
                         static_cast<float>(density / 255.0 * std::min(stepM, distanceM) *
                                            (distanceM < nearLeavesM ? 0.5 : 1)));
            // The fans along x have the diagonals.
            const double across = nearest - eyeSide;
            const double fromRay = across * m_perAhead[step] * m_half - ray;
            if (slopeOf(groundM[offsetOf(nearest)] + m_question.targetM) >=
                    std::max(horizon, wood.slope()) &&
                fromRay >= -0.5 && fromRay < 0.5 &&
                (std::abs(across) < ahead || (m_axis == 0 && std::abs(across) == ahead)) &&
                square(ahead) + square(across) <= farthestCells)
                isSeen.values()[offsetOf(nearest)] = 1;
            horizon = std::max(horizon, slopeOf(underM));
        }
    }

    const Lattice& m_grid;
    const ViewshedQuestion& m_question;
    int m_axis;
    int m_sign;
    Vec2 m_eye; ///< In cells.
    int m_first = 0;
    int m_steps = 0;
    int m_half = 0;
    std::vector<double> m_perAhead; ///< For each step, to spare the rays a division.
    std::vector<std::vector<std::pair<float, float>>>
        m_walls; ///< For each ray: how far ahead, and the slope.
};

void sampleWoods(const Cover& cover, const Lattice& grid, int y, std::span<std::uint8_t> row) {
    constexpr double finestCellM = 16; // beyond which a tile for each sample would cost too much
    std::optional<Eigen::Vector2i> index;
    std::shared_ptr<const WoodTile> tile;
    for (int x = 0; x < grid.columns; ++x) {
        const Vec2 place = grid.toMap(Vec2(x, y));
        if (grid.cellM <= finestCellM &&
            std::exchange(index, WoodTile::indexOf(place)) != WoodTile::indexOf(place))
            tile = cover.materials.woodTileAt(*index);
        const double density = tile ? tile->densityAt(place) : cover.materials.woodDensityAt(place);
        row[x] = density > 0 && cover.blasts.clearingsIn(Box2(place), cover.time).empty()
                     ? toByte(static_cast<float>(density))
                     : 0;
    }
}

Surfaces sampleSurfaces(Lookout& lookout, const Lattice& grid) {
    constexpr int rowsAtOnce = 64;
    const Cover cover = lookout.cover();
    const Sea& sea = cover.materials.underlay().sea;
    const Lattice& base = lookout.ground().lattice();
    Surfaces surfaces{{grid.columns, grid.rows}, {}};
    if (cover.materials.hasWoods())
        surfaces.woods = {grid.columns, grid.rows};
    // Counted in base cells, so that the base grid's samples come out exact.
    const Vec2 first = (base.toCells(grid.origin) * 1e6).array().round() / 1e6;
    const Ground& whole = lookout.ground().ground();
    const bool isBare = grid.cellM == base.cellM && first == Vec2(first.array().round()) &&
                        whole.summary().stamp == 0 && !whole.base->facts().detail && !sea.levelM();
    parallelFor(0, (grid.rows - 1) / rowsAtOnce + 1, [&](int band) {
        GroundReader ground(whole);
        for (int y = band * rowsAtOnce; y < std::min(grid.rows, (band + 1) * rowsAtOnce); ++y) {
            if (isBare)
                ground.base().readRow(floorToInt(first.x()), floorToInt(first.y()) + y,
                                      surfaces.groundM.row(y));
            for (int x = 0; x < grid.columns && !isBare; ++x) {
                const Vec2 cells = (first + Vec2(x, y) * (grid.cellM / base.cellM))
                                       .cwiseMax(0.0)
                                       .cwiseMin(base.lastSample());
                surfaces.groundM(x, y) = static_cast<float>(
                    sea.surfaceM(base.toMap(cells), ground.heightAtCellsM(cells)));
            }
            if (cover.materials.hasWoods())
                sampleWoods(cover, grid, y, surfaces.woods.row(y));
        }
    });
    return surfaces;
}

void hideInWeather(const Air& air, const ViewshedQuestion& question, const Lattice& grid,
                   const Surfaces& surfaces, Grid<std::uint8_t>& isSeen) {

    parallelFor(0, grid.rows, [&](int y) {
        for (int x = 0; x < grid.columns; ++x)
            if (isSeen(x, y) != 0 &&
                air.opticalDepth(question.eye, withHeight(grid.toMap(Vec2(x, y)),
                                                          surfaces.groundM(x, y) +
                                                              question.targetM)) > Air::hidingDepth)
                isSeen(x, y) = 0;
    });
}

} // namespace

Result<Viewshed> computeViewshed(const World& world, Time time, const ViewshedQuestion& question,
                                 const Lattice& grid, const Progress& progress) {
    constexpr double maxSamples = 1 << 28;
    const Vec2 eye = question.eye.head<2>();
    const Box2 reach = grid.toCells(boxAround(eye, std::min(question.rangeM, 1e8) + grid.cellM))
                           .intersection(Box2(Vec2::Zero(), grid.lastSample()));
    if (reach.isEmpty())
        return Viewshed();
    const Vec2 first = reach.min().array().floor();
    const Vec2 size = reach.max().array().ceil() - first.array() + 1;
    if (size.prod() > maxSamples)
        return fail(Text::tr("A viewshed covers at most 2^28 samples. Give a shorter range."));
    const Lattice part{grid.toMap(first), grid.cellM, static_cast<int>(size.x()),
                       static_cast<int>(size.y())};

    Lookout lookout(world, time);
    const Surfaces surfaces = sampleSurfaces(lookout, part);
    const std::vector<Wall> walls = wallsIn(part.extent().extend(eye), question.eye, lookout);
    Viewshed viewshed{first.cast<int>(), {part.columns, part.rows}};
    for (int quarter = 0; quarter < 4; ++quarter) {
        RETURN_IF_FAILED(progress.report((quarter + 2) / 6.0));
        RayFan fan(part, question, quarter / 2, quarter % 2 == 0 ? 1 : -1);
        for (const Wall& wall : walls)
            fan.add(wall);
        fan.cast(surfaces, viewshed.isSeen);
    }
    hideInWeather(lookout.cover().air, question, part, surfaces, viewshed.isSeen);
    if (const Vec2 own = part.toCells(eye); own == Vec2(own.array().round()) && part.contains(eye))
        viewshed.isSeen(static_cast<int>(own.x()), static_cast<int>(own.y())) = 1;
    RETURN_IF_FAILED(world.scenario().base->checkReads());
    return viewshed;
}

Result<Raster<Texel>> paintViewshed(const World& world, Time time, const ViewshedQuestion& question,
                                    const Vec2& field, const Progress& progress) {
    constexpr int cellsInRange = 256;
    constexpr Texel seen{120, 255, 110, 90};
    constexpr Texel hidden{40, 16, 80, 120};
    const Vec2 eye = question.eye.head<2>();
    const double cellM = question.rangeM / cellsInRange;
    // With a clear rim, since a texture's edge repeats beyond it.
    const Lattice grid{eye - Vec2::Constant(question.rangeM + cellM), cellM, 2 * cellsInRange + 3,
                       2 * cellsInRange + 3};
    const Vec2 ahead = directionOfBearing(field[0]);
    const double fieldCosine = directionOfBearing(field[1] / 2).y();
    return computeViewshed(world, time, question, grid, progress)
        .map([&](const Viewshed& viewshed) {
            return Raster<Texel>(
                grid.origin, cellM, makeGrid(grid.columns, grid.rows, [&](int x, int y) {
                    const Vec2 place = grid.toMap(Vec2(x, y));
                    const bool isSeen = viewshed.isSeen.clamped(x - viewshed.first.x(),
                                                                y - viewshed.first.y()) != 0;
                    Texel texel = isSeen ? seen : hidden;
                    if (!isInField({eye, ahead}, fieldCosine, place, question.rangeM) ||
                        !world.scenario().lattice().contains(place))
                        texel[3] = 0;
                    return texel;
                }));
        });
}

} // namespace terrastage
