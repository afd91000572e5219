#include "air.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 own; // as a page's colour
out vec4 shown;
out vec2 inNoise;

void main() {
    shown = throughHaze(own, hazeToward(position), length(position));
    inNoise = position.xy + eyeInGrain + (position.z + eyeHeight) * vec2(0.7, -0.9);
    gl_Position = clipFromEye * vec4(position, 1.0);
}
