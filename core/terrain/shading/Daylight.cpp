#include "core/terrain/shading/Daylight.h"

namespace terrastage {

Daylight::Daylight(const Vec3& direction, Look seenBy) : look(seenBy), toSun(direction) {
    using Colour = Eigen::Array3f;
    if (look != Look::Visible) {
        const bool isNight = look == Look::Night;
        if (isNight && direction.z() < 0.1)
            toSun = Vec3(-0.5, -0.6, 0.6).normalized();
        sun.setConstant(isNight ? 1.5F : 0);
        sky.setConstant(0.15F);
        horizon.setConstant(isNight ? 0.3F : 0.11F);
        zenith.setConstant(isNight ? 0.025F : 0.002F);
        return;
    }
    const auto height = static_cast<float>(direction.z());
    const float airMass = 1 / (std::max(height, 0.0F) + 0.045F);
    const float day = smoothstep(-0.2F, 0.3F, height);
    const float glow = smoothstep(0.3F, 0.0F, height) * smoothstep(-0.2F, 0.0F, height);
    const Colour night(0.012F, 0.018F, 0.04F);
    sun = 1.75F * (-airMass * Colour(0.035F, 0.075F, 0.17F)).exp() *
          smoothstep(-0.03F, 0.04F, height);
    sky = mix<Colour>(4 * night, {0.25F, 0.32F, 0.45F}, day);
    zenith = mix<Colour>(night / 3, {0.1F, 0.25F, 0.62F}, day);
    horizon = mix<Colour>(night, {0.52F, 0.64F, 0.8F}, day) + glow * Colour(0.3F, 0.09F, -0.06F);
}

} // namespace terrastage
