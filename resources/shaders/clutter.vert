#include "air.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 own; // as a page's colour
out vec4 shown;

void main() {
    shown = throughHaze(own, hazeToward(position), length(position));
    gl_Position = clipFromEye * vec4(position, 1.0);
}
