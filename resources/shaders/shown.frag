#include "reversed.glsl"

in vec4 shown;

out vec4 colour;

void main() {
    colour = shown;
    writeDepth();
}
