#include "reversed.glsl"

// For drawing into depth or stencil alone.
void main() {
    writeDepth();
}
