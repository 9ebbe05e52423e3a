# A release build compiles all that a tick runs as one file, and inlines far more than usual. A tick is many small
# functions that pass vectors by value, and in WASM each such call goes through memory. Other builds keep the files
# apart, and so check the layers. The results are the same bits.

set(FOOTFALL_TICK_FILES "^(sweep/|body/|geometry/polygon\\.cpp|world/(position|world)\\.cpp)")
set(FOOTFALL_NOT_TICK_FILES "^sweep/rule")

# Takes the tick's files out of a layer's `sources`. They keep a target that nothing builds, for linters and editors.
function(footfall_set_tick_files_aside layer includes)
  set(files ${sources})
  list(FILTER files INCLUDE REGEX "${FOOTFALL_TICK_FILES}")
  list(FILTER files EXCLUDE REGEX "${FOOTFALL_NOT_TICK_FILES}")
  if(NOT files OR NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    return()
  endif()
  add_library(footfall_${layer}_apart OBJECT EXCLUDE_FROM_ALL ${files})
  target_include_directories(footfall_${layer}_apart PRIVATE ${includes})
  target_compile_options(footfall_${layer}_apart PRIVATE -Wdouble-promotion)
  list(REMOVE_ITEM sources ${files})
  list(APPEND tick_files ${files})

  # The tick's top layer sees all the others, so it compiles them.
  if(layer STREQUAL "body")
    set(joined ${CMAKE_CURRENT_BINARY_DIR}/tick.cpp)
    list(TRANSFORM tick_files REPLACE "(.+)" "#include \"${CMAKE_CURRENT_SOURCE_DIR}/\\1\"\n" OUTPUT_VARIABLE lines)
    string(JOIN "" text ${lines})
    file(CONFIGURE OUTPUT ${joined} CONTENT "${text}")
    list(APPEND sources ${joined})
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      # Inlined this far, an empty std::optional draws a false warning.
      set(options -O3 -finline-limit=1000 --param=sra-max-scalarization-size-Ospeed=128 --param=inline-unit-growth=200 -Wno-maybe-uninitialized)
    else()
      # Two things force values out of registers and into memory: a call, even a rare one that is not made, and a load
      # that is widened past its value. So rare calls are inlined too, and no load is widened.
      set(options -O3 -mllvm -inline-threshold=1500 -mllvm -inline-cold-callsite-threshold=1500
        -mllvm -disable-vector-combine)
    endif()
    set_source_files_properties(${joined} PROPERTIES COMPILE_OPTIONS "${options}")
  endif()
  return(PROPAGATE sources tick_files)
endfunction()
