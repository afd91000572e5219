terrastage_library(effects FOLDERS cloud fluid particles USES history)
