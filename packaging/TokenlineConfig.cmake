include(CMakeFindDependencyMacro)
find_dependency(nlohmann_json 3.11)
find_dependency(tl-expected)
find_dependency(GSL)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/TokenlineTargets.cmake)

# The catalogues and the calibration, which the library takes as text.
set(Tokenline_DATA_DIR ${CMAKE_CURRENT_LIST_DIR}/data)
