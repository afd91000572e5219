#include "air.glsl"

// See DecalCorner.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 decalPlace;
layout(location = 2) in vec3 tint;
layout(location = 3) in vec2 reliefs;

out vec3 inDecal;
out vec3 change;
out vec2 relief;

void main() {
    float distanceM = length(position);
    float pixelM = distanceM * radiansPerPixel;
    float kept = keptThrough(extinctionToward(position) * distanceM).g;
    kept *= kept; // a mark also multiplies the haze before it
    kept *= 1.0 - smoothstep(0.3, 0.7, pixelM);
    inDecal = decalPlace;
    change = (tint - 1.0) * kept;
    relief = reliefs * kept * vec2(1.0, 1.0 - smoothstep(0.015, 0.06, pixelM));
    // Toward the eye, by as much as the mesh may lie above the ground along this ray.
    float slack = min((0.03 + 1.2 * pixelM) / (abs(position.z) + 0.02 * distanceM), 0.3);
    gl_Position = clipFromEye * vec4(position * (1.0 - slack), 1.0);
}
