#include "core/scenery/Decals.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

void addQuad(const std::array<DecalCorner, 4>& corners, std::vector<DecalCorner>& decals) {
    for (const std::size_t corner : {0, 1, 2, 0, 2, 3})
        decals.push_back(corners.at(corner));
}

} // namespace

void addContactShadow(const SceneObject& thing, GroundReader& ground, const Vec3& eye,
                      std::vector<DecalCorner>& decals) {
    const Vec2 halfM =
        thing.sizeM.head<2>() / 2 + Vec2::Constant(std::min(0.9, 0.3 * thing.sizeM.z()));
    const auto cornerAt = [&](float right, float ahead) {
        const Vec2 offset(right * halfM.x(), ahead * halfM.y());
        const Vec2 place = thing.pose.place + rightOf(thing.pose.heading) * offset.x() +
                           thing.pose.heading * offset.y();
        const double heightM = std::max(thing.foot.z() + thing.slope.dot(offset) - 0.3,
                                        ground.footingM(place, thing.pose.heading));
        return DecalCorner{seenFrom(eye, withHeight(place, heightM)).cast<float>(),
                           {right, ahead, 0},
                           {0.5F, 0.5F, 0.52F},
                           {0, 0}};
    };
    addQuad({cornerAt(-1, -1), cornerAt(1, -1), cornerAt(1, 1), cornerAt(-1, 1)}, decals);
}

void addRuts(const RutRun& run, GroundReader& ground, const Vec3& eye, const Vec3& toSun,
             std::vector<DecalCorner>& decals) {
    const auto edgesAt = [&](const RutRun::Step& step, double side) {
        // From a centimetre, which only bruises the grass, to a furrow whose walls are lit and
        // shaded.
        const float depth = step.depthM / (step.depthM + 0.035F);
        const Eigen::Array3f crushed = step.isOnGrass ? Eigen::Array3f(0.42F, 0.52F, 0.46F)
                                                      : Eigen::Array3f(0.45F, 0.45F, 0.42F);
        const Vec2 right = rightOf(step.heading);
        const Vec3 middle = ground.onGround(step.place + right * side * run.halfGaugeM);
        const auto edge = [&](float across) {
            return DecalCorner{
                seenFrom(eye, middle + withHeight(right * across * 1.5 * run.halfWidthM, 0))
                    .cast<float>(),
                {across, 0, step.alongM},
                1 - crushed * std::min(depth * 1.3F, 0.62F),
                {-depth * static_cast<float>(right.dot(toSun.head<2>())), 0.5F * depth}};
        };
        return std::pair(edge(-1), edge(1));
    };
    for (const double side : {-1, 1}) {
        auto last = edgesAt(run.steps.front(), side);
        for (std::size_t end = 1; end < run.steps.size(); ++end) {
            const auto next = edgesAt(run.steps[end], side);
            if (run.steps[end - 1].depthM + run.steps[end].depthM > 0)
                addQuad({last.first, last.second, next.second, next.first}, decals);
            last = next;
        }
    }
}

} // namespace terrastage
