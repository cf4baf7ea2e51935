find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

tokenline_sources(sources core)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE tokenline_core GTest::gmock GTest::gtest_main rapidcheck)
target_precompile_headers(core_tests PRIVATE <gmock/gmock.h> <rapidcheck.h> <tl/expected.hpp>)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

if(NOT TOKENLINE_APP)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)

tokenline_sources(sources app)
add_executable(app_tests ${sources})
target_link_libraries(app_tests PRIVATE tokenline_gui Qt6::Test Qt6::Charts Qt6::Network GTest::gmock)
target_precompile_headers(app_tests PRIVATE <QtWidgets/QtWidgets> <QtTest/QTest> <gmock/gmock.h> <tl/expected.hpp>)
add_dependencies(app_tests tokenline tokenline-cli tokenline-calibrate)
gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME RealDisplay COMMAND xvfb-run --auto-servernum ${CMAKE_CURRENT_SOURCE_DIR}/real_display.sh $<TARGET_FILE:tokenline>)
endif()
