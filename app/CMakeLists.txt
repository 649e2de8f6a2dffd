find_package(CLI11 2 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(turnscope-cli ${cli_sources})
target_link_libraries(turnscope-cli PRIVATE turnscope_models CLI11::CLI11)
target_compile_definitions(turnscope-cli PRIVATE TURNSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(turnscope window/main.cpp)
target_link_libraries(turnscope PRIVATE turnscope_views)
target_compile_definitions(turnscope PRIVATE TURNSCOPE_VERSION="${PROJECT_VERSION}")
