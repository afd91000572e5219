#include "effects.glsl"

// Marches through a LitCloud. Billows move its surface in and out, finer than the flow's cells.
uniform sampler3D voxels;
uniform sampler3D billows;
uniform mat4 gridFromEye;
uniform vec3 boxLow;
uniform vec3 boxHigh;
uniform vec3 toSunInGrid;
uniform float capFloor;
uniform float roll;
uniform float billowCells;
uniform float opacity;
uniform float glow;
uniform float warmingK;
uniform vec3 capColour;
uniform vec3 stemColour;

in vec3 ray;
out vec4 colour;

const vec3 gridSize = vec3(64.0, 64.0, 96.0);

float distanceIn(vec4 voxel) {
    return voxel.r * (255.0 / 16.0) - 3.0;
}

// They rise in the stem, and roll down the outside of the cap.
vec4 billowAt(vec3 place, float period) {
    vec2 offAxis = place.xy - 0.5 * gridSize.xy;
    float rise = place.z < capFloor + 6.0 && dot(offAxis, offAxis) < 130.0 ? -1.0 : 0.5;
    return textureLod(billows, (place + vec3(0.0, 0.0, rise * roll)) / period, 0.0);
}

void main() {
    vec3 eye = gridFromEye[3].xyz;
    vec3 direction = mat3(gridFromEye) * ray;
    float cellsPerMetre = length(direction);
    direction /= cellsPerMetre;
    vec3 toLow = (boxLow - eye) / direction;
    vec3 toHigh = (boxHigh - eye) / direction;
    vec3 entries = min(toLow, toHigh);
    vec3 exits = max(toLow, toHigh);
    float solidM = 1.0 / (texelFetch(nearnessMap, ivec2(gl_FragCoord.xy), 0).r + 1e-8);
    float along = max(max(entries.x, entries.y), max(entries.z, aheadRange.x * cellsPerMetre));
    float end = min(min(exits.x, exits.y), min(exits.z, min(solidM, aheadRange.y) * cellsPerMetre));

    float reach = 0.5 * billowCells + 0.6;
    float softness = 1.4 + 3.0 * (1.0 - opacity);
    float leastHeat = smoothstep(0.55, 1.25, glow); // a young fireball glows all over
    float clear = 1.0;
    vec4 light = vec4(0.0); // sun, sky, heat, and how far along
    for (int pass = 0; pass < 6 && along < end && clear > 0.03; ++pass) {
        // Empty air costs one read a step.
        float gap = 9.0;
        for (int skip = 0; skip < 40 && gap > reach + 0.4 && along < end; ++skip) {
            gap = distanceIn(textureLod(voxels, (eye + direction * along) / gridSize, 0.0));
            along += max(gap - reach, 0.0);
        }
        gap = 0.0;
        for (int near = 0; near < 48 && gap < reach + 1.2 && along < end && clear > 0.03; ++near) {
            vec3 place = eye + direction * along;
            vec4 voxel = textureLod(voxels, place / gridSize, 0.0);
            vec4 billow = billowAt(place, 33.0);
            gap = distanceIn(voxel);
            float outside = gap - billowCells * (billow.a - 0.5);
            float stride = min(max(0.7 * outside, 0.2 + 0.25 * softness), end - along);
            float depth = clamp(0.3 - outside / softness, 0.0, 1.0);
            float caught = clear * min(2.0 * stride * opacity, 1.0) * depth * depth;
            vec3 normal = billow.rgb - 0.5;
            float sun = voxel.g * clamp(0.62 + 2.1 * dot(normal, toSunInGrid), 0.06, 1.2);
            float sky = voxel.b * (0.3 + 0.9 * billow.a + 0.7 * normal.z) + 0.45 * billow.a;
            float heat = max(voxel.a, leastHeat) * (1.55 - 1.25 * billow.a);
            light += caught * vec4(sun, sky, heat, along);
            clear -= caught;
            along += stride;
        }
    }

    float cover = 1.0 - clear;
    light /= max(cover, 1e-4);
    // The finest billows are read once, where the ray stopped. They shade it, and fray its edge.
    vec4 fine = billowAt(eye + direction * light.w, 9.7);
    light.x *= 1.0 + 1.3 * dot(fine.rgb - 0.5, toSunInGrid);
    light.yz *= vec2(0.7, 1.2) + vec2(0.6, -0.4) * fine.a;
    cover = clamp(cover / 0.97 + 2.5 * (fine.a - 0.6) * cover * (1.0 - cover), 0.0, 1.0);
    light.xy = mix(vec2(0.55, 0.8), light.xy, opacity); // light gets through a thin cloud
#if IS_INFRARED
    float excess = excessOf(warmingK * (1.6 - light.y) + warmingOfGlow(glow * light.z));
    vec3 shown = hazed(vec3(excess), ray * (light.w / cellsPerMetre + 1e-3));
#else
    float height = eye.z + direction.z * light.w;
    vec3 albedo = mix(stemColour, capColour, smoothstep(0.2 * capFloor, capFloor + 8.0, height));
    vec3 sky = mix(skyLight.rgb, skyLight.ggg, 0.4) + 0.07 * sunLight.rgb;
    vec3 shown = toDisplay(albedo * (0.9 * light.x * sunLight.rgb + (0.05 + light.y) * sky));
    vec3 fire = fireShown(glow * light.z);
    shown = mix(hazed(shown, ray * (light.w / cellsPerMetre + 1e-3)), fire, fire.r);
#endif
    colour = vec4(shown, 1.0) * cover * opacity;
}
