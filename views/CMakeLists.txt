file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(turnscope_views STATIC ${sources})
target_link_libraries(turnscope_views PUBLIC turnscope_models Qt6::Widgets Qt6::Svg)
target_precompile_headers(turnscope_views PRIVATE <QtWidgets/QtWidgets> <QtConcurrent/QtConcurrentRun> <ranges> <stop_token>
                          <tl/expected.hpp>)
# Speed matters little here, and this halves the time to build.
target_compile_options(turnscope_views PRIVATE $<$<CONFIG:Release>:-O1>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(turnscope_views icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
