#include "air.glsl"

in vec4 surface;
in vec3 wall; // the outward normal, and the share of the way down
out vec4 colour;

void main() {
    vec3 earth = mix(vec3(0.13, 0.1, 0.075), vec3(0.06, 0.055, 0.055), wall.z);
    vec3 light = 0.7 * skyLight.rgb + 0.6 * sunLight.rgb * max(dot(wall.xy, toSun.xy), 0.0);
    float distanceM = length(surface.xyz);
    colour = toDisplay(throughHaze(earth * light, surface.xyz / distanceM, distanceM * surface.w));
}
