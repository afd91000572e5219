terrastage_library(scenario FOLDERS earthworks tables USES mesh)
