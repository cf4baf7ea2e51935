if(NOT TOKENLINE_APP)
    return()
endif()
find_package(Ceres REQUIRED)

tokenline_sources(sources calibrate)
add_executable(tokenline-calibrate ${sources})
target_link_libraries(tokenline-calibrate PRIVATE tokenline_gui Ceres::ceres)
target_compile_definitions(tokenline-calibrate PRIVATE QT_NO_KEYWORDS HELD_BACK_LIST="${CMAKE_CURRENT_SOURCE_DIR}/calibrate/held-back.txt")
