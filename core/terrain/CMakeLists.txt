terrastage_library(terrain FOLDERS base features materials shading synthetic USES geography)
