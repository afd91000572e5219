#include "core/effects/cloud/LitCloud.h"

namespace terrastage {

namespace {

constexpr int side = CloudFlow::side;
using Slice = Eigen::Array<float, side, side>;

/// Reads so many cells along, with full light beyond the edges.
Slice shifted(const Slice& light, int east, int north) {
    Slice result = Slice::Ones();
    const int width = side - std::abs(east);
    const int depth = side - std::abs(north);
    result.block(std::max(0, -east), std::max(0, -north), width, depth) =
        light.block(std::max(0, east), std::max(0, north), width, depth);
    return result;
}

Slice shifted(const Slice& light, const Vec2& offset) {
    const Eigen::Array2i whole = offset.array().floor().cast<int>();
    const Eigen::Array2f part = (offset.array() - whole.cast<double>()).cast<float>();
    const auto across =
        mix<Slice>(shifted(light, whole.x(), 0), shifted(light, whole.x() + 1, 0), part.x());
    return mix<Slice>(shifted(across, 0, whole.y()), shifted(across, 0, whole.y() + 1), part.y());
}

Slice blurred(const Slice& light, int reach) {
    const Slice across = (light + shifted(light, reach, 0) + shifted(light, -reach, 0)) / 3;
    return (across + shifted(across, 0, reach) + shifted(across, 0, -reach)) / 3;
}

/// From 0 a cell outside the surface, to 1 two cells inside.
Slice fillingOf(const std::uint8_t* distances) {
    const Slice levels =
        Eigen::Map<const Eigen::Array<std::uint8_t, side, side>>(distances).cast<float>();
    return ((CloudFrame::deepestCells + 0.5F - levels / CloudFrame::levelsPerCell) / 3)
        .max(0)
        .min(1);
}

/// A sun on the horizon would cross the whole grid between two layers.
Vec3 raised(const Vec3& toSun) {
    return Vec3(toSun.x(), toSun.y(), std::max(toSun.z(), 0.2)).normalized();
}

} // namespace

Eigen::Affine3d LitCloud::shadowFromGrid(const Vec3& toSun) {
    constexpr double widthCells = 120;
    return Eigen::Translation3d(0.5, 0.5, 0) * Eigen::Scaling(1 / widthCells) *
           Eigen::Quaterniond::FromTwoVectors(raised(toSun), Vec3::UnitZ()) *
           Eigen::Translation3d(-Vec3(side, side, CloudFlow::layers) / 2);
}

// Light comes down through the layers, the sun's at a slant and the sky's spreading as it goes.
LitCloud::LitCloud(const CloudFrame& frame, const Vec3& toSun) : voxels(voxelCount) {
    constexpr int layerSize = side * side;
    const QByteArray distances = frame.distances();
    const QByteArray heats = frame.heats();
    const Vec3 sun = raised(toSun);
    const Eigen::Affine3f toShadow =
        (Eigen::Scaling(1.0 * shadowSide) * shadowFromGrid(toSun)).cast<float>();
    Grid<float> thickness(shadowSide, shadowSide);
    Slice sunLight = Slice::Ones();
    Slice skyLight = Slice::Ones();
    for (int z = CloudFlow::layers - 1; z >= 0; --z) {
        const int first = z * layerSize;
        const auto* levels = reinterpret_cast<const std::uint8_t*>(&distances.constData()[first]);
        const Slice filling = fillingOf(levels);
        const Slice direct = shifted(sunLight, sun.head<2>() / sun.z());
        const Slice diffuse = blurred(skyLight, 2);
        // A little gets through by scattering, which also keeps the numbers from becoming denormal.
        sunLight = mix<Slice>(direct, Slice::Constant(0.02F),
                              1 - 1 / (1 + filling * static_cast<float>(0.45 / sun.z())));
        skyLight = mix<Slice>(diffuse * (1 - 0.3F * filling), Slice::Ones(), 0.04F);
        const Eigen::Array<std::uint8_t, side, side> sunBytes =
            (direct * 255).cast<int>().cast<std::uint8_t>();
        const Eigen::Array<std::uint8_t, side, side> skyBytes =
            (diffuse * 255).cast<int>().cast<std::uint8_t>();
        for (int cell = 0; cell < layerSize; ++cell) {
            voxels[first + cell] = {
                levels[cell], sunBytes(cell), skyBytes(cell),
                heats.isEmpty() ? std::uint8_t{} : static_cast<std::uint8_t>(heats[first + cell])};
            if (filling(cell) == 0)
                continue;
            const Eigen::Vector3f place =
                Eigen::Array3i(cell % side, cell / side, z).cast<float>() + 0.5F;
            const Eigen::Vector3i texel =
                (toShadow * place).cast<int>().cwiseMax(2).cwiseMin(shadowSide - 3);
            thickness(texel.x(), texel.y()) += filling(cell);
            bounds.extend(place.cast<double>());
        }
    }
    shadow = makeGrid(shadowSide, shadowSide, [&](int x, int y) {
        return toByte(1 - std::exp(-0.03F * (thickness.bilinear(x - 0.5, y - 0.5) +
                                             thickness.bilinear(x + 0.5, y + 0.5) +
                                             thickness.bilinear(x - 0.5, y + 0.5) +
                                             thickness.bilinear(x + 0.5, y - 0.5))));
    });
}

} // namespace terrastage
