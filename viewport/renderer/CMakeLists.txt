terrastage_library(renderer FOLDERS effects gl passes sweeps
    USES world statistics
    PRIVATELY resources PkgConfig::Epoxy)
