uniform vec3 kept; // of what is on the screen
out vec4 colour;

void main() {
    colour = vec4(kept, 1.0);
}
