#include "scene.glsl"

// The shading pages: see Page.h. For each level, a square of entries round the eye tells where in
// the atlas that ground's finest page is.
uniform sampler2D pageAtlas;
uniform sampler2D pageTable;
uniform vec2 eyePage;   // counted in the finest pages: whole ones,
uniform vec2 eyeInPage; // and the rest
uniform float finestPagesPerMetre;
uniform float levelsPerMetre; // finest texels in a pixel, a metre away
uniform int coarsestStep;
uniform int tableSide;

vec2 placeInAtlas(vec2 fromEye, float distanceM) {
    // A float's exponent is its logarithm. Dithering hides the step from one level to the next.
    float dither = ditherAt(gl_FragCoord.xy);
    int exponent = floatBitsToInt(distanceM * levelsPerMetre * (1.0 + 0.25 * dither)) >> 23;
    int level = clamp(exponent - 126, 0, coarsestStep);
    float scale = intBitsToFloat((127 - level) << 23);
    vec2 inPages = (fromEye * finestPagesPerMetre + eyeInPage) * scale + fract(eyePage * scale);
    ivec2 cell = clamp(ivec2(inPages + float(tableSide / 2)), 0, tableSide - 1);
    vec3 entry = texelFetch(pageTable, ivec2(cell.x, cell.y + level * tableSide), 0).xyz;
    return fromEye * entry.z + entry.xy;
}
