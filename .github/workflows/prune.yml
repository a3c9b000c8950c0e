name: Prune the fuzz corpus
on:
  schedule:
    - cron: "17 14 * * *"
  workflow_dispatch:
permissions: read-all
env:
  REPORT_TIMEOUTS: "true" # Otherwise ClusterFuzzLite drops an input that hangs, and stays green.

jobs:
  prune:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: prune
          fuzz-seconds: 600
          github-token: ${{ secrets.GITHUB_TOKEN }}
