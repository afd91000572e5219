#include "scene.glsl"

// The shading pages: see Page.h. For each level, a square of entries round the eye tells where in
// the atlas that ground's finest page is.
uniform sampler2D pageTable;
uniform sampler2D formAtlas;
uniform sampler2D coverAtlas;
uniform vec2 eyeInTable[32];
uniform float perFinestTexel;
uniform float leastTexelPerMetre;
uniform int coarsestStep;
uniform int tableSide;

vec2 atlasPlace(vec2 fromEye, float distanceM) {
    float wantedTexelM = distanceM * max(radiansPerPixel, leastTexelPerMetre);
    // Dithering hides the step from one level to the next.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840)));
    int exponent = floatBitsToInt(wantedTexelM * perFinestTexel * (1.0 + 0.3 * dither)) >> 23;
    int level = clamp(exponent - 126, 0, coarsestStep);
    float perPage = intBitsToFloat((120 - level) << 23) * perFinestTexel;
    ivec2 cell = clamp(ivec2(fromEye * perPage + eyeInTable[level]), 0, tableSide - 1);
    vec4 entry = texelFetch(pageTable, ivec2(cell.x, cell.y + level * tableSide), 0);
    return fromEye * entry.z + entry.xy;
}
