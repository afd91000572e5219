terrastage_library(commands FOLDERS subcommands USES editor PRIVATELY resources CLI11::CLI11)

add_executable(terrastage main/main.cpp)
target_link_libraries(terrastage PRIVATE commands)
target_compile_options(terrastage PRIVATE ${STRICT_WARNINGS})

include(Install.cmake)
