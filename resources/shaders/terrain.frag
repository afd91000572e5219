#include "chart.glsl"
#include "pages.glsl"
#include "reversed.glsl"
#include "water.glsl"

uniform sampler2D grainMap; // see Grain.h

#if IS_DEFERRED
uniform sampler2D depthMap;
in vec3 ray;
#else
in vec3 place;
in vec4 haze;
#endif
out vec4 colour;

// One texture at three scales. NEARNESS says how many can be seen
// from this height above the ground.
vec4 grainAt(vec2 at) {
    vec4 grain = texture(grainMap, at / 512.0, grainBias - 0.5);
#if NEARNESS > 0
    grain.rg += texture(grainMap, at / 32.0, grainBias - 1.1).rg - 0.5;
#endif
#if NEARNESS > 1 && QUALITY > 0
    grain.rg += texture(grainMap, at / 4.0, grainBias - 1.1).rg - 0.5;
#endif
    return grain;
}

// Lays over a page's texel the pattern that its code names.
vec3 landShown(vec4 page, vec4 grain, float distanceM) {
    float code = 4.0 * page.a;
    float grassy = clamp(code - 2.0 + 2.0 * (grain.r - 0.5) * step(2.1, code), 0.0, 1.0);
    float pattern = (mix(grain.g, grain.r, grassy) - 0.5) * clamp(code - 0.8, 0.2, 1.0);
    vec3 shown = page.rgb * (1.0 + pattern * mix(vec3(0.7), vec3(0.6, 0.48, 0.46), grassy));
#if QUALITY > 0
    // From far off a pixel holds many trees, and shows their share.
    float sharpness = max(1.3, 9.0 - 7.0 * distanceM * radiansPerPixel);
    float density = code - 3.0;
    float wooded = clamp(min((density - grain.a) * sharpness + 0.5, 5.0 * density), 0.0, 1.0);
    wooded *= clamp(distanceM / 160.0 - 0.25, 0.0, 1.0); // close by, the wood's floor shows
    shown = mix(shown, page.rgb * (vec3(0.9, 0.95, 0.75) * grain.b + 0.45), wooded);
#endif
    return shown;
}

void main() {
#if IS_DEFERRED
    float depth = texelFetch(depthMap, ivec2(gl_FragCoord.xy), 0).r;
    vec3 place = ray * (nearM / max(depth, 1e-9));
    if (depth == 0.0)
        discard;
    vec4 haze = hazeToward(vec3(place.xy, max(place.z + dropAt(place.xy), seaHeight)));
#else
    writeDepth();
#endif
    float distanceM = length(place);
    vec4 page = pageAt(place.xy, distanceM);
    vec4 grain = grainAt(place.xy + eyeInGrain);
    vec3 shown = landShown(page, grain, distanceM);

#if HAS_WATER
    // The mesh is the sea's bed; what shows is the surface above it.
    vec3 direction = place / distanceM;
    distanceM *= seaHeight < 0.0 ? min((seaHeight - dropAt(place.xy)) / min(place.z, -1e-3), 1.0)
                                 : 1.0;
    vec2 ripple = ripplesAt(direction.xy * distanceM + eyeInGrain);
    float wetness = 1.0 - 4.0 * page.a + 0.06 * (grain.r - 0.5);
    float foam = clamp(12.0 * (0.545 - wetness + 0.1 * ripple.x), 0.0, 0.7);
    vec3 water = mix(waterShown(page.rgb, haze.rgb, direction, ripple), haze.rgb * 1.1, foam);
    shown = mix(shown, water, clamp(60.0 * (wetness - 0.5), 0.0, 1.0));
#endif

    colour = throughHaze(shown, haze, distanceM);
#if HAS_WATER
    colour.a = wetness > 0.5 ? waterAlpha : 1.0;
#endif
#if HAS_CHART
    colour.rgb = withChart(colour.rgb, place);
#endif
}
