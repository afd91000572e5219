find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)

add_library(translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_lrelease(translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
