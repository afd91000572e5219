terrastage_library(actors FOLDERS behaviour going USES history)
