#!/usr/bin/env bash
# The two steps of action.yml that are more than one line.
set -euo pipefail
here=$(dirname "$(realpath "$0")")

if [[ $1 == install ]]; then
  as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  exec "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    g++ cmake ninja-build ccache git python3 libhwy-dev libboost-graph-dev librapidcheck-dev \
    libgtest-dev libgmock-dev nlohmann-json3-dev clang llvm libclang-rt-dev valgrind libbdd-dev libdw-dev
fi

# A fresh checkout makes every file look new. So the cache is of the compiler's results, and not of
# the build folder.
cache=$PWD/.chessboard-cache
mkdir -p "$cache/corpus"
echo '*' >"$cache/.gitignore"
export CCACHE_DIR=$cache/ccache CCACHE_MAXSIZE=500M CMAKE_CXX_COMPILER_LAUNCHER=ccache

status=0
if [[ -n $COMMAND ]]; then
  report=build/$CHECKS
  bash -c "$COMMAND" || status=$?
else
  read -ra options <<<"$CMAKE_OPTIONS"
  cmake -G Ninja -S "$SOURCE" -B build/chessboard-checks -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    -Dchessboard_DIR="$here" --no-warn-unused-cli "${options[@]}"
  report=$(find build/chessboard-checks -path "*/$CHECKS/setup-*.cpp" -printf '%h\n' -quit)
  if [[ -z $report ]]; then
    echo "::error::The project has no chessboard_add_checks with the name that \`checks\` gives."
    exit 2
  fi
  ln -sfn "$cache/corpus" "$report/corpus"
  cmake --build build/chessboard-checks --target "${CHECKS}_verify" || status=$?
fi

if [[ -f $report/summary.md ]]; then
  cat "$report/summary.md" >>"$GITHUB_STEP_SUMMARY"
  echo "report=$report" >>"$GITHUB_OUTPUT"
fi
exit "$status"
