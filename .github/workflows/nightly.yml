name: Nightly
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions: read-all
env:
  REPORT_TIMEOUTS: "true" # Otherwise ClusterFuzzLite drops an input that hangs, and stays green.

jobs:
  slow-checks:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged # ThreadSanitizer turns address randomisation off.
    strategy:
      fail-fast: false
      matrix:
        command:
          - verify --deep --shard 1/4
          - verify --deep --shard 2/4
          - verify --deep --shard 3/4
          - verify --deep --shard 4/4
          - prove --deep
          - prove --clang
          - prove --solutions
          - properties --cases 20000
          - mutate --listed --shard 1/4
          - mutate --listed --shard 2/4
          - mutate --listed --shard 3/4
          - mutate --listed --shard 4/4
          - coverage
          - analyse
          - drill
          - fuzz --faulty
          - fuzz --clusterfuzzlite
          - elsewhere arm
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./run ${{ matrix.command }}
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: slow-checks-${{ strategy.job-index }}
          if-no-files-found: ignore
          path: |
            build/coverage/html
            build/mutate/results.json
            build/measured
            build/verify/report.*

  debian-13:
    runs-on: ubuntu-24.04
    container:
      image: debian:13
      options: --privileged # The audit's tests run bubblewrap.
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates procps
      - name: Let the tests make namespaces as a user other than root
        run: sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./run verify
      - run: ./run test
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: debian-13
          path: build/verify/report.*

  # ClusterFuzzLite reads base_os_version from the checkout. It names a corpus after its target, and
  # a run can upload a name only once. So one sanitizer fuzzes, and prune.yml is a run of its own.
  batch-fuzz:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: address
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: batch
          fuzz-seconds: 3600
          sanitizer: address
          github-token: ${{ secrets.GITHUB_TOKEN }}

  fuzz-coverage:
    needs: batch-fuzz
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: coverage
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: coverage
          fuzz-seconds: 600
          sanitizer: coverage
          github-token: ${{ secrets.GITHUB_TOKEN }}
