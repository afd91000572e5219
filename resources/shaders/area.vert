#include "scene.glsl"

// A rectangle of the picture, with no vertex buffer.
uniform vec4 area;

out vec3 ray; // a metre ahead of the eye

void main() {
    vec2 corner = mix(area.xy, area.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    ray = rayAhead.xyz + corner.x * rayRight.xyz + corner.y * rayUp.xyz;
    gl_Position = vec4(corner, 0.0, 1.0);
}
