# The WebAssembly compiler, and libraries for machines that have none of their own. See docs/building.md.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - cmake
  - ninja
  - gtest=1.18
  - benchmark=1.9
  - nlohmann_json=3.12
  - utfcpp=4.0.8
  - cli11=2.7
  - zlib
