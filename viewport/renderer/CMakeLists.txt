terrastage_library(renderer FOLDERS gl passes
    USES world statistics
    PRIVATELY resources PkgConfig::Epoxy)
