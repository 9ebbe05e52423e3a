name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: bash .ci/run

  # Checks of the checks: that known faults turn tests red, and that every compiler gives the same bits.
  cross-checks:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: npm run sabotage
      - run: npm run same-bits

  # Apart from the tests, since a change of feel turns goldens red, and that is when reviewers need this most.
  evidence:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - name: Fetch the base branch's goldens
        uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.base.sha || github.sha }}
          path: build/base
          sparse-checkout: fixtures
      - uses: ./.github/actions/toolchain
      - name: Build the page and the npm tarball
        run: npm pack
      - uses: actions/upload-artifact@v6
        with:
          name: footfall.html
          path: dist/footfall.html
      - uses: actions/upload-artifact@v6
        with:
          name: npm-tarball
          path: footfall-*.tgz
      - name: Compare this branch's traces with the base branch's
        env:
          # Where links point. Set the variable if the playground is not on this repository's Pages site.
          FOOTFALL_BASE_URL: ${{ vars.FOOTFALL_BASE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
        # Status 1 is a difference, which is for a reviewer to judge. Only bad input fails the step.
        run: |
          node dist/package/bin.js check fixtures --against build/base/fixtures \
            --markdown build/report/summary.md --html build/report/report.html --junit build/report/junit.xml \
            || [ $? -eq 1 ]
          cat build/report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        with:
          name: report
          path: build/report

  # The only job that can write, and it runs none of the branch's code. Forks get the run's summary page alone.
  comment:
    if: github.event.pull_request.head.repo.full_name == github.repository
    needs: evidence
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: report
      - name: Post the summary on the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        # A comment holds 65,536 characters, so a long summary is cut at the end of a line.
        run: |
          LC_ALL=C awk '(size += length + 1) < 60000' summary.md > comment.md
          printf '\n[The whole summary, the playable report and the playground of this branch](%s)\n' "$RUN" >> comment.md
          gh pr comment "$PULL_REQUEST" --body-file comment.md --edit-last --create-if-none

  tarball:
    needs: evidence
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: actions/download-artifact@v7
        with:
          name: npm-tarball
      - name: Check the goldens with Node alone
        shell: pwsh
        run: |
          npm install (Get-Item footfall-*.tgz).FullName
          npx footfall check (Resolve-Path node_modules/footfall/fixtures).Path
