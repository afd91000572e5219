uniform sampler2DArray foliage;

in vec3 inFoliage;
in vec3 look;
out vec4 colour;

void main() {
    vec4 texel = texture(foliage, inFoliage, -0.5);
    if (texel.a < 0.42)
        discard;
    colour = vec4(texel.r * look.x, 0.5 + 0.42 * (look.yz + texel.gb - 0.5), 1.0);
}
