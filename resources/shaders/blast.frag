#include "effects.glsl"

// What a burst casts on whatever the eye sees, so that all of it follows the ground.
uniform sampler2D shadowMap;
uniform mat4 shadowFromEye;
uniform float shadowDepth;
uniform vec3 fireball;
uniform float fireballM;
uniform float glow;
uniform sampler2D ringMap; // see shockRingTexels
uniform sampler2D weatherMap;
uniform vec3 centre;
uniform vec3 shock; // its radius, its strength, and how far through its life it is
uniform vec3 dust;
uniform float seconds;

in vec3 ray;
out vec4 colour;

vec4 over(vec4 above, vec4 below) {
    return above + below * (1.0 - above.a);
}

vec3 sunlit(vec3 albedo) {
    return toDisplay(albedo * (skyLight.rgb + 0.7 * sunLight.rgb));
}

// Two rings: a bright front, which gives way with age to a wake of dust or of ruffled water.
vec4 ringsAt(vec3 place) {
    vec3 outward = place - centre;
    float wet = step(place.z + dropAt(place.xy), effectsFloor + 0.3 + 1e-4 * length(place));
    vec2 swell = texture(weatherMap, outward.xy / (5.0 * fireballM) + seconds / 60.0).rg - 0.5;
    float radius = length(outward) / shock.x + 0.06 * wet * swell.x;
    float turn = atan(outward.y, outward.x) / 6.2832 + 0.5;
    vec4 rings = textureLod(ringMap, vec2(turn, radius / 1.1), 0.0);
    vec2 ring = mix(rings.rg, rings.ba, wet) * shock.y * (1.0 + 0.8 * swell.y);
    float front = ring.x * mix(1.0 - 0.6 * shock.z, 1.0, wet);
    float wake = ring.y * mix(0.35 + 0.45 * shock.z, 0.7, wet);
    vec3 stirred = mix(dust * 1.3, vec3(0.5, 0.6, 0.66), wet);
    return over(vec4(sunlit(vec3(0.85)), 1.0) * clamp(0.85 * front, 0.0, 1.0),
                vec4(sunlit(stirred), 1.0) * clamp(wake, 0.0, 1.0));
}

// The front itself, as a sphere of mist that shows most where the eye grazes it.
vec4 sphereBefore(float aheadM) {
    float nearestM = dot(centre, ray) / dot(ray, ray);
    float offCentre = length(ray * nearestM - centre) / shock.x;
    float entryM = nearestM - shock.x * sqrt(max(1.0 - offCentre * offCentre, 0.0) / dot(ray, ray));
    float limb = 0.1 + 0.9 * smoothstep(0.6, 1.0, offCentre);
    limb *= (1.0 - smoothstep(0.96, 1.0, offCentre)) * (1.0 - smoothstep(0.05, 0.45, shock.z));
    float isSeen = step(aheadRange.x, entryM) * step(entryM, min(aheadM, aheadRange.y));
    return vec4(sunlit(vec3(0.9)), 1.0) * 0.4 * limb * isSeen;
}

void main() {
    float aheadM = 1.0 / (texelFetch(nearnessMap, ivec2(gl_FragCoord.xy), 0).r + 1e-8);
    vec3 place = ray * aheadM;
    float clear = keptThrough(extinctionToward(place) * length(place)).g;

    vec3 inShadow = (shadowFromEye * vec4(place, 1.0)).xyz;
    colour = vec4(0.0, 0.005, 0.03, 1.0) * shadowDepth * textureLod(shadowMap, inShadow.xy, 0.0).r;
#if HAS_SHOCK
    colour = over(ringsAt(place), colour);
#endif
    vec3 toFire = (fireball - place) / fireballM;
    float fireLight = glow * glow * max(1.2 / (4.0 + dot(toFire, toFire)) - 0.002, 0.0);
    fireLight *= 0.8 / (1.0 + fireLight) * step(0.3, glow);
    colour += vec4(fireShown(0.9 + 0.2 * glow), 0.3) * fireLight;
    colour *= clear * step(aheadRange.x, aheadM) * step(aheadM, 0.999 * aheadRange.y);
#if HAS_SHOCK
    colour = over(sphereBefore(aheadM), colour);
#endif
}
