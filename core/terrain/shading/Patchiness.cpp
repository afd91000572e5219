#include "core/terrain/shading/Patchiness.h"

#include "core/basics/Grid.h"
#include "core/basics/Noise.h"

namespace terrastage {

float patchiness(const Vec2& place) {
    constexpr int side = 256;
    static const Grid<float> table = makeGrid(side + 1, side + 1, [](int x, int y) {
        return static_cast<float>(fractalNoise(7, Vec2(x, y) / 32, 4, 0.8, side / 32));
    });
    const auto wrapped = [](double value) {
        return value - side * static_cast<double>(floorToInt(value / side));
    };
    return table.bilinear(wrapped(place.x()), wrapped(place.y()));
}

} // namespace terrastage
