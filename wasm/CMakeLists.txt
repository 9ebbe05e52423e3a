# One file of bindings for each topic. They convert values and decide nothing.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)

add_executable(footfall_wasm ${sources})
target_link_libraries(footfall_wasm PRIVATE footfall_core embind)
set_target_properties(footfall_wasm PROPERTIES
  UNITY_BUILD ${FOOTFALL_JOIN_LAYERS}
  UNITY_BUILD_BATCH_SIZE 0
  OUTPUT_NAME footfall
  SUFFIX .mjs
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/out)

# Nothing builds this. It tells linters and editors how each file is compiled.
add_library(footfall_wasm_apart OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(footfall_wasm_apart PRIVATE footfall_core)

# The one module runs in a page, in a worker and in Node.
target_link_options(footfall_wasm PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sSINGLE_FILE
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sSTACK_SIZE=1MB
  "SHELL:--emit-tsd footfall.d.mts")

# The page waits for this module, so all but the physics is compiled for size. The results are the same bits.
foreach(layer IN LISTS FOOTFALL_TOOL_LAYERS ITEMS wasm)
  target_compile_options(footfall_${layer} PRIVATE -Oz)
endforeach()
# Reading JSON is most of what a large file costs.
set_source_files_properties(../core/formats/json_text.cpp ../core/formats/json_builder.cpp
  TARGET_DIRECTORY footfall_formats PROPERTIES COMPILE_OPTIONS -O2)
