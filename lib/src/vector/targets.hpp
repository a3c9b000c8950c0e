#pragma once

// The functions in this folder are proved as machine code, and the prover cannot read AVX-512. So
// they are built for AVX2 and below. This must come before Highway's headers.

#include <hwy/detect_compiler_arch.h>

#if HWY_ARCH_X86 && !defined(HWY_DISABLED_TARGETS)
#define HWY_DISABLED_TARGETS (HWY_AVX2 - 1)  // The better a target, the lower its bit.
// This function of Highway's picks among the targets of its own file. An unoptimised build keeps
// one copy for all files, which might pick a target that these lack. So theirs has another name.
#define GetIndex GetIndexUpToAvx2  // NOLINT(readability-identifier-naming)
#endif
