terrastage_library(scenario FOLDERS earthworks USES mesh)
