terrastage_library(scenario USES mesh)
