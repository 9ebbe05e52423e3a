# Each NAME_bench.cpp is a program. They are built on request: `--target benchmarks`.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  return()
endif()

add_custom_target(benchmarks)
file(GLOB programs CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE footfall_test_support benchmark::benchmark)
  add_dependencies(benchmarks ${name})
endforeach()
