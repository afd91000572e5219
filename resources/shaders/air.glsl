#include "scene.glsl"

// Brighter toward the sun, by forward scattering.
vec3 hazeLight(vec3 direction) {
    float facing = 0.5 + 0.5 * dot(direction, toSun.xyz);
    facing *= facing;
    return horizonLight.rgb + sunLight.rgb * (0.08 * facing * facing);
}

// For a vertex: the haze's colour, and its mean density on the way there in air that thins with
// height.
vec4 hazeToward(vec3 place) {
    const float scaleHeight = 2600.0;
    float low = max(eyeAltitude + min(place.z, 0.0), 0.0) / scaleHeight;
    float span = abs(place.z) / scaleHeight + 1e-2;
    return vec4(toDisplay(hazeLight(normalize(place))),
                hazePerMetre * exp(-low) * (1.0 - exp(-span)) / span);
}

#ifndef LOOK
#define LOOK 0
#endif

// LOOK numbers the looks of Daylight.h. An intensifier's screen is green.
vec3 inLook(vec3 shown) {
#if LOOK == 0
    return shown;
#else
    float grey = dot(shown, vec3(0.3, 0.59, 0.11));
    return LOOK == 1 ? vec3(0.75 * grey * grey, 1.2 * grey, 0.6 * grey * grey) : vec3(grey);
#endif
}

// Blue is scattered first, so hills turn blue before they fade.
vec3 behindHaze(vec3 shown, vec4 haze, float distanceM) {
    float depth = haze.a * distanceM;
    float clear = 1.0 / (1.0 + depth + 0.7 * depth * depth);
    vec3 kept = clear + clear * (1.0 - clear) * vec3(0.3, 0.08, -0.3);
    return mix(haze.rgb, shown, kept);
}

vec4 throughHaze(vec3 shown, vec4 haze, float distanceM) {
    return vec4(inLook(behindHaze(shown, haze, distanceM)), 1.0);
}
