#include "air.glsl"

// Two vertices for each drop, with no buffer. The drops repeat in boxes that fall with the wind.
uniform vec3 shiftM;
uniform vec3 streakM;
out vec4 shown;

const float boxM = 32.0;

void main() {
    uvec3 bits = uvec3(gl_VertexID / 2 + 1) * uvec3(2654435761u, 2246822519u, 3266489917u);
    bits = (bits ^ (bits.yzx >> 15u)) * 668265263u;
    vec3 place = mod(vec3(bits >> 8u) / 16777216.0 * boxM + shiftM, boxM) - 0.5 * boxM;
    float distanceM = length(place);
    // A line is a pixel wide, and a drop less.
    float opacity = min(0.4, 0.0022 / (distanceM * radiansPerPixel)) *
                    (1.0 - smoothstep(0.35 * boxM, 0.5 * boxM, distanceM));
    shown = vec4(inLook(toDisplay(1.2 * horizonLight.rgb)), 1.0) * opacity;
    gl_Position = clipFromEye * vec4(place + streakM * float(gl_VertexID & 1), 1.0);
}
