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
    vec2 beyond = abs(at) - terrainHalf;
    float outM = max(beyond.x, beyond.y);
#if QUALITY > 1 // a mottle as fine as fields, so that the data does not end in a blur
    vec2 fine = texture(weatherMap, mat2(0.8, 0.6, -0.6, 0.8) * at / 2900.0, -0.5).ab - 0.5;
#else
    vec2 fine = vec2(0.0);
#endif
    float edge = 0.45 * noise.y - noise.x + 0.3 * fine.y - 0.3 / (1.0 + max(outM, 0.0) / 250.0);
    float dark = 0.7 * woodedness * smoothstep(0.03, 0.1, edge);
#if IS_INFRARED
    vec3 own = vec3(1.0);
#else
    vec3 own = land;
#endif
    vec3 shown = own * (1.0 + 0.06 * woodedness - dark * vec3(0.42, 0.27, 0.25) +
                        (0.6 * noise.y + (1.0 - dark) * fine.x) * vec3(0.5, 0.27, 0.22));
    shown *= 1.0 + clamp(1.7 * relief, -0.25, 0.2) * clamp(outM / 1500.0, 0.0, 1.0);
#if IS_INFRARED
    shown = vec3(excessOf(warmingOf(land) * shown.r * shown.r));
#endif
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
    float line = clamp(2.0 - outM / max(fwidth(outM), 1e-3), 0.0, 1.0) *
                 keptThrough(air.a * length(place)).g;
    colour.rgb = mix(colour.rgb, vec3(0.95, 0.92, 0.8), 0.7 * line);
#endif
    writeDepth();
}
