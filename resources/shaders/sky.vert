#include "air.glsl"

// The sky's colour changes slowly, so it is found at the corners of a grid over the picture.
layout(location = 0) in vec2 corner;

out vec3 ray;
out vec4 haze; // of the sky, or on the way to the sea

void main() {
    vec2 shifted = corner + jitter;
    ray = rayAhead.xyz + shifted.x * rayRight.xyz + shifted.y * rayUp.xyz;
    vec3 direction = normalize(ray);
#if IS_SEA
    haze = vec4(toDisplay(hazeLight(direction)), hazeToward(vec3(1.0, 0.0, seaHeight)).a);
#else
    // Past the terrain's edge there is only haze, which darkens downward.
    float rise = max(direction.z, 0.0);
    float dip = rise - direction.z;
    vec3 light = mix(hazeLight(direction), zenithLight.rgb, 1.3 * rise / (rise + 0.3));
    light += sunLight.rgb * (2e-3 / (1.006 - dot(direction, toSun.xyz)));
    haze = vec4(toDisplay(light * (1.0 - 0.9 * dip / (dip + 0.3))), 0.0);
#endif
    gl_Position = vec4(shifted, HAS_CLIP_CONTROL == 1 ? 0.0 : -1.0, 1.0);
}
