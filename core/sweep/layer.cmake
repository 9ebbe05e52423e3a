# A tick is spent here, in small functions that are worth inlining.
target_compile_options(footfall_sweep PRIVATE $<$<CONFIG:Release>:-O3>)
