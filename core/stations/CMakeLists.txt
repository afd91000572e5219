terrastage_library(stations FOLDERS dis log server USES sharing PRIVATELY PkgConfig::Nats)
