#include "air.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 light;
out vec4 shown;

void main() {
    shown = throughHaze(toDisplay(light), hazeToward(position), length(position));
    gl_Position = clipFromEye * vec4(position, 1.0);
}
