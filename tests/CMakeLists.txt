find_package(Qt6 REQUIRED COMPONENTS Network)
find_package(benchmark REQUIRED)
find_library(OpenSubdiv_LIBRARY osdCPU REQUIRED)

terrastage_library(test_support FOLDERS support USES stations Qt6::Test ${OpenSubdiv_LIBRARY})
add_custom_target(test_mocs)

# terrastage_tests(NAME HEADERS_TARGET FOLDERS ... USES ...)
# One program for all suites in the folders, since linking is slow. Each *Test.cpp is a ctest test.
# They run one at a time, since windows would take the focus from each other.
function(terrastage_tests name headers)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;USES")
    add_executable(${name})
    foreach(folder ${arg_FOLDERS})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${name} PRIVATE ${sources})
        list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
        foreach(source ${sources})
            cmake_path(GET source STEM suite)
            add_test(NAME ${suite} COMMAND ${name} ${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
            set_tests_properties(${suite} PROPERTIES TIMEOUT 600 RESOURCE_LOCK ${name})
        endforeach()
    endforeach()
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support ${arg_USES})
    target_precompile_headers(${name} REUSE_FROM ${headers})
    add_dependencies(test_mocs ${name}_autogen)
endfunction()

terrastage_tests(windowless_tests headers_plain
    FOLDERS app core injection viewport
    USES injection renderer Qt6::Network)
add_dependencies(windowless_tests terrastage)
terrastage_tests(editor_tests headers_widgets FOLDERS editor USES editor)

file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE test_support editor benchmark::benchmark)
set_source_files_properties(benchmarks/LabBenchmarks.cpp PROPERTIES
    COMPILE_DEFINITIONS TERRASTAGE_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(benchmarks REUSE_FROM headers_widgets)

# ./dev fuzz links it with libFuzzer. Here it is only kept compiling.
add_library(fuzz_targets OBJECT fuzz/DecodeDatagram.cpp)
target_link_libraries(fuzz_targets PRIVATE dis)

add_executable(vivid_loop kernel/VividLoop.cpp)
target_link_libraries(vivid_loop PRIVATE injection)
