name: Toolchain
description: Puts micromamba on PATH and restores the caches. The npm scripts install everything else.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        curl --fail --location --output /usr/local/bin/micromamba \
          https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64
        chmod +x /usr/local/bin/micromamba
        git config --global --add safe.directory '*'
        apt-get update -qq && apt-get install -qq --no-install-recommends ccache
    # Emscripten, with the libc and libc++ that its first link builds.
    - uses: actions/cache@v5
      with:
        path: ~/.cache/footfall/toolchain-*
        key: toolchain-${{ github.job }}-${{ hashFiles('wasm/environment.yml', '.tools/*.yml') }}
    - uses: actions/cache@v5
      with:
        path: ~/.cache/ccache
        key: ccache-${{ github.job }}-${{ github.sha }}
        restore-keys: ccache-${{ github.job }}-
