#include "air.glsl"

// The sky's colour changes slowly, so it is found at the corners of a grid over the picture.
layout(location = 0) in vec2 corner;

out vec3 ray;
out vec4 haze; // of the sky with how clear the way to it is, or on the way to the sea

void main() {
    vec2 shifted = corner + jitter;
    ray = rayAhead.xyz + shifted.x * rayRight.xyz + shifted.y * rayUp.xyz;
    vec3 direction = normalize(ray);
#if IS_SEA
    haze = vec4(toDisplay(hazeLight(direction)), extinctionToward(vec3(1.0, 0.0, seaHeight)));
#elif IS_INFRARED
    // The air emits what it absorbs, and is the colder the higher it is seen.
    float rise = max(direction.z, 0.0);
    float slant = 1.0 / (rise + 0.015);
    float altitude = max(eyeAltitude, 0.0);
    float veiled = slant * (0.5 * hazePerMetre * hazeHeight / (1.0 + altitude / hazeHeight) +
                            fog.y * fogAbove(vec2(altitude)).x);
    float kept =
        exp(-veiled - depthOfGases(slant * vapourHeight / (1.0 + altitude / vapourHeight)));
    float coolingK = (14.0 + 0.0065 * altitude) * smoothstep(0.0, 0.3, rise) * exp(-veiled);
    haze = vec4(vec3(mix(excessOf(-coolingK), -planck.w, kept)), exp(-veiled));
#else
    float rise = max(direction.z, 0.0);
    vec3 low = hazeLight(direction);
    vec3 light = mix(horizonLight.rgb, bandLight.rgb, 1.0 - exp(-11.0 * rise));
    light = mix(light, zenithLight.rgb, smoothstep(0.05, 0.75, rise));
    light += (low - horizonLight.rgb) * exp(-8.5 * rise);
    light += sunLight.rgb * (2e-3 / (1.008 - dot(direction, toSun.xyz)));

    // The colours above are those of a clear day. More haze, or fog, veils them.
    const float clearPerMetre = 4e-5;
    float altitude = max(eyeAltitude, 0.0);
    float column = max(hazePerMetre - clearPerMetre, 0.0) * 0.3 * hazeHeight /
                       (1.0 + altitude / hazeHeight) + fog.y * fogAbove(vec2(altitude)).x;
    float clear = exp(-column / (rise + 0.02));
    haze = vec4(toDisplay(mix(low, light, clear)), clear);
#endif
    gl_Position = vec4(shifted, HAS_CLIP_CONTROL == 1 ? 0.0 : -1.0, 1.0);
}
