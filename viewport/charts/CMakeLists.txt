terrastage_library(charts WIDGETS USES statistics Qt6::Charts PRIVATELY Qt6::Svg)
