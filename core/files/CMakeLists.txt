terrastage_library(files FOLDERS elevation models package tables workbooks
    USES dis
    PRIVATELY assimp::assimp PkgConfig::Pcap)
