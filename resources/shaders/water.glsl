#include "air.glsl"

vec3 waterLight(vec3 bodyColour, vec3 direction, vec2 ripple, float sunShare) {
    vec3 normal = vec3(0.3 * ripple, 1.0);
    normal *= 1.0 - 0.5 * dot(normal.xy, normal.xy);
    float facing = max(-dot(direction, normal), 0.0);
    vec3 mirrored = direction + 2.0 * facing * normal;

    float grazing = 1.0 - facing;
    float fresnel = 0.03 + 0.62 * grazing * grazing * grazing * grazing * grazing;
    float glint = max(0.0, 1.0 - 28.0 * (1.0 - dot(mirrored, toSun.xyz)));
    glint *= glint;
    vec3 body = bodyColour * (skyLight.rgb + sunLight.rgb * (toSun.z * sunShare));
    vec3 sky = mix(horizonColour.rgb, zenithColour.rgb, clamp(0.15 + 2.5 * mirrored.z, 0.0, 1.0));
    return mix(body, sky, fresnel) + sunLight.rgb * (glint * glint * sunShare * (0.25 + 2.0 * fresnel));
}
