// What every pass knows of the frame. Positions are metres from the eye: east, north, up.
// SceneBlock in Scene.h has the same layout.
layout(std140) uniform Scene {
    mat4 clipFromEye;
    vec4 toSun;
    vec4 sunLight;
    vec4 skyLight;
    vec4 horizonColour;
    vec4 zenithColour;
    vec4 seaColour;
    vec4 rayAhead; // with the next two, the ray through a point of the picture
    vec4 rayRight;
    vec4 rayUp;
    vec2 eyeInGrain; // within the period that all textures share
    vec2 pictureSize;
    float radiansPerPixel;
    float seaHeight;
    float hazePerMetre;
    float eyeAltitude; // above the lowest ground
    float eyeHeight;
    float seconds;
};

// Colours are linear light until here. The shoulder keeps snow and glints from clipping.
vec4 toDisplay(vec3 light) {
    return vec4(sqrt(light * inversesqrt(1.0 + 0.55 * light * light)), 1.0);
}
