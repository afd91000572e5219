#include "air.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 outwardAndDepth; // the last is the share of the way down

out vec4 shown;

void main() {
    vec3 earth = mix(vec3(0.15, 0.115, 0.085), vec3(0.06, 0.055, 0.055), outwardAndDepth.z);
    float facing = max(dot(outwardAndDepth.xy, toSun.xy), 0.0);
    vec3 light = earth * (0.8 * skyLight.rgb + 0.6 * sunLight.rgb * facing);
    shown = throughHaze(toDisplay(light), hazeToward(position), length(position));
    gl_Position = clipFromEye * vec4(position, 1.0);
}
