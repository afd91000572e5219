#include "air.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 light;
layout(location = 2) in vec3 texturePlace; // see LitCorner

// What is seen is the veil, and the texel times this.
out vec3 shown;
VEILED out vec4 veilAndLayer;
out vec2 inTexture;

void main() {
    vec4 haze = hazeToward(position);
    vec3 kept = keptThrough(haze.a * length(position));
    shown = toDisplay(light) * kept;
    veilAndLayer = vec4(haze.rgb * (1.0 - kept), texturePlace.z);
    inTexture = texturePlace.xy;
    gl_Position = clipFromEye * vec4(position, 1.0);
}
