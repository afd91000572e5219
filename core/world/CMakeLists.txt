terrastage_library(world USES effects scenery)
