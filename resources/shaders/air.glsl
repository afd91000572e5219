#include "scene.glsl"

// The air's own colour on the horizon: brighter toward the sun, by forward scattering.
vec3 hazeLight(vec3 direction) {
    float facing = 0.5 + 0.5 * dot(direction, toGlow.xyz);
    facing *= facing;
    return horizonLight.rgb + glowLight.rgb * (facing * (0.25 + 0.75 * facing * facing));
}

// The depths of full fog that lie above two heights, as in Weather.cpp.
vec2 fogAbove(vec2 altitudes) {
    return fog.x - altitudes * inversesqrt(1.0 + altitudes * altitudes / (fog.x * fog.x));
}

const float hazeHeight = 4000.0;

// A shader that asks for each pixel says whether there is any.
#ifndef HAS_FOG
#define HAS_FOG 1
#endif

// How a triangle's haze is interpolated. Only fog changes within one.
#if HAS_FOG
#define VEILED smooth
#else
#define VEILED flat
#endif

// Water vapour thins faster than haze does.
const float vapourHeight = 2500.0;

// The optical depth of the gases on a way that holds as much of them as so many level metres.
float depthOfGases(float pathM) {
    return gases.z * pathM - log(mix(1.0, exp(-gases.y * pathM), gases.x));
}

// The mean extinction for each metre of the way to a place, in air that thins with height.
float extinctionToward(vec3 place) {
    float low = max(eyeAltitude + min(place.z, 0.0), 0.0);
    float high = max(eyeAltitude + max(place.z, 0.0), low + 0.25);
    float perMetre = hazePerMetre / ((1.0 + low / hazeHeight) * (1.0 + high / hazeHeight));
#if HAS_FOG
    vec2 above = fogAbove(vec2(low, high));
    perMetre += fog.y * max(above.x - above.y, 0.0) / (high - low);
#endif
#if IS_INFRARED
    float rangeM = length(place) + 1.0;
    float thinning = (1.0 + low / vapourHeight) * (1.0 + high / vapourHeight);
    perMetre += depthOfGases(rangeM / thinning) / rangeM;
#endif
    return perMetre;
}

// For a vertex: the haze's colour, and that extinction.
vec4 hazeToward(vec3 place) {
    return vec4(toDisplay(hazeLight(normalize(place))), extinctionToward(place));
}

// An intensifier's screen is green.
vec3 inLook(vec3 shown) {
#if LOOK == 1
    float grey = dot(shown, vec3(0.3, 0.59, 0.11));
    return vec3(0.75 * grey * grey, 1.2 * grey, 0.6 * grey * grey);
#else
    return shown;
#endif
}

// Nearly exp(-depth). Blue is scattered first, so hills turn blue before they fade.
vec3 keptThrough(float opticalDepth) {
#if IS_INFRARED
    return vec3(exp(-opticalDepth));
#else
    vec3 depth = opticalDepth * hazeTint.rgb;
    return 1.0 / (1.0 + depth * (1.0 + depth * (0.4 + 0.55 * depth)));
#endif
}

vec3 behindHaze(vec3 shown, vec4 haze, float distanceM) {
    return mix(haze.rgb, shown, keptThrough(haze.a * distanceM));
}

vec4 throughHaze(vec3 shown, vec4 haze, float distanceM) {
    return vec4(inLook(behindHaze(shown, haze, distanceM)), 1.0);
}
