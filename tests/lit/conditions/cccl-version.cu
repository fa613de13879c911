// CCCL and CUB read as 2.3.2, as in the headers of CUDA 12.4 Update 1, whatever --cuda-version says.
// RUN: %translate
// RUN: %hip -fsyntax-only %t.hip
// RUN: hipify-c --cuda-version=13.0 %s 2>&1 | FileCheck %s --check-prefix=OTHER --implicit-check-not=": w{{a}}rning: "
// RUN: hipify-c --cuda-version=11.8 %s 2>&1 | FileCheck %s --check-prefix=OTHER --implicit-check-not=": w{{a}}rning: "
// CHECK: #if HIPIFY_CCCL_VERSION !=
// OTHER: {{^}}#define HIPIFY_CCCL_VERSION 2003002
#include <cub/version.cuh>
#if CCCL_VERSION != 2003002 || CUB_VERSION != 200302
#error the whole numbers
#endif
#if CCCL_MAJOR_VERSION != 2 || CCCL_MINOR_VERSION != 3 || CCCL_PATCH_VERSION != 2
#error the parts of CCCL
#endif
#if CUB_MAJOR_VERSION != 2 || CUB_MINOR_VERSION != 3 || CUB_SUBMINOR_VERSION != 2
#error the parts of CUB
#endif
