terrastage_library(renderer FOLDERS gl passes sweeps
    USES world statistics
    PRIVATELY resources PkgConfig::Epoxy)
