uniform mat4 clipFromEye;
uniform vec2 pictureSize;

// One instance a line, drawn as a quad of four vertices.
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 lineColour;
layout(location = 3) in vec2 widthAndHidden;

noperspective out float acrossPx;
flat out vec4 ink;
flat out vec2 style;

void main() {
    // Drawn a little toward the eye, so that a line on the ground is not lost in it.
    const float nearM = 0.06;
    vec4 a = clipFromEye * vec4(from * 0.99, 1.0);
    vec4 b = clipFromEye * vec4(to * 0.99, 1.0);
    vec4 cut = mix(a, b, (nearM - a.w) / (b.w - a.w));
    bool isBehind = max(a.w, b.w) < nearM;
    a = a.w < nearM ? cut : a;
    b = b.w < nearM ? cut : b;

    vec2 along = normalize((b.xy / b.w - a.xy / a.w) * pictureSize + 1e-6);
    vec4 end = gl_VertexID < 2 ? a : b;
    ink = lineColour;
    style = widthAndHidden * vec2(0.5, 1.0);
    acrossPx = (style.x + 0.5) * (gl_VertexID % 2 == 0 ? 1.0 : -1.0);
    end.xy += vec2(-along.y, along.x) * acrossPx * 2.0 / pictureSize * end.w;
    gl_Position = isBehind ? vec4(2.0, 2.0, 2.0, 1.0) : end;
}
