#include "air.glsl"

// What the effects share: the layer of Layer.h, which holds colours times their opacity.
uniform sampler2D nearnessMap;

const vec2 aheadRange = vec2(0.05, 1e7); // from the near plane to short of the sky

// As the screen shows it. A glow of 1 is orange, and 2 white.
vec3 fireShown(float glow) {
    return clamp(vec3(1.5, 0.68, 0.62) * glow - vec3(0.3, 0.19, 0.56), 0.0, 1.0);
}

// What burns is 620 K over the air for each unit of its glow, once that shows.
float warmingOfGlow(float glow) {
    return 620.0 * min(glow, 2.6) * smoothstep(0.0, 0.6, glow);
}

vec3 hazed(vec3 shown, vec3 place) {
    return behindHaze(shown, hazeToward(place), length(place));
}
