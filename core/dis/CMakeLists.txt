terrastage_library(dis USES world PRIVATELY PkgConfig::GeographicLib)
