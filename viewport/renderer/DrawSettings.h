#pragma once

#include "core/mesh/MeshSettings.h"
#include "core/terrain/materials/Rasters.h"
#include "core/terrain/shading/Daylight.h"

#include <memory>

namespace terrastage {

enum class Quality {
    Low,    ///< Plainer ground, fewer trees and no clouds.
    Medium, ///< The default with no graphics card.
    High,   ///< With grass and stones, finer ground and trees, and smooth edges. The default with
            ///< one.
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
    bool splatsSmallActors = false; ///< As a sensor needs: see Splats.h.
    bool keepsTruth = false;        ///< For Renderer::readTruth.

    bool operator==(const DrawSettings&) const = default;
};

/// What one frame may do to save work, or to use spare time.
struct FrameOptions {
    /// While the camera is still, only what has changed is drawn. The pixels are the same.
    bool keepsLayers = false;
    /// With kept layers: where nothing has changed, adds an antialiasing sample at the best
    /// quality.
    bool refines = false;
    /// For live frames with a deadline: pages are baked beside them, and shown once they are ready.
    bool bakesAside = false;
    /// For a view that may run on for hours: once the light changes, its pages leave the cache.
    bool dropsEarlierLight = false;
    double scale = 1;        ///< Of the 3D picture's width.
    double effectsScale = 1; ///< Of the usual width of the layer for smoke and clouds.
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
    bool marksEdge = false; ///< Of the terrain's data.
    double contourM = 0;    ///< 0 for none.
    double gridM = 0;
    std::shared_ptr<const Raster<Texel>> tint = {}; ///< Laid on the ground, such as a heat map.
    std::vector<Stroke> strokes = {};
};

} // namespace terrastage
