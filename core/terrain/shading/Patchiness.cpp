#include "core/terrain/shading/Patchiness.h"

#include "core/basics/Grid.h"
#include "core/basics/Noise.h"

namespace terrastage {

float patchiness(const Vec2& place) {
    constexpr int side = 256;
    static const Grid<float> table = makeGrid(side + 1, side + 1, [](int x, int y) {
        return static_cast<float>(fractalNoise(7, Vec2(x, y) / 32, 4, 0.8, side / 32));
    });
    const std::int64_t column = floorToInt(place.x());
    const std::int64_t row = floorToInt(place.y());
    const float* corner =
        &table(static_cast<int>(column & (side - 1)), static_cast<int>(row & (side - 1)));
    const auto across = static_cast<float>(place.x() - static_cast<double>(column));
    return mix(mix(corner[0], corner[1], across), mix(corner[side + 1], corner[side + 2], across),
               static_cast<float>(place.y() - static_cast<double>(row)));
}

} // namespace terrastage
