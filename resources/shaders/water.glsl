#include "clouds.glsl"

uniform vec3 zenithShown;
uniform vec3 glintShown;
uniform float waveSeconds;

// Two trains of waves, which cross so that neither is seen to repeat.
vec2 ripplesAt(vec2 place) {
    vec2 inSwell = place / vec2(1024.0, 512.0) + waveSeconds / 400.0;
    vec2 swell = texture(weatherMap, inSwell).rg - 0.5;
#if QUALITY > 0 && NEARNESS > 0
    return 0.6 * swell + texture(weatherMap, place.yx / 64.0 - waveSeconds / 90.0).gr - 0.5;
#else
    return swell;
#endif
}

// The water's own colour, under the sky and the sun that it mirrors.
vec3 waterShown(vec3 body, vec3 horizon, vec3 direction, vec2 ripple) {
    vec2 tilt = 0.4 * ripple;
    float facing = clamp(-direction.z - dot(direction.xy, tilt), 0.0, 1.0);
    vec3 mirrored = direction + 2.0 * facing * vec3(tilt, 1.0 - dot(tilt, tilt));

    float grazing = (1.0 - facing) * (1.0 - facing);
    float fresnel = 0.06 + 0.66 * grazing * grazing;
    float glint = clamp(1.0 - 30.0 * (1.0 - dot(mirrored, toSun.xyz)), 0.0, 1.0);
    glint *= glint;
    vec3 sky = mix(horizon, zenithShown, clamp(0.3 + 2.5 * mirrored.z, 0.0, 1.0));
#if QUALITY > 1
    sky = mix(sky, cloudShown, 0.8 * coverOf(cloudAt(onCeiling(mirrored)), mirrored));
#endif
    sky = mix(sky, sky.ggg, 0.3);
    return mix(body, sky, fresnel) + glintShown * (glint * glint * (0.35 + fresnel));
}
