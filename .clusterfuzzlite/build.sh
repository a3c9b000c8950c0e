#!/usr/bin/env bash
# Builds the fuzz targets into $OUT with the caller's $CXX, $CXXFLAGS and $LIB_FUZZING_ENGINE.
# Run it from the top of the checkout. It leaves out the targets that need a prover.
set -euo pipefail
build=$(mktemp -d "${WORK:-${TMPDIR:-/tmp}}/chessboard.XXXXXX")
trap 'rm -rf "$build"' EXIT

# $CXXFLAGS may choose libc++, which the system's libfmt was not built for: so compile fmt in.
# libc++ also lacks std::unary_function, which Boost 1.74 uses unless it is told so.
# The build type is one that CMake adds no flags for, so assertions stay on.
cmake -S . -B "$build" -G Ninja -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Checked \
  -DCMAKE_CXX_COMPILER="$CXX" \
  -DCMAKE_CXX_FLAGS="$CXXFLAGS -DFMT_HEADER_ONLY -DBOOST_NO_CXX98_FUNCTION_BASE=" \
  -DCHESSBOARD_FUZZ_ENGINE="$LIB_FUZZING_ENGINE" -DCMAKE_BUILD_RPATH="\$ORIGIN/lib"
cmake --build "$build" --target fuzz_targets --parallel "$(nproc)"

mkdir -p "$OUT/lib"
for program in "$build"/bin/fuzz_*; do
  name=${program##*/}
  target=${name#fuzz_}
  cp "$program" "$OUT"
  zip -q -j - "fuzz/corpus/$target"/* >"$OUT/${name}_seed_corpus.zip"
  flags=fuzz/puzzle.flags
  if [[ -f fuzz/$target.dict ]]; then
    cp "fuzz/$target.dict" "$OUT/$name.dict"
    flags=fuzz/text.flags
  fi
  { echo '[libfuzzer]' && sed -n 's/^-\(.*len.*\)=/\1 = /p' $flags; } >"$OUT/$name.options"
  # The targets run in another image, which lacks these libraries.
  ldd "$program" | awk '/libhwy|libfmt/ { print $3 }' | xargs -r cp -L -t "$OUT/lib"
done
