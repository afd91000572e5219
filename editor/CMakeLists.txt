terrastage_library(editor WIDGETS
    FOLDERS actors cameras debrief document editing events feed files framework help lab places
        regions stations takes timeline views widgets window
    USES stations charts sensor viewport Qt6::Widgets
    PRIVATELY resources translations Qt6::Svg Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
# Widgets gain nothing from -O2, and take a third longer to compile with it.
target_compile_options(editor PRIVATE $<$<CONFIG:Release>:-O1>)
