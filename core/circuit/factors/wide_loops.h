#pragma once

#include <cstdlib> // says which C library this is
#include <span>

/// Before a function, has it built for AVX2 and AVX-512 too where the toolchain can choose at run
/// time. No version reorders or fuses an operation, so all give the same bits.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define HARDSTART_WIDE_LOOPS __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define HARDSTART_WIDE_LOOPS
#endif

namespace hardstart::circuit {

/// The largest absolute value, or 0 of none.
double largestSizeIn(std::span<const double> values);

} // namespace hardstart::circuit
