#include "air.glsl"

layout(location = 0) in vec3 position;
uniform vec3 originFromEye;

out vec4 surface; // the place, and the haze's density on the way there

void main() {
    vec3 place = position + originFromEye;
    surface = vec4(place, hazeDensity(max(place.z, seaHeight)));
    gl_Position = clipFromEye * vec4(place, 1.0);
}
