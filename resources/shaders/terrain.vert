#include "air.glsl"

layout(location = 0) in vec3 position;
uniform vec3 originFromEye;

out vec3 place;
out vec4 haze;

void main() {
    place = position + originFromEye;
#if !IS_DEFERRED
    haze = hazeToward(vec3(place.xy, max(place.z, seaHeight)));
#endif
    gl_Position = clipFromEye * vec4(place, 1.0);
}
