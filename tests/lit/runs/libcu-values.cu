// libcu++'s containers, views, numbers and algorithms give the same on the device and on the host.
// On NVIDIA this needs CCCL 3.2.
// RUN: %translate
// RUN: g++ -std=c++17 -w -D__HIP_PLATFORM_AMD__ -isystem %rocm/include -iquote %S -x c++ %t.hip -o %t.host && %t.host
// RUN: %hip-program %t.hip -o %t
// RUN: %launch %t
#include "Inputs/expect.h"
#include <cuda/bit>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/mdspan>
#include <cuda/memory>
#include <cuda/numeric>
#include <cuda/std/algorithm>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/chrono>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstring>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/mdspan>
#include <cuda/std/numbers>
#include <cuda/std/numeric>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/utility>
#include <cuda/utility>
#include <nv/target>
#include <algorithm>
#include <stdexcept>
#include <vector>
#if defined(__CUDACC__)
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

namespace cs = cuda::std;
#define BOTH __host__ __device__
#define HOLDS(...) ((__VA_ARGS__) ? (void)0 : (void)(printf("line %d\n", __LINE__), ++*wrong))

// In each function `one` is 1, which the compiler cannot know.
struct Counted {
    int *alive;
    BOTH Counted(int *count) : alive(count) { ++*alive; }
    BOTH Counted(const Counted &other) : alive(other.alive) { ++*alive; }
    BOTH Counted &operator=(const Counted &) { return *this; }
    BOTH ~Counted() { --*alive; }
};

BOTH void containers(int one, int *wrong) {
    // CHECK: hipify_cuda::std::array<int, 3> a = {one, 2, 3}
    cuda::std::array<int, 3> a = {one, 2, 3}, b{};
    b.fill(7);
    HOLDS(a.at(one) == 2 && a.back() == 3 && *a.rbegin() == 3 && a < b && a != b && cs::get<2>(a) == 3);
    a.swap(b);
    auto [x, y, z] = b;
    HOLDS(a[0] == 7 && x + y + z == 6 && cs::array{1, 2, 3} == b && cs::to_array({1, 2, 3}) == b);

    cs::pair<int, float> p(one, 2), q;
    q = cs::make_pair(3, 4.5);
    using cuda::std::swap;
    swap(p, q), swap(x, y);
    HOLDS(p.first == 3 && cs::get<1>(p) == 4.5f && q < p && x == 2 && cs::exchange(x, 9) == 2 && x == 9);

    cs::tuple<int, float, char> t(one, 2, 'c'), u;
    u = t;
    float f;
    cs::tie(x, f, cs::ignore) = u;
    HOLDS(x == 1 && f == 2 && u == t && cs::get<char>(t) == 'c' && t < cs::make_tuple(1, 2.5, 'a'));
    cs::tie(x, f) = p;
    cs::tuple<long, double> widened = p;
    auto joined = cs::tuple_cat(widened, cs::tuple(one), b);
    static_assert(cs::is_same_v<decltype(joined), cs::tuple<long, double, int, int, int, int>>);
    HOLDS(f == 4.5f && cs::apply([](auto... each) { return (each + ...); }, joined) == 14.5);
    cs::get<0>(u) = 5;
    swap(t, u);
    auto [first, second, third] = t;
    cs::get<0>(cs::make_tuple(cs::ref(x))) = 8;
    HOLDS(first == 5 && cs::get<0>(u) == 1 && x == 8);

    cs::optional<int> none, some = one;
    static_assert(cs::is_trivially_copyable_v<decltype(some)>);
    HOLDS(!none && none == cs::nullopt && some.value() == 1 && none.value_or(4) == 4 && none < some && some == 1 && 0 < some);
    none = 6, some = cs::nullopt;
    HOLDS(*none == 6 && !some.has_value() && some != 6 && some < 0 && cs::optional<long>(none) == 6L);
    HOLDS(none.transform([](int v) { return v * .5; }) == 3. && !some.and_then([](int v) { return cs::make_optional(v); }));
    int alive = 0;
    {
        cs::optional<Counted> held, other;
        held.emplace(&alive);
        other = held;
        HOLDS(alive == 2 && other->alive == &alive);
        held.reset();
        swap(held, other);
        HOLDS(alive == 1 && held && !other);
    }
    HOLDS(alive == 0);
}

