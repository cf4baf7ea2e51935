include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(id io.github.tokenline.Tokenline)

# The core library, for find_package(Tokenline). It is a component of its own, which the packages leave out.
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tokenline)
install(TARGETS tokenline_core EXPORT TokenlineTargets ARCHIVE COMPONENT development INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tokenline)
install(EXPORT TokenlineTargets NAMESPACE Tokenline:: DESTINATION ${config_folder} COMPONENT development)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tokenline COMPONENT development FILES_MATCHING PATTERN *.h)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/ DESTINATION ${config_folder}/data COMPONENT development FILES_MATCHING PATTERN *.json)
write_basic_package_version_file(TokenlineConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES TokenlineConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/TokenlineConfigVersion.cmake DESTINATION ${config_folder} COMPONENT development)

if(NOT TOKENLINE_APP)
    return()
endif()
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS tokenline tokenline-cli BUNDLE DESTINATION .)

set(CPACK_PACKAGE_NAME tokenline)
set(CPACK_PACKAGE_VENDOR "The Tokenline maintainers")
set(CPACK_PACKAGE_CONTACT "Tokenline maintainers <maintainers@tokenline.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "calculator for the speed and memory of language models")
set(CPACK_PACKAGE_DESCRIPTION "Tokenline says how fast a language model will generate on given hardware,
and whether it fits. It compares machines, fits a line to your own
measurements, checks claims and exports charts.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Tokenline programs /)
set(CPACK_STRIP_FILES ON)

if(APPLE OR WIN32)
    include(bundles.cmake)
else()
    include(linux.cmake)
endif()
include(CPack)
