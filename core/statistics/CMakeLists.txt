terrastage_library(statistics USES basics)
