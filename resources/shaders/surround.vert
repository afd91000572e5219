#include "air.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 own; // as a page's colour

out vec3 place;
out vec3 land;
out vec4 haze;

void main() {
    place = position;
    land = own;
    haze = hazeToward(vec3(place.xy, place.z + dropAt(place.xy)));
    gl_Position = clipFromEye * vec4(position, 1.0);
}
