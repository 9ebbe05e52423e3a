# Each layer is a target with its own include path and sees only the layers before it, so a wrong include fails.
set(FOOTFALL_LAYERS base geometry world sweep build body scenario formats gallery evidence)

include(tick.cmake)

add_library(footfall_core STATIC)
set(below "")
foreach(layer IN LISTS FOOTFALL_LAYERS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${layer}/*.cpp)
  list(APPEND below ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
  target_include_directories(footfall_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${layer}>)
  footfall_set_tick_files_aside(${layer} "${below}")
  if(sources)
    add_library(footfall_${layer} OBJECT ${sources})
    target_include_directories(footfall_${layer} PRIVATE ${below})
    target_compile_options(footfall_${layer} PRIVATE -Wdouble-promotion)
    target_sources(footfall_core PRIVATE $<TARGET_OBJECTS:footfall_${layer}>)
    # A layer with more to say, such as files to embed, says it here.
    include(${CMAKE_CURRENT_SOURCE_DIR}/${layer}/layer.cmake OPTIONAL)
  endif()
endforeach()

add_subdirectory(cli)
if(NOT EMSCRIPTEN)
  add_subdirectory(capi)
  include(install.cmake)
endif()

# Under the sanitizers, optimising these takes longer than running their tests unoptimised.
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  foreach(target footfall_evidence footfall_cli footfall)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
endif()
