terrastage_library(editor WIDGETS
    FOLDERS actions actors dialogs docks document feed lab review sharing timeline tools views widgets window
    USES stations injection viewport Qt6::Widgets
    PRIVATELY resources translations Qt6::Charts Qt6::Svg Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
# Widgets gain nothing from -O2, and take a third longer to compile with it.
target_compile_options(editor PRIVATE $<$<CONFIG:Release>:-O1>)
