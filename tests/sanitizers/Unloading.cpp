// Leaks are listed at the very end, and a library that is gone by then, as Mesa's driver would be,
// can be neither named nor excused.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
