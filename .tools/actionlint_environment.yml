# actionlint runs shellcheck on each script, if it finds it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7
  - shellcheck
