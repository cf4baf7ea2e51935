# A project of someone else's that uses the installed core library.
cmake_minimum_required(VERSION 3.25)
project(Consumer CXX)
find_package(Tokenline 2.0 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE Tokenline::core)
