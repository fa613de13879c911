// The order of the phases: each constraint is met, and matters.
#include "test.h"
#include "translate/translate.h"

// An input whose translation changes if `phase` runs before `earlier`.
typedef struct {
    const char *phase, *earlier, *source;
} Witness;

#define NVIDIA_ARM(lines) "#ifndef __HIPCC__\n" lines "\n#endif\n__global__ void k();"

static const Witness witnesses[] = {
    {"own names", "arms",
     "#ifdef __HIPCC__\ntypedef int cudaStream_t;\n#endif\nint e = cudaFree(0);"},
    {"arms", "arms for ROCm",
     "#if defined(USE_ROCM) || __CUDA_ARCH__ < 700\n#endif\n__global__ void k();"},
    {"pytorch", "arms", NVIDIA_ARM("int lanes = C10_WARP_SIZE;")},
    {"user names", "arms", NVIDIA_ARM("int mapped;")},
    {"includes", "arms", NVIDIA_ARM("#include <cublas_v2.h>")},
    {"header macros", "arms", NVIDIA_ARM("#define CUB_STDERR")},
    {"pastes", "user names", "#define CALL(name) cudaGet##name\nint e = CALL(LastError)();"},
    {"libcu++", "arms", NVIDIA_ARM("cuda::std::array<int, 2> two;")},
    {"conditions", "arms", "#if defined(__CUDACC__) || defined(__HIPCC__)\n#endif"},
    {"conditions", "user names", "#if CUDART_VERSION > 9000\n#endif"},
    {"renaming", "inactive arms", "#if 0\nint e = cudaFree(0);\n#endif"},
    {"renaming", "own names", "void f(int cudaFree) {}"},
    {"renaming", "pastes", "#define CALL(name) name##cudaFree"},
    {"renaming", "conditions", "#if CUDA_VERSION > 9000\n#endif"},
    {"embedded", "arms",
     NVIDIA_ARM("auto s = R\"(extern \"C\" __global__ void k() { warpSize; })\";")},
    {"symbols", "arms", NVIDIA_ARM("void *f = dlsym(h, \"cudaChooseDevice\");")},
    {"strings", "embedded",
     "auto s = R\"(extern \"C\" __global__ void k() { \"a.ptx\"; })\" \"sm_80\"; int e = "
     "cudaFree(0);"},
    {"members", "own names",
     "cudaResourceDesc all;\ntemplate <class cudaResourceDesc> int f(cudaResourceDesc d) { return "
     "d.flags; }"},
    {"cautions", "own names", "void f(int cudaResViewFormatSignedBlockCompressed4) {}"},
    {"limits", "own names",
     "__global__ void k(int cudaFuncAttributeMaxDynamicSharedMemorySize) {\n"
     "f(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 0); }"},
    {"numbering", "own names",
     "__global__ void k();\ntemplate <class cublasOperation_t> void f() { g((cublasOperation_t)1); "
     "}"},
    {"missing overloads", "own names",
     "float rsqrtf(float);\n__global__ void k();\nfloat f() { return rsqrtf(1); }"},
    {"comparisons", "own names", "__global__ void k(int half) { half <= 1; }"},
    {"own overloads", "own names",
     "float2 v;\nnamespace own { struct float4 {}; float4 operator*(float4, float4); }"},
    {"register", "arms",
     "#ifdef __HIPCC__\nvoid f() { register int i; }\n#endif\n__global__ void k();"},
    {"warps", "renaming", "cub::WarpReduce<cudaError_t> sum;"},
    {"capabilities", "renaming",
     "int f(void *p) { cudaGetDeviceProperties(p, 0);\n#ifdef __HIP_PLATFORM_AMD__\n"
     "return cudaDeviceProp().major;\n#endif\n}"},
    {"narrow floats", "renaming", "void f(float x) { g(__half(__nv_bfloat16(x))); }"},
    {"triples", "renaming", "void f() { uint3 size = cudaKernelNodeParams().gridDim; }"},
    {"habits", "renaming", "__device__ void f(uchar1 *p, float x) { p->x = __saturatef(x); }"},
    {"repairs", "own overloads", "namespace n { __device__ float2 operator+(float2, float); }"},
    {"handles", "renaming", "void f(void *p) { cuMemFree(CUdeviceptr(p) + 4); }"},
    {"narrow floats", "own names",
     "__half h; __nv_bfloat16 b;\ntemplate <class half> void f() { g<half, __nv_bfloat16>(); }"},
    {"triples", "own names", "void f(int threadIdx) { g(threadIdx); }"},
    {"handles", "own names",
     "CUdeviceptr all;\nnamespace n { typedef long CUdeviceptr;\n"
     "void f(CUdeviceptr p) { Missing<3> q(p * 2); } }"},
    {"repairs", "renaming", "__global__ void k() { __shared__ dim3 all[sizeof(cudaError_t)]; }"},
    {"threads", "renaming",
     "__global__ void k(int *l) { while (atomicCAS(l, 0, 1)); cudaError_t e = f(); *l = 0; g(e); "
     "}"},
    {"initialisers", "renaming", "int2 v = {.x = cudaSuccess};"},
    {"labels", "own names",
     "void f(int e) { enum { CUDA_SUCCESS = 7 }; switch (e) { case cudaSuccess: f(1); case "
     "CUDA_SUCCESS:; } }"},
    {"calls", "renaming", "void f() { cuMemcpyPeer(to, g(cudaFree(0)), from, b, n); }"},
    {"calls", "strings", "void f() { cuMemcpyPeer(to, g(\"cudaFree\"), from, b, n); }"},
    {"calls", "warps", "void f(cudaDeviceProp p) { cuMemcpyPeer(to, g(p.warpSize), from, b, n); }"},
    {"calls", "handles",
     "void f(CUdeviceptr p) { cuMemcpyPeer(to, g((void *)(p + 4)), from, b, n); }"},
    {"member orders", "renaming",
     "cudaAccessPolicyWindow w = {p, 4, 1, cudaAccessPropertyNormal};"},
    {"last error", "renaming", "void f() { cuInit(0); cudaGetLastError(); }"},
    {"ptx", "renaming",
     "__device__ void f(int x) { asm(\"brev.b32 %0, %1;\" : \"=r\"(x) : \"r\"(warpSize)); }"},
    {"launches", "triples", "void f(uint3 n) { k<<<n, 1>>>(); }"},
    {"merges", "renaming",
     "int f(CUresult e) { return e == CUDA_SUCCESS; }\nint f(cudaError_t e) { return e == "
     "cudaSuccess; }"},
};
enum { WITNESS_COUNT = sizeof witnesses / sizeof *witnesses };

