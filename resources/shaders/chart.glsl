#include "scene.glsl"

// The overlays that lie on the ground. A spacing of 0 switches one off.
uniform float contourM;
uniform float gridM;
uniform vec2 eyeInGrid;
uniform sampler2D tintMap;
uniform vec4 tintPlace;

// A line on each whole number, a pixel wide, which fades where the lines crowd.
float lines(float value) {
    float perPixel = max(fwidth(value), 1e-6);
    float pixels = abs(fract(value + 0.5) - 0.5) / perPixel;
    return clamp(1.1 - pixels, 0.0, 1.0) * (1.0 - smoothstep(0.1, 0.3, perPixel)) *
           step(2e-6, perPixel);
}

vec3 withChart(vec3 shown, vec3 place) {
    vec2 inTint = place.xy * tintPlace.zw + tintPlace.xy;
    vec4 tint = textureLod(tintMap, inTint, 0.0);
    float isInside = float(inTint == clamp(inTint, 0.0, 1.0));
    shown = mix(shown, tint.rgb, tint.a * isInside);
    if (contourM > 0.0) {
        float level = (place.z + dropAt(place.xy) + eyeHeight) / contourM;
        float inked = max(0.5 * lines(level), 0.9 * lines(level / 5.0));
        shown = mix(shown, vec3(0.3, 0.16, 0.05), inked);
    }
    if (gridM > 0.0) {
        vec2 squares = (place.xy + eyeInGrid) / gridM;
        float minor = max(lines(squares.x), lines(squares.y));
        float major = max(lines(squares.x / 10.0), lines(squares.y / 10.0));
        shown = mix(shown, vec3(0.75, 0.92, 1.0), max(0.45 * minor, 0.9 * major));
    }
    return shown;
}
