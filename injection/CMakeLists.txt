terrastage_library(injection FOLDERS card USES basics)
