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
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      security-events: write
    container:
      image: debian:12
      options: --privileged # The audit's tests run bubblewrap.
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates procps
      - name: Let the tests make namespaces as a user other than root
        run: sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/verify
        with:
          checks: verify
          command: .ci/run
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: screenshots-and-findings
          path: |
            build/site-test
            build/fuzzing/findings

  fuzz:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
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
