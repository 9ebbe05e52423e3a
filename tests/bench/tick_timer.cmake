# Adds the program tick_timer to the build of any checkout, without changing that checkout. It is passed as
# CMAKE_PROJECT_footfall_INCLUDE, so it runs first, and waits until the checkout has declared its own targets.
set(FOOTFALL_TICK_TIMER ${CMAKE_CURRENT_LIST_DIR}/tick_timer.cpp)

function(footfall_add_tick_timer)
  add_library(timed_layers STATIC)
  foreach(layer base geometry world words sweep build body crowd scenario formats)
    if(TARGET footfall_${layer})
      target_sources(timed_layers PRIVATE $<TARGET_OBJECTS:footfall_${layer}>)
    endif()
  endforeach()
  add_executable(tick_timer ${FOOTFALL_TICK_TIMER})
  target_include_directories(tick_timer PRIVATE $<TARGET_PROPERTY:footfall_core,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(tick_timer PRIVATE timed_layers)
  if(EMSCRIPTEN)
    set_target_properties(tick_timer PROPERTIES SUFFIX .cjs)
    target_link_options(tick_timer PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  endif()
endfunction()

cmake_language(DEFER CALL footfall_add_tick_timer)
