#include "air.glsl"
#include "reversed.glsl"

uniform sampler2DArray coats;

in vec3 shown;
VEILED in vec4 veilAndLayer;
in vec2 inTexture;
out vec4 colour;

#if HAS_OWN
uniform sampler2DArray ownTextures;
const float firstOwn = 32.0; // as in Model.h
#endif

void main() {
    vec3 texel = 2.0 * texture(coats, vec3(inTexture, veilAndLayer.a), grainBias - 0.4).rgb;
#if HAS_OWN
    vec4 own = texture(ownTextures, vec3(inTexture, veilAndLayer.a - firstOwn), grainBias);
    if (veilAndLayer.a > firstOwn - 0.5) {
        if (own.a < 0.5)
            discard;
        texel = own.rgb;
    }
#endif
#if IS_INFRARED
    texel = vec3(1.0);
#endif
    colour = vec4(inLook(veilAndLayer.rgb + shown * texel), 1.0);
    writeDepth();
}
