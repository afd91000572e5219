#include "core/mesh/Viewpoints.h"

namespace terrastage {
namespace {

constexpr int tourStations = 2000;

/// Combines each station of a closed path with its neighbours.
std::vector<double> spread(const std::vector<double>& values, int reach, const auto& combine) {
    std::vector<double> result = values;
    for (int station = 0; station < tourStations; ++station)
        for (int step = 1; step <= reach; ++step)
            for (const int other : {station + step, station + tourStations - step})
                result[station] = combine(result[station], values[other % tourStations]);
    return result;
}

} // namespace

Camera overviewCamera(const BaseFacts& base, double widthOverHeight, double fov) {
    const Box2 extent = base.lattice.extent();
    const Eigen::AlignedBox3d box(withHeight(extent.min(), base.lowestM),
                                  withHeight(extent.max(), mix(base.lowestM, base.highestM, 0.7F)));
    Camera camera{.yaw = 0, .pitch = -36, .fov = fov};
    const Eigen::Matrix3d axes = camera.axes();
    const double tangent = 0.96 * std::tan(radians(fov) / 2);

    // Back away until every corner is in; the near edge looms largest, so aim a little toward it.
    const Vec3 target = box.center() - Vec3(0, 0.12 * extent.sizes().y(), 0);
    double distanceM = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 local =
            axes * (box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(corner)) - target);
        distanceM = std::max(distanceM,
                             std::max(std::abs(local.x()) / widthOverHeight, std::abs(local.y())) /
                                     tangent -
                                 local.z());
    }
    camera.eye = target - camera.ahead() * distanceM;
    return camera;
}

Tour::Tour(const Ground& ground) : m_extent(ground.lattice().extent()) {
    constexpr int reach = 12;
    const double clearanceM = std::max(4 * ground.lattice().cellM, 20.0);
    GroundReader reader(ground);
    std::vector<double> floorM(tourStations);
    for (int station = 0; station < tourStations; ++station)
        floorM[station] = reader.heightM(placeAt(1.0 * station / tourStations)) + clearanceM;
    // The mean of the nearby maxima is smooth, and never under the floor.
    m_altitudesM = spread(spread(floorM, reach, [](double a, double b) { return std::max(a, b); }),
                          reach, std::plus());
    for (double& altitudeM : m_altitudesM)
        altitudeM /= 2 * reach + 1;
}

Vec2 Tour::placeAt(double share) const {
    const double angle = 2 * std::numbers::pi * share;
    const double reach = 0.3 + 0.05 * std::sin(3 * angle);
    return m_extent.center() +
           reach * m_extent.sizes().cwiseProduct(Vec2(std::cos(angle), std::sin(angle)));
}

Camera Tour::at(double share, double fov) const {
    const double station = share * tourStations;
    const auto before = static_cast<std::size_t>(station);
    const double altitudeM =
        mix(m_altitudesM[before % tourStations], m_altitudesM[(before + 1) % tourStations],
            station - std::floor(station));
    Camera camera = Camera::lookingAt(withHeight(placeAt(share), altitudeM),
                                      withHeight(placeAt(share + 0.05), altitudeM), fov);
    camera.pitch = -8;
    return camera;
}

} // namespace terrastage
