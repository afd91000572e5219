#pragma once

#include "core/mesh/MeshSettings.h"
#include "core/terrain/materials/Rasters.h"
#include "core/terrain/shading/Daylight.h"

#include <memory>

namespace terrastage {

enum class Quality {
    Low,    ///< Plainer grain, and no trees or clouds.
    Medium, ///< The whole look. The default with no graphics card.
    High,   ///< With smooth edges and smoother grain. The default with one.
};

enum class ShownEffects { All, NoCloud, None };

struct DrawSettings {
    MeshSettings mesh = {};
    std::optional<Quality> quality = {}; ///< By default, what suits the renderer.
    bool deepColour = false;             ///< Needed for 16-bit pictures.
    Look look = Look::Visible;
    ShownEffects effects = ShownEffects::All;
    double effort = 1;   ///< The share of the usual work that effects and live baking may take.
    bool shadows = true; ///< Of actors, props, trees and cloth.

    bool operator==(const DrawSettings&) const = default;
};

/// Red, green, blue and opacity, from 0 to 1.
using Ink = std::array<float, 4>;

struct Stroke {
    std::vector<Vec3> points;
    Ink ink{1, 1, 1, 1};
    float widthPx = 1.5;
};

/// What the editor draws over the picture. None of it reaches a file or the card.
struct Aids {
    bool wireframe = false;
    bool creases = false;
    double contourM = 0; ///< 0 for none.
    double gridM = 0;
    std::shared_ptr<const Raster<Texel>> tint = {}; ///< Laid on the ground, such as a heat map.
    std::vector<Stroke> strokes = {};
};

} // namespace terrastage
