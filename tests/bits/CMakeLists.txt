# Only the layers that a walk needs, since this is built once for each compiler and level of optimisation.
add_executable(print_walks EXCLUDE_FROM_ALL print_walks.cpp)
target_include_directories(print_walks PRIVATE ../support ../../core)
target_link_libraries(print_walks PRIVATE footfall_engine)

if(EMSCRIPTEN)
  set_target_properties(print_walks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/out)
  target_link_options(print_walks PRIVATE -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sMODULARIZE
    -sEXPORT_NAME=printWalks --embed-file=${PROJECT_SOURCE_DIR}/fixtures@/fixtures --exclude-file=*.jsonl)
  set_target_properties(print_walks PROPERTIES SUFFIX .cjs)
endif()
