#pragma once

#include "core/mesh/Mesh.h"

namespace terrastage {

/// A square sheet whose faces are all marked smooth.
Mesh sheetOf(int samples, double cellM, double roughnessM);

/// The vertices after one level of OpenSubdiv's Loop, with the given edges infinitely sharp.
std::vector<Eigen::Vector3f> refineWithOpenSubdiv(const Mesh& mesh,
                                                  const std::vector<Edge>& creases = {});

} // namespace terrastage
