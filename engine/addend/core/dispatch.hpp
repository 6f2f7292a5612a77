#pragma once

// Compiles a hot function, with all that it calls, for the baseline processor, for AVX2 and for
// AVX-512, and lets the loader choose. Elsewhere the baseline already has vectors (NEON, SIMD128).
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__) && \
    !defined(ADDEND_BASELINE_ONLY) && __GNUC__ >= 12
#define ADDEND_HOT \
  __attribute__((flatten, target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define ADDEND_HOT __attribute__((flatten))
#endif
