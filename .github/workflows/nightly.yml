name: Nightly
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions: read-all

jobs:
  slow-checks:
    runs-on: ubuntu-latest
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
          - mutate --shard 1/2
          - mutate --shard 2/2
          - coverage
          - analyse
          - fuzz --faulty
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates
      - uses: actions/checkout@v4
      - run: ./run ${{ matrix.command }}

  batch-fuzz:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined]
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: batch
          fuzz-seconds: 3600
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
