terrastage_library(actors FOLDERS behaviour passability sight USES history)
