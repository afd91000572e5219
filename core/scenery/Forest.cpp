#include "core/scenery/Forest.h"

#include "core/actors/Bearings.h"
#include "core/basics/Noise.h"

namespace terrastage {

Stand::Stand(int x, int y, const MaterialMap& materials, GroundReader& base) {
    constexpr int across = 7;
    const Vec2 corner = Vec2(x, y) * sideM;
    const auto layers = materials.layersIn({corner, corner + Vec2::Constant(sideM)});
    const auto isWooded = [](const Material* material) {
        return material && material->finish == Finish::Trees;
    };
    if (!materials.underlay().landCover && !isWooded(&materials.defaultMaterial()) &&
        std::ranges::none_of(layers, isWooded, &MaterialMap::Layer::material))
        return;

    for (int index = 0; index < square(across); ++index) {
        const auto random = [&](int which) { return unitRandom(hashOf(x, y, index, which)); };
        const Eigen::Vector2i cell(index % across, index / across);
        const Vec2 place =
            corner + (cell.cast<double>() + Vec2(random(0), random(1)) * 0.9) * sideM / across;
        if (!base.lattice().contains(place) || !isWooded(&materials.at(place, base.heightM(place))))
            continue;
        trees.push_back({base.onGround(place), directionOfBearing(360 * random(2)),
                         mix(0.7, 1.3, random(3)), static_cast<float>(mix(0.65, 1.2, random(4))),
                         random(5) < 0.6 + 0.9 * noise(7, place / 150)});
    }
}

bool hasWoods(const Scenario& scenario) {
    return std::ranges::count(scenario.materialsInUse(), Finish::Trees, &Material::finish) > 0;
}

} // namespace terrastage
