terrastage_library(detection USES files PRIVATELY PNG::PNG)
