// Depth is the near plane's distance over the fragment's: see projectionOf in Scene.h.
const float nearM = 0.05;

float ownDepth() {
    return nearM * gl_FragCoord.w;
}

#ifndef HAS_CLIP_CONTROL
#define HAS_CLIP_CONTROL 1
#endif

void writeDepth() {
#if !HAS_CLIP_CONTROL
    gl_FragDepth = min(ownDepth(), 1.0);
#endif
}
