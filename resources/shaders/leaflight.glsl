#include "air.glsl"

// What leaves.frag needs. A texel's brightness scales a blend of the first two, behind the veil.
out vec3 shade;
out vec4 litAndFacing;
VEILED out vec3 veil;
flat out vec4 sunAndShares; // the sun across the picture; then its least and most dither
out vec4 inPictures;        // then the layer, and the share of the next

// Leaves that the sun is behind glow a little.
void lightLeaves(vec3 place, vec3 albedo, float sunShare, float facing) {
#if LOOK == 1
    albedo = vec3(2.5 * albedo.g);
#elif IS_INFRARED // the sky's and the sun's light are then what leaves do to a leaf
    albedo = vec3(1.0 + 2.0 * albedo.g);
#endif
    vec4 haze = hazeToward(place);
    vec3 kept = keptThrough(haze.a * length(place));
    float behind = max(dot(normalize(place), toSun.xyz), 0.0);
    vec3 sun = sunLight.rgb * sunShare;
    vec3 sky = mix(skyLight.rgb, skyLight.ggg, 0.65); // much of it has come through other leaves
    shade = 2.0 * kept * toDisplay(albedo * (0.95 * sky + sun * (0.05 + 0.2 * behind * behind)));
    litAndFacing = vec4(2.0 * kept * toDisplay(albedo * (1.1 * sky + 0.85 * sun)), facing);
    veil = haze.rgb * (1.0 - kept);
    gl_Position = clipFromEye * vec4(place, 1.0);
}

vec2 sunAcrossView() {
    return vec2(dot(normalize(rayRight.xyz), toSun.xyz), dot(normalize(rayUp.xyz), toSun.xyz));
}
