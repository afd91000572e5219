#include "leaflight.glsl"

// See ImpostorCorner.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 inPicture;
layout(location = 2) in vec3 albedo;
layout(location = 3) in vec3 sunTopAndMeshShares;

void main() {
    // The picture holds how the crown faces across the view. The rest faces the eye.
    float facing = 0.38 - 0.5 * dot(normalize(position), toSun.xyz);
    lightLeaves(position, albedo, sunTopAndMeshShares.x, facing);
    sunAndShares =
        vec4(1.9 * sunAcrossView() * vec2(sign(inPicture.z), 1.0), sunTopAndMeshShares.z, 1.0);
    inPictures = vec4(inPicture.xy, 2.0 * abs(inPicture.z) - 2.0, sunTopAndMeshShares.y);
}
