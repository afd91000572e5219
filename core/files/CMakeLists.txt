terrastage_library(files FOLDERS elevation models osm package report tables workbooks
    USES dis
    PRIVATELY assimp::assimp PkgConfig::Pcap BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB)
# libosmium is all headers, and slow to compile.
set_source_files_properties(osm/OsmReader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
