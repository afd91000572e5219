terrastage_library(detection USES files)
