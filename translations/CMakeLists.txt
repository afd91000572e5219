# `update_translations` collects every text for translators, who start from a copy of this file.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
add_custom_target(update_translations
    COMMAND Qt6::lupdate app core editor injection viewport -I . -locations none -no-obsolete
        -ts translations/terrastage_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
