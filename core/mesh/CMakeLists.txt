terrastage_library(mesh USES terrain)
