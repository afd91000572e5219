// Shows infrared radiance in the fixed window, white for hot. What has been drawn over it in
// colour keeps that colour.
uniform sampler2D source;
uniform vec4 fit;    // as planck in scene.glsl
uniform vec2 window; // in kelvins over the air: black, and the span to white
uniform vec2 targetSize;

out vec4 colour;

void main() {
    vec3 excess = textureLod(source, gl_FragCoord.xy / targetSize, 0.0).rgb;
    float warmingK = fit.y / log(1.0 + fit.z / max(fit.w + excess.g, 1e-4)) - fit.x;
    colour = vec4((warmingK - window.x) / window.y + excess - excess.g, 1.0);
}
