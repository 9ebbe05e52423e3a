# Copy this to .github/workflows/movement.yml in your own repository. See docs/porting.md.
name: Movement

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write

jobs:
  score:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      # Both runners come with .NET and Node.
      - run: dotnet build port --configuration Release --output out
      - uses: ./.github/actions/score
        with:
          footfall: tools/footfall.tgz
          engine: dotnet out/Port.dll
          rules: retail
          baseline: movement-baseline.json
          artifact: movement-${{ matrix.os }}
          comment: ${{ matrix.os == 'ubuntu-latest' }}
