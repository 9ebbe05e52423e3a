# Debian's clang-tidy 14 cannot parse Embind, and takes ten times as long, since it also checks system headers.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  - clang-22
