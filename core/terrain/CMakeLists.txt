terrastage_library(terrain FOLDERS base materials shading synthetic USES geography)
