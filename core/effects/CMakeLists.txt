terrastage_library(effects FOLDERS cloud fluid particles USES actors)
# The solver's small kernels are inlined only at -O3.
target_compile_options(effects PRIVATE $<$<CONFIG:Release>:-O3>)
