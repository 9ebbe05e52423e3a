# A clang-tidy as new as Emscripten's compiler, for the bindings: Debian's cannot parse Embind.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=21
