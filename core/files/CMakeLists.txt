terrastage_library(files FOLDERS elevation package tables
    USES dis
    PRIVATELY assimp::assimp PkgConfig::Pcap)
