cmake_minimum_required(VERSION 3.25)
project(walk LANGUAGES C)

find_package(footfall 0.1 REQUIRED)

add_executable(walk walk.c)
target_link_libraries(walk PRIVATE footfall::c)
