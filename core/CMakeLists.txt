# Each layer is a target with its own include path and sees only the layers before it, so a wrong include fails.
set(FOOTFALL_ENGINE_LAYERS base geometry world words sweep build body crowd scenario)
set(FOOTFALL_TOOL_LAYERS formats inspect compare gallery link replay provenance hunt report track)
set(FOOTFALL_TOOL_LAYERS ${FOOTFALL_TOOL_LAYERS} PARENT_SCOPE)

include(tick.cmake)

add_library(footfall_core STATIC)
set(below "")
foreach(layer IN LISTS FOOTFALL_ENGINE_LAYERS FOOTFALL_TOOL_LAYERS ITEMS compat)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${layer}/*.cpp)
  set(includes ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
  if(layer MATCHES "^(hunt|report|track)$")
    # The headers of these are included with their folder's name, as in "hunt/hunt.hpp".
    set(includes ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
  list(APPEND below ${includes})
  target_include_directories(footfall_core PUBLIC $<BUILD_INTERFACE:${includes}>)
  footfall_set_tick_files_aside(${layer} "${below}")
  if(sources)
    add_library(footfall_${layer} OBJECT ${sources})
    target_include_directories(footfall_${layer} PRIVATE ${below})
    target_compile_options(footfall_${layer} PRIVATE -Wdouble-promotion)
    set_target_properties(footfall_${layer} PROPERTIES UNITY_BUILD ${FOOTFALL_JOIN_LAYERS} UNITY_BUILD_BATCH_SIZE 0)
    target_sources(footfall_core PRIVATE $<TARGET_OBJECTS:footfall_${layer}>)
    # A layer with more to say, such as files to embed, says it here.
    include(${CMAKE_CURRENT_SOURCE_DIR}/${layer}/layer.cmake OPTIONAL)
  endif()
endforeach()

# Enough to read a scenario and play it, so that a test of the physics builds none of the tools.
add_library(footfall_engine STATIC EXCLUDE_FROM_ALL)
target_include_directories(footfall_engine INTERFACE ${below})
foreach(layer IN LISTS FOOTFALL_ENGINE_LAYERS ITEMS formats)
  target_sources(footfall_engine PRIVATE $<TARGET_OBJECTS:footfall_${layer}>)
endforeach()

add_subdirectory(cli)
if(NOT EMSCRIPTEN)
  add_subdirectory(capi)
  include(install.cmake)
endif()

# Under the sanitizers, optimising these takes longer than running their tests unoptimised.
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  list(TRANSFORM FOOTFALL_TOOL_LAYERS PREPEND footfall_ OUTPUT_VARIABLE tools)
  list(REMOVE_ITEM tools footfall_formats)
  foreach(target IN LISTS tools ITEMS footfall_cli footfall)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
endif()
