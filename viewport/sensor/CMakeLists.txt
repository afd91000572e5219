terrastage_library(sensor USES renderer injection)
