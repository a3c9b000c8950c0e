# Copy this to .github/workflows/, and set the repository variable CHESSBOARD_REPOSITORY to the
# address that you clone chessboard from.
name: Properties and fuzzing
on: [push, pull_request]
permissions:
  contents: read

jobs:
  solver:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: >
          sudo apt-get update && sudo apt-get install -y clang libclang-rt-dev libhwy-dev
          libboost-graph-dev libgtest-dev libgmock-dev librapidcheck-dev
      - run: >
          cmake -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_CXX_COMPILER=clang++
          -DCHESSBOARD_REPOSITORY="$REPOSITORY" && cmake --build build --parallel 4
        env:
          REPOSITORY: ${{ vars.CHESSBOARD_REPOSITORY }}
      - run: RC_PARAMS=max_success=1000 ctest --test-dir build --output-on-failure
      - run: build/own_solver_fuzz -max_total_time=60 -max_len=96 -len_control=0 -timeout=60
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings
          path: |
            crash-*
            timeout-*
            oom-*
