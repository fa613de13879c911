// The versions that the libraries report.

#ifndef HIPIFY_HAS_hipify_version_part
#define HIPIFY_HAS_hipify_version_part
#include <hip/library_types.h>
// Programs test a library's version to learn what it can do, so a query gives what its macro gives.
static inline int hipify_version_part(hipLibraryPropertyType part_, int major_, int minor_, int patch_) {
    return part_ == HIP_LIBRARY_MAJOR_VERSION ? major_ : part_ == HIP_LIBRARY_MINOR_VERSION ? minor_ : patch_;
}
#endif

//: helpers cusolverGetVersion cusolverGetProperty replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_version
#define HIPIFY_HAS_hipify_solver_version
#include <hipsolver/hipsolver.h>
static inline hipsolverStatus_t hipify_cusolverGetVersion(int *version_) {
    return *version_ = 11601, HIPSOLVER_STATUS_SUCCESS;
}
static inline hipsolverStatus_t hipify_cusolverGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 11, 6, 1), HIPSOLVER_STATUS_SUCCESS;
}
#endif

//: helpers cusparseGetProperty
#ifndef HIPIFY_HAS_hipify_cusparseGetProperty
#define HIPIFY_HAS_hipify_cusparseGetProperty
#include <hipsparse/hipsparse.h>
static inline hipsparseStatus_t hipify_cusparseGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 12, 3, 1), HIPSPARSE_STATUS_SUCCESS;
}
#endif
