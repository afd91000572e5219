#include "effects.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 atlasPlace;
layout(location = 2) in vec3 sunInPicture;
layout(location = 3) in vec4 albedo;
layout(location = 4) in vec4 traits; // glow, wear, fading for each metre, the share of the sun

out vec2 inAtlas;
flat out vec4 shade; // with its opacity
flat out vec4 lit;   // with its distance ahead
flat out vec3 facing;
flat out vec3 own;

void main() {
    gl_Position = clipFromEye * vec4(position, 1.0);
    inAtlas = atlasPlace;
    vec3 sky = mix(skyLight.rgb, skyLight.ggg, 0.45) + 0.11 * sunLight.rgb;
#if IS_CARTOON
    shade = vec4(hazed(vec3(0.0), position), 1.0);
    lit = vec4(hazed(toDisplay(albedo.rgb * (sky + 0.75 * sunLight.rgb)), position), 0.0);
#elif IS_INFRARED // its albedo is then its warming
    shade = vec4(hazed(vec3(1.0), position), albedo.a);
    lit = vec4(albedo.rgb, gl_Position.w);
#else
    shade = vec4(hazed(toDisplay(albedo.rgb * 0.8 * sky), position), albedo.a);
    lit = vec4(hazed(toDisplay(albedo.rgb * (sky + 0.85 * traits.w * sunLight.rgb)), position),
               gl_Position.w);
#endif
    facing = vec3(1.1 * sunInPicture.xy, 0.55 + 0.3 * sunInPicture.z);
    own = traits.xyz;
}
