// A template may make a bfloat16 from an integer of 64 bits, for which HIP has no constructor.
// RUN: %translate
// RUN: %hip -fsyntax-only %t.hip
#include <cstddef>
#include <cuda_bf16.h>

template <typename Element> struct Bench {
    Element values[4];
    void fill() {
        // CHECK: values[i] = Element(hipify_wide_for<Element>(i));
        for (size_t i = 0; i < 4; i++) values[i] = Element(i);
    }
};
template struct Bench<__nv_bfloat16>;
template struct Bench<float>;

template <class To> constexpr To exactly(long long number) { return static_cast<To>(number); }
static_assert(exactly<long>((1ll << 60) + 1) == (1ll << 60) + 1, "");
