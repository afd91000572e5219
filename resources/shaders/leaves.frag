#include "air.glsl"
#include "reversed.glsl"

uniform sampler2DArray pictures; // see foliagePicture

// See leaflight.glsl.
in vec3 shade;
in vec4 litAndFacing;
VEILED in vec3 veil;
flat in vec4 sunAndShares;
in vec4 inPictures;
out vec4 colour;

void main() {
    vec4 texel = texture(pictures, inPictures.xyz, 0.5 * grainBias);
#if HAS_TOP
    vec4 top = texture(pictures, inPictures.xyz + vec3(0.0, 0.0, 1.0), 0.5 * grainBias);
    texel = mix(texel, top, inPictures.w);
#endif
    // A mesh and its impostor share the pixels while one takes over from the other.
    float dither = ditherAt(gl_FragCoord.xy);
    if (texel.a < (HAS_SAMPLES == 1 ? 0.2 : 0.42) ||
        dither < sunAndShares.z || dither >= sunAndShares.w)
        discard;
    float sunned = clamp(litAndFacing.a + dot(texel.gb - 0.5, sunAndShares.xy), 0.0, 1.0);
    colour = vec4(inLook(veil + texel.r * mix(shade, litAndFacing.rgb, sunned)),
                  HAS_SAMPLES == 1 ? 2.5 * texel.a - 0.5 : 1.0);
    writeDepth();
}
