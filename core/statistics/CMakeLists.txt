terrastage_library(statistics USES files)
