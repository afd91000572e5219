// For drawing into depth or stencil alone.
void main() {}
