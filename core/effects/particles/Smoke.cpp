#include "core/effects/particles/Smoke.h"

#include "core/effects/fluid/Fluid.h"

namespace terrastage {

namespace {

constexpr double usualLifeS = 30;
constexpr int liveParticles = 72;
constexpr float cellsPerRadius = 1.5;
const Eigen::Array4f source(5, 5.5, 1, 0);

double screenPace(double radiusM) {
    return std::sqrt(radiusM / usualScreenRadiusM);
}

Fluid steadyFlow(float windCellsPerS) {
    constexpr float lift = 0.07F; // cells a second squared
    constexpr int steps = 36;
    const float seconds = 1.5F / std::max(windCellsPerS, 1.2F);
    Fluid fluid({28, 10, 12});
    for (int step = 0; step < steps; ++step) {
        fluid.advect({seconds, windCellsPerS});
        forInterior(fluid.air(), [&](int x, int y, int z, int cell) {
            const float distance =
                (Eigen::Array4i(x, y, z, 0).cast<float>() - source).matrix().norm();
            float& heat = fluid.air()[cell].motion[3];
            heat = std::max(heat * (1 - 0.08F * seconds), lift * smoothstep(2.5F, 0.5F, distance));
        });
        fluid.addBuoyancy(seconds);
        fluid.project();
    }
    return fluid;
}

struct Aged {
    double radius;
    double density;
};

Aged lookUp(double life) {
    static const auto table = [] {
        std::array<Aged, SmokePaths::ages + 1> rows{};
        for (int row = 0; row <= SmokePaths::ages; ++row) {
            const double share = 1.0 * row / SmokePaths::ages;
            const double radius = 0.25 + 0.75 * settling(share, 0.07) + 1.1 * share;
            rows[row] = {radius, smoothstep(0.0, 0.02, share) * smoothstep(1.0, 0.55, share) /
                                     (1 + 1.5 * share)};
        }
        return rows;
    }();
    const double position = life * SmokePaths::ages;
    const int row = std::min(static_cast<int>(position), SmokePaths::ages - 1);
    return {mix(table[row].radius, table[row + 1].radius, position - row),
            mix(table[row].density, table[row + 1].density, position - row)};
}

} // namespace

SmokePaths::SmokePaths(double wind) {
    constexpr double seconds = usualLifeS / ages;
    const auto windCellsPerS = static_cast<float>(wind / usualScreenRadiusM) * cellsPerRadius;
    const Fluid flow = steadyFlow(windCellsPerS);
    for (int path = 0; path < paths; ++path) {
        RandomStream random(hashOf(path));
        Vec3 place(0, 0, 0.15);
        Vec3 eddy = withHeight(random.heading() * 0.25, 0.1); // what the grid is too coarse for
        for (Vec3& kept : places[path]) {
            kept = place;
            const Eigen::Array4f inCells =
                source +
                cellsPerRadius * Eigen::Array4d(place.x(), place.y(), place.z(), 0).cast<float>();
            const Eigen::Array4f velocity =
                flow.velocityAt(inCells) + Eigen::Array4f(windCellsPerS, 0, 0, 0);
            const Vec2 gust = random.heading() * 0.035;
            eddy = 0.8 * eddy + withHeight(gust, random.between(-0.03, 0.03));
            place += (velocity.head<3>().cast<double>().matrix() / cellsPerRadius + eddy) * seconds;
            place.z() = std::max(place.z(), 0.15);
        }
    }
}

Vec3 SmokePaths::at(int path, double life) const {
    const int age = std::min(static_cast<int>(life * ages), ages - 1);
    return mix(places[path][age], places[path][age + 1], life * ages - age);
}

double smokeParticleLifeS(double radiusM) {
    return usualLifeS * screenPace(radiusM);
}

double smokeReachM(const LiveEffect& smoke) {
    return 12 * smoke.radiusM +
           1.1 * smoke.windMps.norm() * std::min(smoke.ageS, smokeParticleLifeS(smoke.radiusM));
}

std::vector<SmokeParticle> smokeParticles(const LiveEffect& smoke, SharedCache<SmokePaths>& cache,
                                          Surface& surface) {
    const double wind = std::round(4 * smoke.windMps.norm() / screenPace(smoke.radiusM)) / 4;
    const auto paths = cache.findOrMake(hashOf(wind), [wind] { return SmokePaths(wind); });
    const Eigen::Rotation2Dd downwind(std::atan2(smoke.windMps.y(), smoke.windMps.x()));
    const double lifeS = smokeParticleLifeS(smoke.radiusM);
    const double intervalS = lifeS / liveParticles;
    const double lastS = std::min(smoke.ageS, toSeconds(smoke.style.duration));

    std::vector<SmokeParticle> particles;
    for (auto number = std::max<std::int64_t>(0, ceilToInt((smoke.ageS - lifeS) / intervalS));
         static_cast<double>(number) * intervalS <= lastS; ++number) {
        const double life =
            std::clamp((smoke.ageS - static_cast<double>(number) * intervalS) / lifeS, 0.0, 1.0);
        const Hash seed = hashOf(smoke.seed, number);
        const Vec3 mean = paths->at(0, life) / 2 + paths->at(1, life) / 2;
        const Vec3 offset = mix(mean, paths->at(static_cast<int>(seed % SmokePaths::paths), life),
                                0.4 + 0.6 * smoke.style.turbulence) *
                            smoke.radiusM;
        const Aged aged = lookUp(life);
        particles.push_back({surface.above(smoke.place + downwind * Vec2(offset.head<2>()),
                                           std::max(offset.z(), 0.0)),
                             aged.radius * smoke.radiusM * (1 + 0.2 * signedRandom(scramble(seed))),
                             aged.density, life, seed});
    }
    return particles;
}

} // namespace terrastage