BOTH void views(int one, int *wrong) {
    int cells[24];
    cs::iota(cells, cells + 24, one - 1);
    cs::span all(cells);
    cs::span<const int> middle = all.subspan(4, 3 * one);
    static_assert(decltype(all)::extent == 24 && sizeof all == sizeof(int *) && decltype(all.subspan<20>())::extent == 4);
    HOLDS(middle.size() == 3 && middle.back() == 6 && all.last(2)[0] == 22 && all.first<2>()[1] == 1 && cs::as_bytes(middle).size() == 12);
    HOLDS(cs::span<int>(cells, 0).empty() && cs::span(cells + 1, cells + 3).size_bytes() == 8 && cs::ssize(middle) == 3);

    cs::mdspan rows(cells, 2 * one, 3, 4);
    cs::mdspan<int, cs::extents<int, 2, cs::dynamic_extent, 4>, cs::layout_left> columns(cells, 3 * one);
    HOLDS(rows(1, 2, 3) == 23 && rows(0, 1, 2) == 6 && rows.stride(0) == 12 && rows.size() == 24 && rows.extents() == columns.extents());
    HOLDS(columns(1, 2, 1) == 11 && columns.rank_dynamic() == 1 && columns[cs::array{0, 1, 2}] == 14);
    cs::layout_stride::mapping<cs::dextents<int, 2>> gaps(cs::dextents<int, 2>(2, 3), cs::array{10, 2});
    cs::mdspan sparse(cells, gaps);
    HOLDS(sparse(1, 2) == 14 && gaps.required_span_size() == 15 && !sparse.is_exhaustive() && rows.is_exhaustive());
    cs::mdspan<const int, cs::dims<3>, cs::layout_stride> general = rows;
    cuda::restrict_mdspan<int, cs::dims<1>> line(cells, 24);
    HOLDS(general(1, 0, 1) == 13 && line[5] == 5);
    auto plane = cs::submdspan(rows, one, cs::pair(1, 3), cs::full_extent);
    auto across = cs::submdspan(columns, cs::full_extent, one, cs::strided_slice<int, int, int>{1, 3, 2});
    HOLDS(plane.is_exhaustive() && decltype(plane)::static_extent(0) == cs::dynamic_extent);
    HOLDS(decltype(across)::static_extent(0) == 2);
    HOLDS(plane.extent(0) == 2 && plane(1, 1) == 21 && across.extent(1) == 2 && across(1, 1) == 21);

    char *odd = reinterpret_cast<char *>(cells) + one;
    HOLDS(cuda::align_up(odd, 4) == odd + 3 && cuda::align_down(odd, 4) == odd - 1 && !cuda::is_aligned(odd, 2));
}

enum class Tile : short { wide = 32 };

