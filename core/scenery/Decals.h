#pragma once

#include "core/scenery/Posing.h"
#include "core/scenery/Ruts.h"

namespace terrastage {

/// Of a triangle that lies on the ground and darkens or lightens it, in the order of decal.vert's
/// attributes.
struct DecalCorner {
    Eigen::Vector3f place;   ///< From the eye.
    Eigen::Vector3f inDecal; ///< From -1 to 1 across it and along it, within which it fades; then
                             ///< the metres along a rut.
    Eigen::Array3f tint;     ///< That the ground is multiplied by.
    Eigen::Vector2f relief;  ///< How much lighter its right wall is, and how deep its tread.
};

/// The sky that a thing hides from the ground under it.
void addContactShadow(const SceneObject& thing, GroundReader& ground, const Vec3& eye,
                      std::vector<DecalCorner>& decals);

void addRuts(const RutRun& run, GroundReader& ground, const Vec3& eye, const Vec3& toSun,
             std::vector<DecalCorner>& decals);

} // namespace terrastage
