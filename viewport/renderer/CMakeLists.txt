terrastage_library(renderer FOLDERS air detector frame gl lens light surfaces sweeps
    USES world statistics detection
    PRIVATELY resources PkgConfig::Epoxy)
