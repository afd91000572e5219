terrastage_library(scenario FOLDERS earthworks tables takes USES mesh)
