#include "reversed.glsl"
#include "scene.glsl"

uniform sampler2D depthMap;
uniform vec2 layerSize;

// One over the distance ahead. The sea's surface counts, though only its bed is in the depth map.
float nearnessAt(ivec2 pixel, vec3 ray) {
    float solid = texelFetch(depthMap, pixel, 0).r / nearM;
    bool meetsSea = effectsFloor < 0.0 && effectsFloor > -1e6 &&
                    ray.z * abs(ray.z) < 4.0 * effectsFloor * dropAt(ray.xy);
    return max(solid, meetsSea ? nearnessOfLevel(ray, effectsFloor) : 0.0);
}
