#include "chart.glsl"
#include "grain.glsl"
#include "pages.glsl"
#include "water.glsl"

// The sun's share past the hills, and the sky's.
uniform sampler2D lightMap;
uniform vec4 lightMapPlace;

// A tree's brightness, its normal's east and north parts, and the density at which it appears.
uniform sampler2D canopyMap;

in vec4 surface;
out vec4 colour;

struct Ground {
    vec3 albedo;
    vec2 tilt; // the normal's east and north parts
};

// Steep ground shows its rock.
void addRock(inout Ground ground, vec4 grain, float roughness) {
    float steepness = dot(ground.tilt, ground.tilt) + 0.22 * grain.a + 0.12 * grain.r;
    float rock = smoothstep(0.36, 0.47, steepness) * min(1.0, 0.4 + 3.0 * roughness);
    ground.albedo = mix(ground.albedo, vec3(0.2, 0.18, 0.16), rock);
    ground.tilt += grain.gb * (0.1 + 0.5 * min(roughness, 0.4) + 0.5 * rock);
}

// Open ground is never one colour: it is lighter and darker, and drier and greener.
void addGrain(inout Ground ground, vec4 grain, float roughness) {
    float strength = 0.25 + 1.9 * min(roughness, 0.4);
    ground.albedo *= 1.0 + strength * (0.75 * grain.r + grain.a * vec3(0.62, 0.3, 0.35));
}

void addTrees(inout Ground ground, vec2 place, float pixelM, float stretch, float density) {
    const float tileM = 256.0;
    float mip = float(floatBitsToInt(pixelM * (512.0 / tileM))) / 8388608.0 - 127.0 + stretch;
    vec4 tree = textureLod(canopyMap, place / tileM, mip);
    // From far off a pixel holds many trees, and shows their share.
    float blur = clamp(0.04 + 0.16 * mip, 0.04, 0.5);
    float share = clamp((density - tree.a) / (2.0 * blur) + 0.5, 0.0, 1.0) * min(1.0, 8.0 * density);
    vec3 leaves = mix(ground.albedo, vec3(0.035, 0.07, 0.026), 0.55) * (2.0 * tree.r);
    ground.albedo = mix(ground.albedo, leaves, share);
    ground.tilt += (tree.gb - 0.5) * share;
}

// Loose earth up to a half, and scorch above it.
void addBlast(inout Ground ground, vec4 grain, float blast) {
    float spoil = smoothstep(0.06, 0.42, blast * (1.0 + 2.4 * grain.r + 1.2 * grain.a));
    float scorch = smoothstep(0.48, 1.1, blast + 0.2 * grain.a);
    vec3 earth = mix(vec3(0.17, 0.115, 0.068), ground.albedo, 0.14) * (1.0 + 1.1 * grain.r);
    ground.albedo = mix(ground.albedo, mix(earth, vec3(0.03, 0.026, 0.023), 0.85 * scorch), spoil);
    ground.tilt += grain.gb * (0.6 * spoil);
}

vec3 landLight(Ground ground, vec2 light) {
    vec3 normal = vec3(ground.tilt, sqrt(max(1.0 - dot(ground.tilt, ground.tilt), 0.04)));
    float sun = max(dot(normal, toSun.xyz), 0.0) * light.x;
    float sky = (0.45 + 0.55 * normal.z) * light.y;
    return max(ground.albedo, 0.0) * (sunLight.rgb * sun + skyLight.rgb * sky);
}

void main() {
    vec3 place = surface.xyz;
    float perMetre = inversesqrt(dot(place, place));
    vec3 direction = place * perMetre;
    float distanceM = dot(place, direction);
    float pixelM = distanceM * radiansPerPixel;

    vec2 inAtlas = atlasPlace(place.xy, distanceM);
    vec4 form = textureLod(formAtlas, inAtlas, 0.0);
    vec4 cover = textureLod(coverAtlas, inAtlas, 0.0);
    vec2 light = textureLod(lightMap, place.xy * lightMapPlace.zw + lightMapPlace.xy, 0.0).rg;
    Ground ground = Ground(cover.rgb * cover.rgb, (form.xy - 128.0 / 255.0) * 2.0);

#if HAS_WATER
    // The mesh is the sea's bed; what shows is the surface above it.
    float toSurface = place.z < seaHeight && seaHeight < 0.0 ? seaHeight / place.z : 1.0;
    place *= toSurface;
    distanceM *= toSurface;
    pixelM *= toSurface;
#endif

    // Seen at a slant, a pixel covers a long strip: blur a little, so that it does not sparkle.
    float facing = abs(dot(direction, vec3(ground.tilt, 1.0)));
    float stretch = clamp(0.16 / (facing + 0.05) - 0.3, 0.0, 2.2);
    vec2 inGrain = place.xy + eyeInGrain;
    vec4 grain = grainAt(inGrain, pixelM, stretch);

    addRock(ground, grain, cover.a);
    addGrain(ground, grain, cover.a);
#if QUALITY > 0
    float density = clamp(3.0 * cover.a - 2.0 - 4.0 * form.z, 0.0, 1.0);
    addTrees(ground, inGrain, pixelM, stretch, density * (1.0 + 0.9 * grain.a));
#endif
#if HAS_BLAST
    addBlast(ground, grain, form.z);
#endif
    vec3 seen = landLight(ground, light);

#if HAS_WATER
    float wetness = form.w + 0.05 * grain.a;
    float foam = smoothstep(0.56, 0.5, wetness + 0.08 * grain.r);
    vec3 body = mix(cover.rgb * cover.rgb, vec3(0.6), 0.6 * foam);
    seen *= 1.0 - 0.35 * smoothstep(0.38, 0.5, wetness);
    seen = mix(seen, waterLight(body, direction, grain.gb, light.x), smoothstep(0.49, 0.51, wetness));
#endif

    colour = toDisplay(throughHaze(seen, direction, distanceM * surface.w));
#if HAS_CHART
    colour.rgb = withChart(colour.rgb, surface.xyz);
#endif
}
