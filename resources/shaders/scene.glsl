// What every pass knows of the frame. Positions are metres from the eye: east, north, up.
// SceneBlock in Scene.h has the same layout.
layout(std140) uniform Scene {
    mat4 clipFromEye;
    vec4 toSun;
    vec4 sunLight;
    vec4 skyLight;
    vec4 horizonLight;
    vec4 bandLight;
    vec4 zenithLight;
    vec4 glowLight;
    vec4 toGlow;   // the sun, even when the moon gives the light
    vec4 hazeTint; // each colour's extinction, over green's
    vec4 fog;      // the scale of its height, and its extinction at the bottom
    vec4 planck;   // the air's temperature, two constants, and its radiance: see InfraredLight
    vec4 gases;    // the opaque share, its extinction, and the rest's: see InfraredAir
    vec4 rayAhead; // with the next two, the ray through a point of the picture
    vec4 rayRight;
    vec4 rayUp;
    vec2 eyeInGrain; // within the period that all textures share
    vec2 pictureSize;
    vec2 jitter; // of an antialiasing sample, in the picture's units from -1 to 1
    float radiansPerPixel;
    float seaHeight;
    float hazePerMetre;
    float eyeAltitude; // above the lowest ground
    float eyeHeight;
    float effectsFloor; // the sea, unless some effect stands on dry land below its level
    float grainBias;
    float ditherShift;
};

// LOOK numbers the looks of Daylight.h. In the infrared a colour is the excess of radiance over the
// air's, so the air itself is black.
#ifndef LOOK
#define LOOK 0
#endif
#define IS_INFRARED (LOOK >= 2)

float excessOf(float warmingK) {
    return planck.z / (exp(planck.y / (planck.x + warmingK)) - 1.0) - planck.w;
}

// Of a page's texel: see Sensing.h.
float warmingOf(vec3 texel) {
    return dot(texel, vec3(32.0, 200.0, -50.0)) - 16.0;
}

// How far the round Earth has fallen away there, as in Earth.h. Positions already have this.
float dropAt(vec2 place) {
    return DROP_PER_M2 * dot(place, place);
}

// One over the multiple of a ray at which it meets a level below the eye. Past that level's
// horizon, it stays as it is on the horizon.
float nearnessOfLevel(vec3 ray, float height) {
    float bend = -4.0 * height * dropAt(ray.xy);
    float dip = max(-ray.z, sqrt(bend));
    return (dip + sqrt(max(dip * dip - bend, 0.0))) / (-2.0 * height);
}

// From 0 to 1, evenly over any few pixels.
float ditherAt(vec2 pixel) {
    return fract(dot(pixel, vec2(0.754877, 0.569840)) + ditherShift);
}

// A picture's alpha says what moves with the weather there: see WeatherTiles.h.
const float skyAlpha = 0.97;
const float waterAlpha = 0.0;

// From linear light to what a screen shows, as in Daylight.h. It is dear on a software renderer,
// so fragment shaders work on colours that have been through it already.
vec3 toDisplay(vec3 light) {
#if IS_INFRARED
    return light;
#else
    return sqrt(light * inversesqrt(1.0 + 0.55 * light * light));
#endif
}
