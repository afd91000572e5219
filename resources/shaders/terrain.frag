#include "chart.glsl"
#include "grain.glsl"
#include "reversed.glsl"
#include "water.glsl"

#if IS_DEFERRED
uniform sampler2D depthMap;
in vec3 ray;
#else
in vec3 place;
in vec4 haze;
#endif
#if IS_CANOPY
in float shade;
in vec2 upWall;
#endif
out vec4 colour;

void main() {
#if IS_DEFERRED
    float depth = texelFetch(depthMap, ivec2(gl_FragCoord.xy), 0).r;
    vec3 place = ray * (nearM / max(depth, 1e-9));
    if (depth == 0.0)
        discard;
    vec4 air = hazeToward(vec3(place.xy, max(place.z + dropAt(place.xy), seaHeight)));
#else
    writeDepth();
    vec4 air = haze;
#if HAS_FOG // whose top may cross a triangle
    air.a = extinctionToward(vec3(place.xy, max(place.z + dropAt(place.xy), seaHeight)));
#endif
#endif
    float distanceM = length(place);
    float pixelM = distanceM * radiansPerPixel;
    vec2 inAtlas = placeInAtlas(place.xy, distanceM);
    vec4 page = texture(pageAtlas, inAtlas);
    vec2 inGrain = place.xy + eyeInGrain;
#if IS_CANOPY
    inGrain += upWall;
#endif
    vec4 broad = texture(grainMap, inGrain / 512.0, grainBias - 0.5);
#if IS_INFRARED
    // What shows as brighter and darker by day is warmer and cooler, the more so in the sun.
    float warmingK = warmingOf(page.rgb);
    page.rgb = vec3(1.0);
#endif
    vec3 shown = landShown(page, broad, pixelM);
#if NEARNESS > 0
    shown *= nearDetail(inAtlas, place, broad, pixelM);
#endif
#if IS_INFRARED
    page.rgb = vec3(excessOf(warmingK));
#if IS_CANOPY
    warmingK = min(warmingK, 5.0) * shade;
#endif
    shown = vec3(excessOf(warmingK + (shown.g - 1.0) * (1.4 + 0.45 * min(abs(warmingK), 25.0))));
#elif IS_CANOPY
    // A road or a stream that it spans is a gap in the shade.
    shown = mix(shown.ggg * vec3(0.42, 0.52, 0.34), shown, clamp(4.0 * page.a - 2.5, 0.0, 1.0));
    shown *= shade;
#endif

#if HAS_WATER
    // The mesh is the sea's bed; what shows is the surface above it.
    vec3 direction = place / distanceM;
    distanceM *= seaHeight < 0.0 ? min((seaHeight - dropAt(place.xy)) / min(place.z, -1e-3), 1.0)
                                 : 1.0;
    vec2 ripple = ripplesAt(direction.xy * distanceM + eyeInGrain);
    float wetness = 1.0 - 4.0 * page.a + 0.06 * (broad.r - 0.5);
    // Only the sea has surf, and other water is calmer.
    float isSea = step(place.z + dropAt(place.xy), seaHeight + 1.0);
    float foam = clamp(12.0 * (0.545 - wetness + 0.1 * ripple.x), 0.0, 0.7) * isSea;
    vec3 water = waterShown(page.rgb, air.rgb, direction, ripple * (0.35 + 0.65 * isSea));
    water = mix(water, air.rgb * 1.1, foam);
    shown = mix(shown, water, clamp(60.0 * (wetness - 0.5), 0.0, 1.0));
#endif

    colour = throughHaze(shown, air, distanceM);
#if HAS_WATER
    colour.a = wetness > 0.5 ? waterAlpha : 1.0;
#endif
#if HAS_CHART
    colour.rgb = withChart(colour.rgb, place);
#endif
}
