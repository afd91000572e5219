#include "scene.glsl"

// Brighter toward the sun, by forward scattering.
vec3 hazeColour(vec3 direction) {
    float facing = 0.5 + 0.5 * dot(direction, toSun.xyz);
    facing *= facing;
    return horizonColour.rgb + sunLight.rgb * (0.07 * facing * facing);
}

vec3 skyColour(vec3 direction) {
    float rise = max(direction.z, 0.0);
    return mix(hazeColour(direction), zenithColour.rgb, 1.2 * rise / (rise + 0.2));
}

// The mean density between the eye and a point, in air that thins with height.
float hazeDensity(float heightFromEye) {
    const float scaleHeight = 2600.0;
    float low = max(eyeAltitude + min(heightFromEye, 0.0), 0.0) / scaleHeight;
    float span = abs(heightFromEye) / scaleHeight + 1e-3;
    return hazePerMetre * exp(-low) * (1.0 - exp(-span)) / span;
}

// Blue is scattered first, so hills turn blue before they fade.
vec3 throughHaze(vec3 light, vec3 direction, float opticalDepth) {
    vec3 depth = opticalDepth * vec3(0.62, 0.85, 1.3);
    return mix(hazeColour(direction), light, 1.0 / (1.0 + depth + 0.6 * depth * depth));
}