BOTH void numbers(int one, int *wrong) {
    const unsigned word = 0x00f00100u * one;
    const unsigned char byte = 0x81 * one, zero = one - 1;
    const unsigned long long wide = 0x0123456700000000ull * one;
    HOLDS(cs::popcount(word) == 5 && cs::countl_zero(word) == 8 && cs::countr_zero(word) == 8 && cs::countr_zero(wide) == 32);
    HOLDS(cs::countl_one(byte) == 1 && cs::countr_one(byte) == 1 && cs::countl_zero(zero) == 8 && cs::countr_zero(zero) == 8);
    HOLDS(cs::rotl(byte, 1) == 3 && cs::rotr(word, 12) == 0x10000f00 && cs::rotl(word, -12) == 0x10000f00 && cs::rotl(word, 32) == word);
    HOLDS(cs::bit_ceil(word) == 1 << 24 && cs::bit_floor(wide) == 1ull << 56 && cs::bit_ceil(zero) == 1 && cs::bit_width(byte) == 8);
    HOLDS(cs::byteswap(word) == 0x0001f000 && cs::byteswap(short(-2 * one)) == -257 && cs::bit_cast<unsigned>(float(one)) == 0x3f800000);
    HOLDS(cuda::bit_reverse(word) == 0x00800f00 && cuda::bit_reverse(wide) == 0xe6a2c480 && cuda::bit_reverse(cs::uint16_t(one)) == 0x8000);
    HOLDS(cuda::bitmask(4, 8 * one) == 0xff0 && cuda::bitmask(0, 32 * one) == ~0u && cuda::bitfield_extract(word, 20, 3) == 7);
    HOLDS(cuda::bitfield_insert(word, 0x35u, 20, 4) == 0x00500100 && cuda::bitfield_insert(word, 1u, 3, one - 1) == word);
    HOLDS(cuda::ceil_div(33 * one, Tile::wide) == 2 && cuda::ceil_div(~0u * one, 2u) == 1u << 31 && sizeof cuda::ceil_div(byte, byte) == 1);
    HOLDS(cuda::round_up(33 * one, 32) == 64 && cuda::round_down(33 * one, Tile::wide) == 32 && cs::to_underlying(Tile::wide) == 32);
    HOLDS(cuda::ilog2(9 * one) == 3 && cuda::ceil_ilog2(9 * one) == 4 && cuda::ilog10(999 * one) == 2 && cuda::ilog10(1000 * one) == 3);
    HOLDS(cuda::isqrt(~0u * one) == 65535 && cuda::isqrt(24 * one) == 4 && cuda::ipow(-3 * one, 3) == -27 && cuda::ipow(2 * one, -1) == 0);
    HOLDS(cuda::next_power_of_two(5 * one) == 8 && cuda::prev_power_of_two(5 * one) == 4 && !cuda::is_power_of_two(one - 1));
    HOLDS(cuda::uabs(-0x7fffffff - one) == 1u << 31 && cuda::mul_hi(-one, 5) == -1 && cuda::mul_hi(wide, 1ull << 32) == 0x01234567);
    HOLDS(cuda::mul_hi(-1LL * one, 5LL) == -1 && cuda::mul_hi(word, 1u << 16) == 0xf0 && cuda::in_range(one, 0, 1));
    HOLDS(cs::cmp_less(-one, 0u) && !cs::cmp_equal(-one, ~0u) && !cs::in_range<unsigned>(-one) && cs::in_range<short>(one));
    HOLDS(cuda::overflow_cast<short>(70000 * one) && cuda::add_overflow(0x7fffffff, one).overflow && cuda::narrow<char>(one) == 1);
    HOLDS(!cuda::add_overflow<long>(0x7fffffff, one) && cuda::sub_overflow(0u, 1u * one).value == ~0u);
    HOLDS(cs::midpoint(0x7fffffff, 0x7ffffffc * one) == 0x7ffffffe && cs::lerp(2.f, 4.f * one, .25f) == 2.5f && cs::gcd(12 * one, 18) == 6);
    HOLDS(cs::fabs(cs::cos(cs::numbers::pi_v<float> * one) + 1) < 1e-6f && cs::sqrtf(4.f * one) == 2 && cs::clamp(one, 2, 3) == 2);
    HOLDS(cuda::minimum<char>()(257 * one, 2) == 1 && cuda::maximum<>()(one, 1.5) == 1.5 && cuda::maximum{}(one, 2) == 2);
    const cs::complex<float> c(3 * one, 4);
    HOLDS(cs::abs(cs::abs(c) - 5) < 1e-5f);
    HOLDS(c * cs::conj(c) == 25.f);
    HOLDS(cs::abs(cs::exp(cs::log(c)) - c) < 1e-4f);
    HOLDS(cs::abs(c / c - 1.f) < 1e-6f);
    HOLDS(cs::chrono::duration_cast<cs::chrono::microseconds>(cs::chrono::milliseconds(one)).count() == 1000);
    const auto start = cs::chrono::system_clock::now();
    while (cs::chrono::system_clock::now() - start < cs::chrono::nanoseconds(100)) {
    }
    // CHECK: std::numeric_limits<int>::max()
    static_assert(cuda::std::numeric_limits<int>::max() == 0x7fffffff);
#if defined(__CUDACC__)
    typedef cs::numeric_limits<__half> Half;
    typedef cs::numeric_limits<__nv_bfloat16> Brain;
    constexpr __half largest = Half::max();
    HOLDS(float(largest) == 65504 && float(Half::lowest()) == -65504 && float(Half::min()) == 0x1p-14f && float(Half::epsilon()) == 0x1p-10f);
    HOLDS(float(Brain::max()) == 0x1.fep127f && float(Brain::epsilon()) == 0x1p-7f && float(Brain::round_error()) == .5f);
    HOLDS(cs::isinf(float(Half::infinity())) && cs::isnan(float(Brain::quiet_NaN())) && float(Half::denorm_min()) == 0x1p-24f);
    static_assert(Half::digits10 == 3 && Half::max_digits10 == 5 && Half::min_exponent == -13 && Half::max_exponent == 16);
    static_assert(Brain::digits10 == 2 && Brain::max_digits10 == 4 && Brain::min_exponent == -125 && Brain::max_exponent10 == 38);
    static_assert(cuda::is_floating_point_v<__half> && !cuda::is_floating_point_v<int>);
#endif
}

