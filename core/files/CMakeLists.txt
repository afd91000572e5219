terrastage_library(files FOLDERS elevation models package report tables workbooks
    USES dis
    PRIVATELY assimp::assimp PkgConfig::Pcap)
