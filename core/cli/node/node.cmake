# The same command as a module for Node, which reads and writes real files. wasm/npm/bin.ts starts it.
target_link_libraries(footfall PRIVATE embind)
set_target_properties(footfall PROPERTIES
  OUTPUT_NAME command
  SUFFIX .mjs
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/out)
# No -sEXIT_RUNTIME: it closes the standard streams, which `serve` still needs when main has returned.
target_link_options(footfall PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=node -sNODERAWFS -sEXPORTED_RUNTIME_METHODS=ENV,FS
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB -sINITIAL_HEAP=16MB)
