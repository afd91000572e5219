#include "depth.glsl"

in vec3 ray;
out float nearness;

void main() {
    nearness = nearnessAt(ivec2(gl_FragCoord.xy * pictureSize / layerSize), ray);
}
