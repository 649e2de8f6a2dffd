find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(simdjson REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(turnscope_test_support STATIC ${support_sources})
target_precompile_headers(turnscope_test_support PRIVATE <QtCore/QtCore> <QtTest/QTest> <ranges> <tl/expected.hpp>)
target_link_libraries(turnscope_test_support PUBLIC turnscope_models Qt6::Test rapidcheck)
target_compile_definitions(turnscope_test_support PUBLIC
    TURNSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TURNSCOPE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    target_compile_definitions(turnscope_test_support PUBLIC TURNSCOPE_SANITIZED)
endif()

# Each tst_*.cpp in `folder` is one test program. They share the first one's precompiled headers.
function(add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE turnscope_test_support ${arg_LIBRARIES})
        target_compile_options(${name} PRIVATE -O0)
        add_dependencies(${name} turnscope-cli)
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        if(first)
            target_precompile_headers(${name} REUSE_FROM ${first})
        else()
            set(first ${name})
            target_precompile_headers(${name} PRIVATE <QtCore/QtCore> <QtTest/QTest> <ranges> <tl/expected.hpp> ${arg_HEADERS})
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder}
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;RC_PARAMS=seed=1")
    endforeach()
endfunction()

add_tests(core LIBRARIES simdjson::simdjson)
add_tests(models)
add_tests(cli)
add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR})
set_tests_properties(installed PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS};LC_ALL=C.UTF-8")

add_library(turnscope_fuzz_readers STATIC fuzz/readers.cpp)
target_link_libraries(turnscope_fuzz_readers PUBLIC turnscope_test_support)
add_tests(fuzz LIBRARIES turnscope_fuzz_readers)
add_library(turnscope_fuzz_main OBJECT fuzz/main.cpp fuzz/mutation.cpp)
target_link_libraries(turnscope_fuzz_main PUBLIC turnscope_fuzz_readers)
if(TURNSCOPE_FUZZ)
    add_executable(turnscope-fuzz)
    target_link_libraries(turnscope-fuzz PRIVATE turnscope_fuzz_main)
    target_link_options(turnscope-fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_library(turnscope_faults MODULE cli/faults.cpp)
set_target_properties(turnscope_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} CXX_VISIBILITY_PRESET default)
add_dependencies(tst_durable_runs turnscope_faults)

add_library(turnscope_window_driver STATIC window/driver.cpp window/driver.h)
target_link_libraries(turnscope_window_driver PUBLIC turnscope_test_support turnscope_views)
add_tests(window LIBRARIES turnscope_window_driver HEADERS <QtWidgets/QtWidgets>)

add_executable(turnscope-screenshots screenshots.cpp)
target_link_libraries(turnscope-screenshots PRIVATE turnscope_window_driver)
target_compile_options(turnscope-screenshots PRIVATE -O0)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(turnscope-bench ${bench_sources})
target_compile_options(turnscope-bench PRIVATE -O0) # What it times is in the libraries.
target_link_libraries(turnscope-bench PRIVATE turnscope_window_driver)
add_dependencies(turnscope-bench turnscope-cli turnscope)

# Only so that the example is held to the same warnings and lint. The `installed` test runs it.
add_library(turnscope_example OBJECT ../examples/own-model/main.cpp)
target_link_libraries(turnscope_example PRIVATE turnscope::core)
