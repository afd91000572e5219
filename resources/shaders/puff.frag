#include "effects.glsl"
#include "reversed.glsl"

uniform sampler2D atlas;

in vec2 inAtlas;
flat in vec4 shade;
flat in vec4 lit;
flat in vec3 facing;
flat in vec3 own;
out vec4 colour;

void main() {
    vec4 texel = texture(atlas, inAtlas);
#if IS_CARTOON
    if (texel.a < 0.2)
        discard;
    colour = vec4(inLook(mix(shade.rgb, lit.rgb, texel.rgb)), 1.0) * texel.a;
    writeDepth();
#else
    // It fades where it meets the ground. A halo's rate of fading is negative, to mark it.
    float clearM = 1.0 / (texelFetch(nearnessMap, ivec2(gl_FragCoord.xy), 0).r + 1e-8) - lit.a;
    float opacity = shade.a * max(texel.a - own.y, 0.0) * (1.0 + own.y) *
                    clamp(clearM * abs(own.z), 0.0, 1.0);
#if IS_INFRARED
    float heart = 0.3 + texel.a * (1.45 - texel.b);
    float excess = excessOf(lit.r * heart + warmingOfGlow(own.x * heart));
    colour = vec4(shade.rgb * excess, 1.0) * opacity;
#else
    float sunned = clamp(facing.z + dot(texel.rg - 0.5, facing.xy), 0.0, 1.0);
    vec3 shown = mix(shade.rgb, lit.rgb, sunned) * (0.72 + 0.38 * texel.b);
    float cover = step(0.0, own.z);
    vec3 fire = fireShown(own.x * mix(1.0, 0.3 + texel.a * (1.45 - texel.b), cover));
    colour = vec4(max(shown * cover, fire), cover) * opacity;
#endif
#endif
}
