terrastage_library(viewport WIDGETS USES renderer Qt6::OpenGLWidgets)
