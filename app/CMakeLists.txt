add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS TOKENLINE_VERSION="${PROJECT_VERSION}")

# Wording, files and the user's store: what the window and the command line share, on QtCore alone.
tokenline_sources(sources common)
add_library(tokenline_common STATIC ${sources})
target_link_libraries(tokenline_common PUBLIC tokenline_core Qt6::Core)
target_precompile_headers(tokenline_common PRIVATE <QtCore/QtCore> <tl/expected.hpp>)
file(GLOB data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.*)
qt_add_resources(tokenline_common data BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${data} OPTIONS --no-compress)

tokenline_sources(sources cli)
add_executable(tokenline-cli ${sources})
target_link_libraries(tokenline-cli PRIVATE tokenline_common)
target_precompile_headers(tokenline-cli PRIVATE <QtCore/QtCore> <nlohmann/json.hpp> <tl/expected.hpp>)
