find_package(Qt6 REQUIRED COMPONENTS Network)
find_package(benchmark REQUIRED)
find_library(OpenSubdiv_LIBRARY osdCPU REQUIRED)

terrastage_library(test_support FOLDERS support USES stations statistics detection injection Qt6::Test Qt6::Network
    ${OpenSubdiv_LIBRARY})
add_custom_target(test_mocs)

# terrastage_tests(NAME HEADERS_TARGET FOLDERS ... USES ...)
# One program for all suites in the folders, since linking is slow. Each *Test.cpp is a ctest test.

function(terrastage_tests name headers)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;USES")
    add_executable(${name})
    set(screen 100)
    foreach(folder ${arg_FOLDERS})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${name} PRIVATE ${sources})
        list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
        foreach(source ${sources})
            cmake_path(GET source STEM suite)
            set(display)
            if(headers STREQUAL headers_widgets) # on one, windows would take the focus from each other
                math(EXPR screen "${screen} + 4")
                set(display xvfb-run --auto-servernum --server-num=${screen} --server-args "-screen 0 1600x1000x24")
            endif()
            add_test(NAME ${suite} COMMAND ${display} $<TARGET_FILE:${name}> ${suite}
                WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
            set_tests_properties(${suite} PROPERTIES LABELS ${name})
        endforeach()
    endforeach()
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support ${arg_USES})
    target_precompile_headers(${name} REUSE_FROM ${headers})
    add_dependencies(test_mocs ${name}_autogen)
endfunction()

terrastage_tests(core_tests headers_plain FOLDERS core)
terrastage_tests(windowless_tests headers_plain FOLDERS app injection viewport USES sensor)
target_sources(windowless_tests PRIVATE core/main.cpp)
add_dependencies(windowless_tests terrastage)
terrastage_tests(editor_tests headers_widgets FOLDERS editor USES editor)

# The longest start first, so that no core ends idle.
set_tests_properties(MonkeyTest SpoiltFilesTest ChineseTest PROPERTIES COST 1000)
set_tests_properties(ClusterTest ExerciseTest ToolsTest ScenarioFileTest PROPERTIES COST 100)

file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE test_support editor benchmark::benchmark)
target_precompile_headers(benchmarks REUSE_FROM headers_widgets)

add_executable(pictures pictures/Pictures.cpp pictures/ContactSheet.cpp editor/Desk.cpp)
target_link_libraries(pictures PRIVATE test_support editor)
target_precompile_headers(pictures REUSE_FROM headers_widgets)

if(TERRASTAGE_FUZZER)
    add_executable(fuzzer fuzz/Fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    foreach(guided basics geography scenario dis files statistics sharing injection)
        target_compile_options(${guided} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
    endforeach()
else()
    add_library(fuzzer OBJECT fuzz/Fuzzer.cpp) # only to keep it compiling
endif()
target_link_libraries(fuzzer PRIVATE test_support)
target_precompile_headers(fuzzer REUSE_FROM headers_plain)

add_library(for_thread_sanitizer OBJECT sanitizers/Clone.cpp)
add_library(for_address_sanitizer OBJECT sanitizers/Unloading.cpp)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=(thread|address)")
    foreach(program terrastage core_tests windowless_tests editor_tests)
        target_link_libraries(${program} PRIVATE for_${CMAKE_MATCH_1}_sanitizer)
    endforeach()
endif()

add_executable(vivid_loop kernel/VividLoop.cpp)
target_link_libraries(vivid_loop PRIVATE injection)
