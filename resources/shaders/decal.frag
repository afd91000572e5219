#include "reversed.glsl"

in vec3 inDecal;
in vec3 change;
in vec2 relief;
out vec4 colour; // half of what the ground is multiplied by

void main() {
    vec2 fade = 1.0 - smoothstep(0.45, 1.0, abs(inDecal.xy));
    if (fade.x * fade.y < 0.15) // leaves the pixel to the next mark
        discard;
    float tread = step(0.5, fract(4.0 * inDecal.z + 0.7 * abs(inDecal.x))) - 0.5;
    float walls = 2.0 * inDecal.x * abs(inDecal.x) * relief.x;
    colour = vec4(0.5 + 0.5 * fade.x * fade.y * (change + walls + tread * relief.y), 1.0);
    writeDepth();
}
