#include "effects.glsl"

layout(location = 0) in vec4 positionAndSize;
layout(location = 1) in vec3 albedo;

flat out vec4 shown;
flat out float sizePx;

void main() {
    vec3 position = positionAndSize.xyz;
    gl_Position = clipFromEye * vec4(position, 1.0);
    sizePx = positionAndSize.w / (gl_Position.w * radiansPerPixel);
    gl_PointSize = clamp(sizePx, 1.0, 60.0);
    vec3 light = albedo * (skyLight.rgb + 0.5 * sunLight.rgb);
    // One smaller than a pixel is fainter, and one under the sea is gone.
    float top = position.z + dropAt(position.xy) + positionAndSize.w;
    float opacity = min(sizePx, 1.0) * step(effectsFloor, top);
    shown = vec4(inLook(hazed(toDisplay(light), position)), 1.0) * opacity;
}
