terrastage_library(sharing USES files)
