// RUN: %translate && %hip %t.hip
// CHECK: #include <roctracer/roctx.h>
// CHECK-NOT: roctx.h
// WARN: linked.cu:[[@LINE+1]]:10: warning: {{.*}}link with -lroctx64 [header-needs-library]
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCudaRt.h>

void mark() { nvtxMarkA("here"); }
