#include "reversed.glsl"

uniform sampler2D weatherMap;

in vec4 shown;
in vec2 inNoise;
out vec4 colour;

void main() {
    float crumbs = texture(weatherMap, inNoise).a - 0.5;
    colour = vec4(shown.rgb * (1.0 + 1.1 * crumbs), shown.a);
    writeDepth();
}
