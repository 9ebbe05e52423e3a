# Programs written against release 0.1.0, and that release's footfall.h. They must always build and run against an
# install of the present source, so never edit them.
cmake_minimum_required(VERSION 3.25)
project(released LANGUAGES C CXX)

find_package(footfall 0.1 REQUIRED)

add_executable(names names.cc)
target_compile_options(names PRIVATE -Wno-deprecated-declarations)
target_link_libraries(names PRIVATE footfall::core)

# With the old header, this stands for a binary that was never rebuilt, such as a P/Invoke wrapper.
add_executable(calls_with_old_header calls.c)
target_include_directories(calls_with_old_header BEFORE PRIVATE old)
target_link_libraries(calls_with_old_header PRIVATE footfall::c)

add_executable(calls_with_new_header calls.c)
target_link_libraries(calls_with_new_header PRIVATE footfall::c)
