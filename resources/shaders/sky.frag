#include "water.glsl"

uniform vec3 seaShown;
uniform vec3 sunDisc;
uniform float darkness;

in vec3 ray;
in vec4 haze;
out vec4 colour;

// At most one in each cell of a lattice round the eye.
float starsAt(vec3 direction) {
    vec3 cell = floor(direction * 90.0);
    vec3 random = fract(sin(cell.yzx * 12.9898 + cell.zxy * 78.233 + cell * 37.719) * 4375.85);
    vec3 star = normalize(cell + 0.25 + 0.5 * fract(random * 7.0 + random.yzx * 13.0));
    float pixels = length(star - direction) / max(radiansPerPixel, 4e-4);
    return clamp(1.1 - pixels, 0.0, 1.0) * pow(fract(dot(random, vec3(11.0, 5.0, 3.0))), 90.0);
}

// The moon's face is a ball that the sun lights.
vec3 discAt(vec3 direction) {
    const float radius = 0.0105;
    vec3 across = (direction - sunDisc) / radius;
    float inside = clamp((1.0 - length(across)) * radius / radiansPerPixel, 0.0, 1.0);
#if IS_INFRARED
    return vec3(30000.0 * inside);
#elif IS_DARK
    vec3 normal = across - sunDisc * sqrt(max(1.0 - dot(across, across), 0.0));
    return vec3(0.9, 0.88, 0.8) * inside * smoothstep(-0.1, 0.15, dot(normal, toGlow.xyz));
#else
    return glintShown * inside;
#endif
}

void main() {
    vec3 direction = normalize(ray);
#if IS_SEA
    float distanceM = 1.0 / nearnessOfLevel(direction, seaHeight);
    vec2 ripple = ripplesAt(direction.xy * distanceM + eyeInGrain);
    vec4 air = haze;
#if IS_INFRARED
    air.a = extinctionToward(vec3(direction.xy * distanceM, seaHeight));
#endif
    colour = throughHaze(waterShown(seaShown, haze.rgb, direction, ripple), air, distanceM);
    colour.a = waterAlpha;
#else
    vec3 bright = discAt(direction) * step(0.0, ray.z);
#if IS_DARK
    bright += 0.7 * darkness * starsAt(direction) * clamp(5.0 * direction.z, 0.0, 1.0);
#endif
    colour = vec4(haze.rgb + bright * haze.a, skyAlpha);
#if QUALITY > 0
    vec2 place = onCeiling(direction);
    float thickness = cloudAt(place);
    float lit = clamp(1.15 - 3.2 * thickness, 0.0, 1.0);
#if QUALITY > 1
    // Finer billows, and a lit side: toward the sun, or overhead.
    float billows = textureLod(weatherMap, place * 4.3, 0.0).a - 0.5;
    thickness += 0.2 * billows;
    float beyond = cloudAt(place + 0.007 * (0.8 * toSun.xy - direction.xy));
    lit = clamp(0.8 - 1.4 * thickness + 4.5 * (thickness - beyond), 0.0, 1.0);
#endif
    float cover = coverOf(thickness, direction) * haze.a;
    colour.rgb = mix(colour.rgb, mix(cloudShade, cloudShown, lit), cover);
#endif
    colour.rgb = inLook(colour.rgb);
#endif
}
