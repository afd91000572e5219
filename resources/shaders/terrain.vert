#include "air.glsl"

layout(location = 0) in vec3 position;
uniform vec3 originFromEye;
uniform float dropToAdd; // 1 for a mesh that is kept as it lies on the map

out vec3 place;
out vec4 haze;

#if IS_CANOPY // see CanopyMesh
layout(location = 1) in vec2 inward;
layout(location = 2) in float wallShade;
out float shade;
out vec2 upWall; // lays the roof's pattern on a wall, where it would run in streaks
#endif

void main() {
    place = position + originFromEye;
    float drop = dropAt(place.xy);
    place.z -= dropToAdd * drop;
#if !IS_DEFERRED
    haze = hazeToward(vec3(place.xy, max(place.z + drop, seaHeight)));
#endif
    gl_Position = clipFromEye * vec4(place, 1.0);
#if IS_CANOPY
    place.xy += inward;
    shade = wallShade;
    upWall = inward * inversesqrt(dot(inward, inward) + 0.01) * (place.z + drop + eyeHeight);
#endif
}