static size_t place_of(const char *name) {
    size_t place = 0;
    while (place < phases.count && strcmp(phases.items[place].name, name) != 0)
        place++;
    assert_true(place < phases.count);
    return place;
}

// The output, and then the warnings.
static const char *result_of(Translator *translator, Phases order, const Witness *witness) {
    UserMap map = {.arena = &arena};
    user_map_add_name(&map, "mapped", "other");
    user_map_add_name(&map, "USE_ROCM", "OFF");
    user_map_add_name(&map, "cudaGet", "myGet");
    user_map_add_name(&map, "CUDART_VERSION", "MY_VERSION");
    TranslateOptions options = {.launch_macro = true,
                                .skip_inactive = strcmp(witness->earlier, "inactive arms") == 0,
                                .user_map = &map};
    Span source = span_of(witness->source);
    translator_reorder(translator, order);
    Translation translation = translate(translator, &arena, &options, "witness.cu", source);
    user_map_clear(&map);
    Buffer result = {.arena = &arena};
    buffer_add_text(&result, edits_apply(&arena, source, &translation.edits).data);
    for (size_t i = 0; i < translation.diagnostics.count; i++)
        buffer_add_text(&result, translation.diagnostics.items[i].message);
    return result.data;
}

// The order with one phase put off until just after another.
static Phases postponed(size_t place, size_t until) {
    Phase *order =
        (Phase *)arena_copy(&arena, (const char *)phases.items, phases.count * sizeof(Phase));
    memmove(order + place, order + place + 1, (until - place) * sizeof(Phase));
    order[until] = phases.items[place];
    return (Phases){order, phases.count};
}

static const Witness *witness_for(const Phase *phase, const Constraint *constraint) {
    for (const Witness *witness = witnesses; witness < witnesses + WITNESS_COUNT; witness++)
        if (strcmp(witness->phase, phase->name) == 0 &&
            strcmp(witness->earlier, constraint->phase) == 0)
            return witness;
    fail_msg("no input shows why %s runs after %s", phase->name, constraint->phase);
    return witnesses;
}

TEST(every_constraint_is_met_and_matters) {
    Translator *translator = translator_new();
    size_t constraints = 0, idle = 0;
    for (size_t later = 0; later < phases.count; later++) {
        const Phase *phase = &phases.items[later];
        for (size_t i = 0; i < MOST_CONSTRAINTS && phase->after[i].phase; i++, constraints++) {
            size_t earlier = place_of(phase->after[i].phase);
            assert_true(earlier < later);
            // The phases between the two come first in both, so that only these two change places.
            const Witness *witness = witness_for(phase, &phase->after[i]);
            const char *kept = result_of(translator, postponed(earlier, later - 1), witness);
            if (strcmp(kept, result_of(translator, postponed(earlier, later), witness)) != 0)
                continue;
            print_error("%s need not run after %s\n", phase->name, phase->after[i].phase);
            idle++;
        }
    }
    translator_free(translator);
    assert_int_equal(idle, 0);
    assert_int_equal(constraints, WITNESS_COUNT);
}

RUN_TESTS(cmocka_unit_test(every_constraint_is_met_and_matters))
