#include "air.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 outwardAndDepth;

out vec4 surface;
out vec3 wall;

void main() {
    surface = vec4(position, hazeDensity(position.z));
    wall = outwardAndDepth;
    gl_Position = clipFromEye * vec4(position, 1.0);
}
