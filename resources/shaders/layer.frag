#include "air.glsl"
#include "depth.glsl"

// Lays the effects over the picture. Of the four coarse pixels round a fine one, those that saw
// the same surface count most.
uniform sampler2D nearnessMap;
uniform sampler2D colourMap;
uniform float flash;

in vec3 ray;
out vec4 colour;

#if FOLLOWS_DEPTH
vec2 placeInLayer() {
    float own = nearnessAt(ivec2(gl_FragCoord.xy), ray);
    vec2 inLayer = gl_FragCoord.xy * layerSize / pictureSize - 0.5;
    inLayer = max(min(inLayer, layerSize - 1.01), 0.0);
    ivec2 first = ivec2(inLayer);
    vec2 share = inLayer - vec2(first);
    vec4 seen = vec4(texelFetch(nearnessMap, first, 0).r,
                     texelFetch(nearnessMap, first + ivec2(1, 0), 0).r,
                     texelFetch(nearnessMap, first + ivec2(0, 1), 0).r,
                     texelFetch(nearnessMap, first + ivec2(1, 1), 0).r);
    vec4 alike = clamp(1.25 - 5.0 * abs(seen - own) / (max(seen, own) + 1e-9), 1e-3, 1.0);
    vec4 bilinear = vec2(1.0 - share.x, share.x).xyxy * vec2(1.0 - share.y, share.y).xxyy;
    vec4 weights = alike * (bilinear + 1e-3);
    // One filtered read at the weights' centre stands for four.
    share = vec2(weights.y + weights.w, weights.z + weights.w) / dot(weights, vec4(1.0));
    return (vec2(first) + share + 0.5) / layerSize;
}
#else
vec2 placeInLayer() {
    return gl_FragCoord.xy / pictureSize;
}
#endif

void main() {
    vec4 laid = textureLod(colourMap, placeInLayer(), 0.0);
    laid = mix(laid, vec4(1.0, 0.98, 0.93, 1.0), flash);
    float cover = max(laid.a, 0.3);
    colour = vec4(LOOK != 1 ? laid.rgb : inLook(laid.rgb / cover) * cover, laid.a);
}
