#include "scene.glsl"

// Brightness, the normal's east and north parts, and a second, broader brightness.
uniform sampler2D grainMap;

// Detail that neither blurs nor visibly repeats at any distance: one texture at scales 8 apart,
// the finest fading in and the broadest out as the eye comes nearer. Centred on 0.
vec4 grainAt(vec2 place, float pixelM, float stretch) {
    const float finestTileM = 1.0;
    const float texels = 512.0;

    // A float's bits are close to its logarithm.
    float octaves = float(floatBitsToInt(pixelM * (texels / finestTileM))) / 8388608.0 - 127.0;
    float steps = clamp((octaves + 0.7) / 3.0, 0.0, 3.999);
    float whole = floor(steps);
    float far = steps - whole;
    vec2 uv = place * intBitsToFloat((127 - 3 * int(whole)) << 23) / finestTileM;
    float mip = octaves - 3.0 * whole + stretch;

    vec4 middle = textureLod(grainMap, uv / 8.0, mip - 3.0) - 0.5;
    vec4 fine = textureLod(grainMap, uv, mip) - 0.5;
#if QUALITY == 0
    return 1.5 * mix(fine, middle, far);
#else
    vec4 broad = textureLod(grainMap, uv / 64.0, mip - 6.0) - 0.5;
    return middle + mix(fine, broad, far);
#endif
}
