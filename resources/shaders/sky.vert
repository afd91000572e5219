#include "air.glsl"

uniform float farDepth;

out vec3 ray;
flat out float seaHaze;

// One triangle that covers the picture.
void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = rayAhead.xyz + corner.x * rayRight.xyz + corner.y * rayUp.xyz;
    seaHaze = hazeDensity(seaHeight);
    gl_Position = vec4(corner, farDepth, 1.0);
}
