terrastage_library(world USES effects)
