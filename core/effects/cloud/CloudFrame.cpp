#include "core/effects/cloud/CloudFrame.h"

#include "core/basics/Maths.h"

namespace terrastage {

namespace {

using Bytes = Volume<std::uint8_t>;

const Cells gridSize{CloudFlow::side, CloudFlow::side, CloudFlow::layers};

/// Near the surface, the root of the soot over its slope is a good distance. Elsewhere the byte is
/// 255.
Bytes nearDistances(const Volume<AirCell>& air) {
    constexpr float surface = 0.3F;
    constexpr float reach = CloudFrame::deepestCells;
    Volume<float> roots(air.size(), 0);
    forInteriorAtOnce(air, [&](int, int, int, int cell) {
        roots[cell] = std::sqrt(std::max(0.0F, air[cell].soot));
    });
    Bytes distances(gridSize, 255);
    forInteriorAtOnce(air, [&](int x, int y, int z, int cell) {
        if (roots[cell] < 0.005F)
            return;
        const Eigen::Vector3f slope(roots[cell + 1] - roots[cell - 1],
                                    roots[cell + air.rowStep()] - roots[cell - air.rowStep()],
                                    roots[cell + air.layerStep()] -
                                        roots[z == 1 ? cell : cell - air.layerStep()]);
        // The cloud is rounded off before the grid's walls could cut it.
        const auto toWall = static_cast<float>(
            std::min({x, y, gridSize.x() + 1 - x, gridSize.y() + 1 - y, gridSize.z() + 1 - z}));
        const float distance =
            std::max((surface - roots[cell]) / std::clamp(slope.norm() / 2, 0.07F, 0.1F),
                     reach + 0.5F - toWall);
        if (distance < reach)
            distances(x - 1, y - 1, z - 1) =
                toByte((distance + reach) * CloudFrame::levelsPerCell / 255);
    });
    return distances;
}

/// Fills in the far distances, by which a ray skips empty air. A walk along the axes is at
/// most 1.73 times too long.
void spreadDistances(Bytes& distances) {
    constexpr int perStep = 9;
    constexpr auto farFrom =
        static_cast<int>(2 * CloudFrame::deepestCells * CloudFrame::levelsPerCell);
    const auto relax = [&](int cell, int from) {
        distances[cell] = static_cast<std::uint8_t>(std::min<int>(
            distances[cell], std::max<int>(distances[from], farFrom - perStep) + perStep));
    };
    const int count = gridSize.prod();
    for (const auto& [step, period] : {std::pair(1, distances.rowStep()),
                                       {distances.rowStep(), distances.layerStep()},
                                       {distances.layerStep(), count}}) {
        for (int first = 0; first < count; first += period) {
            for (int cell = first + step; cell < first + period; ++cell)
                relax(cell, cell - step);
            for (int cell = first + period - step - 1; cell >= first; --cell)
                relax(cell, cell + step);
        }
    }
}

Bytes heatsOf(const Volume<AirCell>& air) {
    float hottest = 0;
    for (const AirCell& cell : air.values())
        hottest = std::max(hottest, cell.motion[3]);
    Bytes heats(gridSize, 0);
    forInteriorAtOnce(air, [&](int x, int y, int z, int cell) {
        // The skin of the cloud is thin, but as hot as the gas that its soot came with.
        heats(x - 1, y - 1, z - 1) =
            toByte(air[cell].motion[3] / hottest / (std::min(air[cell].soot, 0.6F) + 0.01F) * 0.6F);
    });
    return heats;
}

QByteArray compressed(const Bytes& bytes) {
    return qCompress(bytes.values().data(), std::ssize(bytes.values()), 1);
}

} // namespace

CloudFrame::CloudFrame(const CloudFlow& flow)
    : ageS(flow.ageS()), cellM(flow.cellM()), extent(flow.extent()) {
    Bytes field = nearDistances(flow.fluid().air());
    spreadDistances(field);
    m_distances = compressed(field);
    if (ageS < glowsUntilS)
        m_heats = compressed(heatsOf(flow.fluid().air()));
}

} // namespace terrastage
