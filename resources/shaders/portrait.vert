// A tree for its impostor, from the south or from above. See TreeCorner.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 spread;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec3 foliagePlace;
layout(location = 4) in vec3 albedo;

uniform bool isFromAbove;
uniform vec2 frameM; // half its width, and its height
uniform float leafAlbedo;

out vec3 inFoliage;
out vec3 look; // brightness, and how it faces across the picture

void main() {
    vec3 seen = isFromAbove ? position : vec3(position.x, position.z - 0.5 * frameM.y, -position.y);
    vec2 facing = (isFromAbove ? normal.xy : normal.xz) + 0.16 * spread;
    vec2 halfM = vec2(frameM.x, isFromAbove ? frameM.x : 0.5 * frameM.y);
    inFoliage = foliagePlace;
    // An impostor has one hue, so its wood is kept dark.
    look = vec3(foliagePlace.z < 0.5 ? 0.5 : sqrt(albedo.g / leafAlbedo), facing);
    gl_Position = vec4((seen.xy + spread) / halfM, 0.5 + seen.z / 50.0, 1.0);
}
