#include "air.glsl"
#include "reversed.glsl"

uniform sampler2D weatherMap;
uniform vec2 terrainMiddle;
uniform vec2 terrainHalf;
uniform float woodedness;
uniform vec2 towardSunM; // as far as a hill's shading is to be deep

in vec3 place;
in vec3 land;
in vec4 haze;
out vec4 colour;

void main() {
    float height = place.z + dropAt(place.xy);
    // Broad darker and paler patches, which are nothing in particular.
    vec2 at = place.xy - terrainMiddle;
    vec2 noise = vec2(texture(weatherMap, at / 23000.0, -0.5).b,
                      texture(weatherMap, at.yx / 5300.0, -0.5).a) - 0.5;
    float relief = noise.x + 0.5 - texture(weatherMap, (at + towardSunM) / 23000.0, -0.5).b;
    float dark = 0.8 * woodedness * (smoothstep(0.05, 0.09, 0.55 * noise.y - noise.x) - 0.3);
    vec3 shown = land * (1.0 - dark * vec3(0.4, 0.27, 0.27) + noise.y * vec3(0.3, 0.18, 0.14));
    shown *= 1.0 + clamp(2.2 * relief, -0.35, 0.3);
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
    float line = clamp(2.0 - outM / max(fwidth(outM), 1e-3), 0.0, 1.0) *
                 keptThrough(air.a * length(place)).g;
    colour.rgb = mix(colour.rgb, vec3(0.95, 0.92, 0.8), 0.7 * line);
#endif
    writeDepth();
}
