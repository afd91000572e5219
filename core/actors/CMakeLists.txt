terrastage_library(actors FOLDERS behaviour passability USES history)
