#include "editor/views/GroundAids.h"

#include "core/mesh/Navigation.h"
#include "viewport/charts/RoundStep.h"

namespace terrastage {

GroundAids::GroundAids(const Overlays& overlays, const View& view, GroundReader& ground)
    : aids{overlays.wireframe, overlays.creases} {
    const Vec3 focus = anchorUnder(view, Vec2(view.width / 2.0, 0.6 * view.height), ground);
    const double distanceM = (focus - view.camera.eye).norm();
    aids.contourM = overlays.contours ? roundStep(distanceM / 300) : 0;
    aids.gridM = overlays.grid ? std::pow(10, std::ceil(std::log10(distanceM / 30))) : 0;
    area = boxAround(focus.head<2>(), 2 * distanceM);
}

} // namespace terrastage
