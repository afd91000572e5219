#include "water.glsl"

uniform vec3 seaShown;
uniform vec3 cloudShown;
uniform vec3 sunDisc;
uniform float cloudSeconds;

in vec3 ray;
in vec4 haze;
out vec4 colour;

void main() {
    vec3 direction = normalize(ray);
#if IS_SEA
    float distanceM = 1.0 / nearnessOfLevel(direction, seaHeight);
    vec2 ripple = ripplesAt(direction.xy * distanceM + eyeInGrain);
    colour = throughHaze(waterShown(seaShown, haze.rgb, direction, ripple), haze, distanceM);
    colour.a = waterAlpha;
#else
    float sun = clamp(4e4 * (dot(direction, sunDisc) - 0.99993), 0.0, 1.0) * step(0.0, ray.z);
    colour = vec4(haze.rgb + sun * glintShown, skyAlpha);
#if QUALITY > 0
    vec2 onCeiling = direction.xy / (abs(direction.z) + 0.09) * vec2(0.035, 0.06);
    // Clouds fade out before they are far enough to need the dearer, filtered read.
    float cloud = textureLod(weatherMap, onCeiling + cloudSeconds * 2e-5, 0.0).b;
    float cover = clamp(3.0 * cloud - 1.55, 0.0, 0.8) * clamp(6.0 * direction.z - 0.05, 0.0, 1.0);
    colour.rgb = mix(colour.rgb, max(cloudShown, colour.rgb), cover);
#endif
    colour.rgb = inLook(colour.rgb);
#endif
}
