#include "leaflight.glsl"

// See TreeCorner and TreeInstance.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 spread;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec3 inFoliage;
layout(location = 4) in vec3 albedo;
layout(location = 5) in vec4 footAndScale;
layout(location = 6) in vec4 headingAndLean;
layout(location = 7) in vec3 tint;
layout(location = 8) in vec3 sunCrowdingAndShare;

uniform float leafGrowth;

vec3 posed(vec3 own) {
    vec2 heading = headingAndLean.xy;
    vec3 turned = vec3(own.x * vec2(heading.y, -heading.x) + own.y * heading, own.z);
    float fall = length(headingAndLean.zw);
    vec2 away = headingAndLean.zw / max(fall, 1e-6);
    float ahead = dot(turned.xy, away);
    return vec3(turned.xy + away * (ahead * (cos(fall) - 1.0) + turned.z * sin(fall)),
                turned.z * cos(fall) - ahead * sin(fall));
}

void main() {
    vec3 across = spread.x * normalize(rayRight.xyz) + spread.y * normalize(rayUp.xyz);
    vec3 own = posed(position) + leafGrowth * across;
    // Its neighbours shade a tree's lower parts.
    float buried = sunCrowdingAndShare.y * (1.0 - smoothstep(2.0, 14.0, own.z));
    float facing = 0.38 + 0.8 * dot(posed(normal) + 0.16 * across, toSun.xyz);
    lightLeaves(footAndScale.xyz + footAndScale.w * own, albedo * tint * (1.0 - 0.5 * buried),
                sunCrowdingAndShare.x * (1.0 - 0.85 * buried), facing);
    sunAndShares = vec4(0.8 * sunAcrossView(), 0.0, sunCrowdingAndShare.z);
    inPictures = vec4(inFoliage, 0.0);
}
