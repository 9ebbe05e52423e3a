name: Toolchain
description: Puts micromamba on PATH and restores the caches. The npm scripts install everything else.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
        micromamba-binary-path: /usr/local/bin/micromamba
    - shell: bash
      run: |
        git config --global --add safe.directory '*'
        apt-get update -qq && apt-get install -qq --no-install-recommends ccache
    # Emscripten, with the libc and libc++ that its first link builds.
    - uses: actions/cache@v4
      with:
        path: ~/.cache/footfall/toolchain-*
        key: toolchain-${{ github.job }}-${{ hashFiles('wasm/environment.yml', '.tools/lint_environment.yml') }}
    - uses: actions/cache@v4
      with:
        path: ~/.cache/ccache
        key: ccache-${{ github.job }}-${{ github.sha }}
        restore-keys: ccache-${{ github.job }}-
