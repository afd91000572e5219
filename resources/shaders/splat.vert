#include "air.glsl"

// See Splat.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 light;
layout(location = 2) in vec3 coverNearerAndMask;

uniform float drawsMask;
out vec4 shown;

void main() {
    shown = throughHaze(toDisplay(light), hazeToward(position), length(position)) *
            coverNearerAndMask.x;
    bool isDrawn = coverNearerAndMask.z == drawsMask && coverNearerAndMask.x > 0.0;
    gl_Position = isDrawn ? clipFromEye * vec4(position * coverNearerAndMask.y, 1.0)
                          : vec4(2.0, 2.0, 2.0, 1.0);
}
