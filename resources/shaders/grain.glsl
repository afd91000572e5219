#include "pages.glsl"

// The ground's tiling textures: see BroadGrain.h and Grain.h. NEARNESS says how many of the finer
// two can be seen.
uniform sampler2D grainMap;
uniform sampler2D grainAtlas;
uniform float atlasTexels;
uniform sampler2DArray middleGrains;
uniform sampler2DArray nearGrains;
uniform vec2 lightPerSlope;

const float rockLayer = 6.0;

// Lays over a page's texel the broad pattern that its code names.
vec3 landShown(vec4 page, vec4 broad, float pixelM) {
    float code = 4.0 * page.a;
    float grassy = clamp(code - 2.0 + 2.0 * (broad.r - 0.5) * step(2.1, code), 0.0, 1.0);
    float pattern = (mix(broad.g, broad.r, grassy) - 0.5) * clamp(code - 0.8, 0.2, 1.0);
    vec3 shown = page.rgb * (1.0 + pattern * mix(vec3(1.0), vec3(0.55, 0.4, 0.4), grassy));
#if QUALITY > 0
    // From far off a pixel holds many trees, and shows their share.
    float sharpness = max(1.3, 9.0 - 7.0 * pixelM);
    float density = code - 3.0;
    float wooded = clamp(min((density - broad.a) * sharpness + 0.5, 5.0 * density), 0.0, 1.0);
    shown = mix(shown, page.rgb * (vec3(1.1, 1.15, 0.9) * broad.b + 0.41), wooded);
#endif
    return shown;
}

// At the best quality, patches of a second copy hide the tiling.
vec4 readGrain(sampler2DArray grains, vec2 at, float layer, float choice) {
    vec4 texel = texture(grains, vec3(at, layer), grainBias - 1.0) - 0.5;
#if QUALITY > 1
    vec2 moved = vec2(0.625 * at.x + 0.31, at.y + 0.5);
    vec4 other = texture(grains, vec3(moved, layer), grainBias - 1.3) - 0.5;
    float share = clamp(0.5 + 9.0 * choice, 0.0, 1.0);
    texel = mix(texel, other, share) * (1.0 + 1.4 * share * (1.0 - share));
#endif
    return texel;
}

// What the colour is multiplied by, for the kind of ground that the page names. Each scale bends
// the next, and moves the borders between kinds.
vec3 nearDetail(vec2 inAtlas, vec3 place, vec4 broad, float pixelM) {
    vec2 bend = vec2(broad.r, broad.g) - 0.5;
    vec2 texel = inAtlas * atlasTexels + clamp(2.5 * bend, -0.49, 0.49);
    vec4 kind = texelFetch(grainAtlas, ivec2(texel), 0);
    float layer = 255.0 * kind.r;
    vec2 along = (255.0 * kind.gb - 128.0) / 8.0;
    vec2 at = place.xy + eyeInGrain;
    at = vec2(dot(at, along), at.y * along.x - at.x * along.y);
    at.y = abs(layer - rockLayer) < 0.5 ? 1.4 * (place.z + eyeHeight) : at.y; // beds lie level
#if QUALITY > 1 // a steep wall takes its grain from the side, or it would run in streaks
    vec3 facing = abs(normalize(cross(dFdx(place), dFdy(place))));
    vec2 level = place.xy + eyeInGrain;
    vec2 fromSide = vec2(facing.x > facing.y ? level.y : level.x, 1.2 * (place.z + eyeHeight));
    at = facing.z + 0.2 * bend.x < 0.68 ? fromSide : at;
#endif
    at += bend * vec2(0.45, 0.25);

    vec4 detail = readGrain(middleGrains, at / 16.0, layer, bend.x) *
                  clamp(2.5 - pixelM / 0.12, 0.0, 1.0);
#if NEARNESS > 1 && QUALITY > 0
    detail += readGrain(nearGrains, at / 2.0, layer, detail.r + detail.g) *
              clamp(2.5 - pixelM / 0.012, 0.0, 1.0);
#endif
    vec2 perSlope =
        vec2(dot(lightPerSlope, along), lightPerSlope.y * along.x - lightPerSlope.x * along.y);
    float relief = clamp(2.0 * dot(detail.ba, perSlope) * kind.a, -0.4, 0.28);
    return (1.0 + relief) * (1.0 + 1.3 * detail.r + detail.g * vec3(0.75, 0.1, 0.1));
}
