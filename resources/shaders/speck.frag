#include "reversed.glsl"

flat in vec4 shown;
flat in float sizePx;
out vec4 colour;

// A lopsided lump, paler on top.
void main() {
    vec2 place = 2.0 * gl_PointCoord - 1.0;
    float outward = max(abs(place.x + 0.35 * place.y), abs(1.15 * place.y - 0.4 * place.x));
    float inside = clamp(1.0 + (0.62 - outward) * max(0.5 * sizePx - 1.0, 0.0), 0.0, 1.0);
    colour = shown * vec4(vec3(1.0 - 0.2 * place.y), 1.0) * inside;
    writeDepth();
}
