block()
    # Only SHA-256 is needed, and loading the whole shared library takes a millisecond.
    list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
    find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
endblock()
find_package(simdjson 3 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(SQLite3 3.40 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
add_library(turnscope_core STATIC ${sources})
add_library(turnscope::core ALIAS turnscope_core)
set_target_properties(turnscope_core PROPERTIES EXPORT_NAME core)
target_sources(turnscope_core PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
target_compile_features(turnscope_core PUBLIC cxx_std_20)
target_link_libraries(turnscope_core PUBLIC tl::expected Threads::Threads PRIVATE OpenSSL::Crypto simdjson::simdjson
                      SQLite::SQLite3)
target_precompile_headers(turnscope_core PRIVATE <algorithm> <functional> <map> <memory> <ranges> <set> <stop_token>
                          <string> <thread> <variant> <vector> <tl/expected.hpp>)
