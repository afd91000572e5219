#include "air.glsl"

uniform sampler2D weatherMap;
uniform vec3 cloudShown;
uniform vec3 cloudShade;
uniform float cloudLevel; // the noise above which there is cloud
uniform float cloudSeconds;

vec2 onCeiling(vec3 direction) {
    return direction.xy / (abs(direction.z) + 0.16) * 0.075 + cloudSeconds * 2e-5;
}

// Clouds fade out before they are far enough to need the dearer, filtered read.
float cloudAt(vec2 place) {
    return textureLod(weatherMap, place, 0.0).b - cloudLevel;
}

// How much of the sky a cloud of this thickness hides.
float coverOf(float thickness, vec3 direction) {
    return clamp(7.0 * thickness, 0.0, 1.0) * clamp(9.0 * direction.z - 0.1, 0.0, 1.0);
}
