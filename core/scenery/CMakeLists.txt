terrastage_library(scenery FOLDERS cloth models trees USES actors PRIVATELY meshoptimizer::meshoptimizer)
