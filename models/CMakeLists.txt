file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(turnscope_models STATIC ${sources})
target_link_libraries(turnscope_models PUBLIC turnscope::core Qt6::Core Qt6::Concurrent)
target_precompile_headers(turnscope_models PRIVATE <QtCore/QtCore> <ranges> <stop_token> <tl/expected.hpp>)

file(GLOB_RECURSE data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.json ${PROJECT_SOURCE_DIR}/resources/*.css)
qt_add_resources(turnscope_models data PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${data})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(turnscope_models TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(turnscope_models translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
