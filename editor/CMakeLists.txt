terrastage_library(editor WIDGETS
    FOLDERS actions dialogs docks document review timeline tools views widgets window
    USES files injection viewport Qt6::Widgets
    PRIVATELY resources Qt6::Charts Qt6::Svg)
