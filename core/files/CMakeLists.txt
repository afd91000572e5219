terrastage_library(files FOLDERS elevation package tables USES world PRIVATELY assimp::assimp)