BOTH void algorithms(int one, int *wrong) {
    using namespace cuda::std;
    const array<int, 6> a = {one, 2, 2, 2, 5, 8};
    array<int, 6> b{};
    const int *from = a.data(), *to = from + 6;
    auto is_even = [](int v) { return v % 2 == 0; };
    HOLDS(lower_bound(from, to, 2) == from + 1 && upper_bound(from, to, 2) == from + 4 && equal_range(from, to, 9).first == to);
    HOLDS(binary_search(from, to, 8) && !binary_search(from, to, 3) && *lower_bound(a.rbegin(), a.rend(), 4, greater<>()) == 2);
    HOLDS(find(from, to, 5) == from + 4 && cs::count(from, to, 2) == 3 && count_if(from, to, not_fn(is_even)) == 2);
    HOLDS(any_of(from, to, is_even) && !all_of(from, to, is_even) && none_of(from, from + 1, is_even) && is_sorted(from, to));
    HOLDS(accumulate(from, to, .5) == 20.5 && reduce(from, to) == 20 && reduce(from, to, 0, cuda::maximum<>()) == 8);
    HOLDS(inner_product(from, to, from, 0) == 102 && transform_reduce(from, to, from, 0) == 102 && transform_reduce(from, to, 0, plus<>(), is_even) == 4);
    copy(from, to, b.begin());
    HOLDS(equal(from, to, b.begin()) && !equal(from, to, b.begin(), b.end() - 1) && lexicographical_compare(from, to - 1, from, to));
    exclusive_scan(b.begin(), b.end(), b.begin(), 10);
    HOLDS(b == array{10, 11, 13, 15, 17, 22});
    inclusive_scan(from, to, b.begin());
    adjacent_difference(b.begin(), b.end(), b.begin());
    HOLDS(b == a);
    reverse(b.begin(), b.end());
    cs::transform(from, to, b.begin(), b.begin(), minus<>());
    fill_n(copy_if(from + 3, to, b.begin(), is_even), 2, 9);
    HOLDS(b == array{2, 8, 9, 9, 3, 7} && *max_element(b.begin(), b.end()) == 9 && invoke(&array<int, 6>::size, b) == 6);
    char text[8] = "abc";
    cs::memmove(text + one, text, 4);
    cs::memset(text, 'x', one);
    HOLDS(cs::strlen(text) == 4 && cs::strcmp(text, "xabc") == 0 && cs::memcmp(text, "xb", 2) < 0 && cs::strncmp(text, "xad", 2) == 0);
    int digits = 0;
    cuda::static_for<1, 7, 2>([&](auto i) { digits = digits * 10 + array<int, i>().size(); });
    HOLDS(digits == 135);
}

BOTH int target() {
    int sum = 0;
    NV_IF_TARGET(NV_IS_HOST, (sum += 1, sum += 1;))
    NV_IF_ELSE_TARGET(NV_IS_DEVICE, (sum += threadIdx.x + 10;), sum += 20;)
    NV_DISPATCH_TARGET(NV_PROVIDES_SM_120, (no such code), NV_PROVIDES_SM_70, (sum += 100;), NV_ANY_TARGET, (sum += 200;))
    return sum;
}

BOTH void all(int one, int *wrong) {
    containers(one, wrong), views(one, wrong), numbers(one, wrong), algorithms(one, wrong);
}

#if defined(__CUDACC__)
__global__ void on_device(cs::optional<int> one, cs::span<int> results) {
    all(one.value(), &results[0]);
    results[1] = target();
}
#endif

template <class Error, class Body> bool throws(Body body) {
    try {
        body();
    } catch (const Error &) {
        return true;
    }
    return false;
}

int main(int one, char **) {
    int results[2] = {};
    all(one, results);
    EXPECT(results[0] == 0 && target() == 222);
    EXPECT(throws<std::out_of_range>([] { (void)cs::array<int, 1>{}.at(1); }));
    EXPECT(throws<std::exception>([] { (void)cs::optional<int>().value(); }));
    EXPECT(throws<cuda::narrowing_error>([] { (void)cuda::narrow<unsigned>(-1); }));
    // The C++ library's own algorithms take these types.
    std::vector<cs::pair<cs::optional<int>, cs::tuple<int, int>>> list = {{2, {1, 1}}, {cs::nullopt, {2, 2}}, {2, {0, 3}}};
    std::sort(list.begin(), list.end());
    EXPECT(cs::get<1>(cs::span(list)[1].second) == 3);
#if defined(__CUDACC__)
    int *on;
    WORKS(cudaMalloc(&on, sizeof results));
    WORKS(cudaMemset(on, 0, sizeof results));
    on_device<<<1, 1>>>(one, {on, 2});
    WORKS(cudaMemcpy(results, on, sizeof results, cudaMemcpyDeviceToHost));
    EXPECT(results[0] == 0 && results[1] == 110);
#endif
    return verdict();
}
