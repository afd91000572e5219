uniform float opacity;

noperspective in float acrossPx;
flat in vec4 ink;
flat in float halfWidthPx;
out vec4 colour;

void main() {
    float covered = clamp(halfWidthPx + 0.5 - abs(acrossPx), 0.0, 1.0);
    colour = vec4(ink.rgb, ink.a * covered * opacity);
}
