#include "grain.glsl"
#include "water.glsl"

in vec3 ray;
flat in float seaHaze;
out vec4 colour;

vec3 withClouds(vec3 sky, vec3 direction) {
    vec2 onCeiling = direction.xy / (max(direction.z, 0.0) + 0.09);
    float cloud = textureLod(grainMap, onCeiling * vec2(0.035, 0.06) + seconds * 2e-5, 0.0).a;
    float cover = smoothstep(0.52, 0.85, cloud) * smoothstep(0.01, 0.2, direction.z);
    return mix(sky, 0.5 * skyLight.rgb + 0.36 * sunLight.rgb, 0.75 * cover);
}

void main() {
    vec3 direction = normalize(ray);
    vec3 seen = skyColour(direction);
#if QUALITY > 0
    seen = withClouds(seen, direction);
#endif
    float offSun = 1.0 - dot(direction, toSun.xyz);
    seen += sunLight.rgb * (smoothstep(7e-5, 4e-5, offSun) * 8.0 + 6e-4 / (offSun + 2e-3))
        * step(0.0, direction.z);

    float dip = max(-direction.z, 1e-5);
#if HAS_SEA
    float distanceM = -seaHeight / dip;
    float stretch = clamp(0.16 / (dip + 0.05) - 0.3, 0.0, 2.2);
    vec4 grain = grainAt(direction.xy * distanceM + eyeInGrain, distanceM * radiansPerPixel, stretch);
    vec3 sea = waterLight(seaColour.rgb, direction, grain.gb, 1.0);
    seen = direction.z < 0.0 ? throughHaze(sea, direction, distanceM * seaHaze) : seen;
#else
    // Past the terrain's edge there is only haze, which darkens downward.
    seen *= 1.0 - 0.9 * dip / (dip + 0.3);
#endif
    colour = toDisplay(seen);
}
