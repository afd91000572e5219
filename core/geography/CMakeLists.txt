terrastage_library(geography USES basics GDAL::GDAL PRIVATELY PkgConfig::GeographicLib)
