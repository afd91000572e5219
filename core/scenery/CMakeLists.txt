terrastage_library(scenery FOLDERS cloth models USES actors PRIVATELY meshoptimizer::meshoptimizer)
