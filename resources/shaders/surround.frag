#include "air.glsl"
#include "reversed.glsl"

uniform sampler2D weatherMap;
uniform vec2 terrainMiddle;
uniform vec2 terrainHalf;
uniform float woodedness;

in vec3 place;
in vec3 land;
in vec4 haze;
out vec4 colour;

void main() {
    float height = place.z + dropAt(place.xy);
    // Broad darker and paler patches, which are nothing in particular.
    vec2 at = place.xy - terrainMiddle;
    vec2 noise = vec2(texture(weatherMap, at / 31000.0, -0.5).b, texture(weatherMap, at.yx / 6700.0, -0.5).a) - 0.5;
    float dark = 0.75 * woodedness * (smoothstep(0.02, 0.12, noise.x + 0.45 * noise.y) - 0.33);
    vec3 shown = land * (1.0 - dark * vec3(0.4, 0.27, 0.27) + noise.y * vec3(0.4, 0.26, 0.2));
#if HAS_SEA
    if (height + 6.0 * noise.y < seaHeight + 1.0)
        discard;
#endif
#if HAS_FOG
    vec4 air = vec4(haze.rgb, extinctionToward(vec3(place.xy, height)));
#else
    vec4 air = haze;
#endif
    colour = throughHaze(shown, air, length(place));
#if MARKS_EDGE
    vec2 beyond = abs(place.xy - terrainMiddle) - terrainHalf;
    float outM = max(beyond.x, beyond.y);
    float line = clamp(2.0 - outM / max(fwidth(outM), 1e-3), 0.0, 1.0) * keptThrough(air.a * length(place)).g;
    colour.rgb = mix(colour.rgb, vec3(0.95, 0.92, 0.8), 0.7 * line);
#endif
    writeDepth();
}
