terrastage_library(world USES history)
