#include "reversed.glsl"

uniform sampler2D depthMap;
uniform vec2 pictureSize;

noperspective in float acrossPx;
flat in vec4 ink;
flat in vec2 style; // half the width in pixels, and the opacity where it is hidden

out vec4 colour;

void main() {
    // The farther of two rows, or ground seen edge on would hide a line that lies on it.
    vec2 place = gl_FragCoord.xy / pictureSize;
    float solid = min(textureLod(depthMap, place, 0.0).r,
                      textureLodOffset(depthMap, place, 0.0, ivec2(0, 1)).r);
    float covered = clamp(style.x + 0.5 - abs(acrossPx), 0.0, 1.0);
    colour = vec4(ink.rgb, ink.a * covered * (ownDepth() >= solid ? 1.0 : style.y));
}
