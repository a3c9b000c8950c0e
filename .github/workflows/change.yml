name: Each change
on:
  push:
    branches: [main]
  pull_request:
permissions: read-all
env:
  REPORT_TIMEOUTS: "true" # Otherwise ClusterFuzzLite drops an input that hangs, and stays green.

jobs:
  checks:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # The audit's tests run bubblewrap.
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - if: always() && hashFiles('build/verify/summary.md') != ''
        run: cat build/verify/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: verify
          path: |
            build/verify/report.*
            build/verify/junit.xml
            build/site-test
            build/fuzzing/findings

  fuzz:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined]
    steps:
      # The runner reads base_os_version from the checkout, and otherwise picks an older system.
      - uses: actions/checkout@v6
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: code-change
          fuzz-seconds: 300
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
