#!/usr/bin/env bash
# ./run elsewhere arm|debian-13: the checks on another kind of machine, which is made in build/.
set -euo pipefail
root=$PWD/build/$1/root

# The properties, built for 64-bit Arm and run by an emulator of a processor with NEON.
arm() {
  local suite
  suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  if [[ ! -d $root/usr/include/hwy ]]; then
    mkdir -p "$root"
    mmdebstrap --quiet --variant=extract --arch=arm64 \
      --include=libhwy-dev,libgtest-dev,libgmock-dev,librapidcheck-dev "$suite" "$root"
  fi
  cmake -G Ninja -B build/arm/out --log-level=WARNING -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_FIND_ROOT_PATH="$root" -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY \
    -DBoost_DIR="$(echo /usr/lib/*/cmake/Boost-*)" \
    -Dboost_headers_DIR="$(echo /usr/lib/*/cmake/boost_headers-*)"
  cmake --build build/arm/out --parallel "$(nproc)" --target properties_test
  local program=(qemu-aarch64 -cpu cortex-a72 -L "$root" build/arm/out/bin/properties_test)
  "${program[@]}" --instruction-sets | grep NEON
  "${program[@]}" --repeatable --gtest_brief=1
}

# Both commands of the README, on a copy of the checkout. This one needs root.
debian-13() {
  if [[ ! -x $root/usr/bin/apt-get ]]; then
    mkdir -p "$root"
    mmdebstrap --quiet --variant=minbase trixie "$root"
  fi
  mkdir -p "$root/chessboard"
  # A file that was moved since the last run would be built twice.
  find "$root/chessboard" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
  git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "$root/chessboard"
  # The mounts end with the namespace.
  # shellcheck disable=SC2016
  unshare --mount sh -ec 'mount --rbind /dev "$0/dev" && mount --rbind /proc "$0/proc"
    chroot "$0" env -u CHESSBOARD_STRICT sh -ec "cd /chessboard; ./run verify; ./run test"' "$root"
}

"$1"
