terrastage_library(stations FOLDERS dis log server USES session PRIVATELY PkgConfig::Nats)
