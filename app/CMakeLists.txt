add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS TOKENLINE_VERSION="${PROJECT_VERSION}")

# Wording, files and the user's store: what the window and the command line share, on QtCore alone.
tokenline_sources(sources common)
add_library(tokenline_common STATIC ${sources})
target_link_libraries(tokenline_common PUBLIC tokenline_core Qt6::Core)
target_precompile_headers(tokenline_common PRIVATE <QtCore/QtCore> <tl/expected.hpp>)
file(GLOB data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.*)
qt_add_resources(tokenline_common data BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${data} OPTIONS --no-compress)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(tokenline_common languages BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /i18n FILES ${compiled})

# What looks at this computer or talks to Ollama.
tokenline_sources(sources probes)
add_library(tokenline_probes STATIC ${sources})
target_link_libraries(tokenline_probes PUBLIC tokenline_common PRIVATE Qt6::Network)

tokenline_sources(sources cli)
add_executable(tokenline-cli ${sources})
target_link_libraries(tokenline-cli PRIVATE tokenline_probes)
target_precompile_headers(tokenline-cli PRIVATE <QtCore/QtCore> <nlohmann/json.hpp> <tl/expected.hpp>)

# The window is a library, so that tests link what ships.
tokenline_sources(sources gui)
qt_wrap_cpp(moc gui/session/session.h)
add_library(tokenline_gui STATIC ${sources} ${moc})
target_link_libraries(tokenline_gui PUBLIC tokenline_probes Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(tokenline_gui PRIVATE <QtWidgets/QtWidgets> <tl/expected.hpp>)

add_executable(tokenline WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(tokenline PRIVATE tokenline_gui)
