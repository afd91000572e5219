terrastage_library(session USES sharing)
set_target_properties(session PROPERTIES AUTOMOC ON)
