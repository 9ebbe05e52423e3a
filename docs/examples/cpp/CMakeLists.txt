cmake_minimum_required(VERSION 3.25)
project(walk LANGUAGES CXX)

find_package(footfall 0.1 REQUIRED)

add_executable(walk walk.cpp)
target_link_libraries(walk PRIVATE footfall::core)
