terrastage_library(history USES scenario)
