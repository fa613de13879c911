// The file's own signs decide. Much GPU code reads the same in CUDA and in HIP, and has no sign of
// either; it goes with its headers and the files around it, and is CUDA unless they are HIP.
#include "sema/dialect.h"

#include "sema/headers.h"

static int toolkit_signs(const Sema *sema) {
    int signs = 0;
    for (size_t i = 0; i < sema->survey->includes.count; i++)
        signs |= signs_of_header(sema->headers->direct[i].toolkit,
                                 sema->survey->includes.items[i].conditional);
    return signs;
}

bool dialect_shows_itself(const Sema *sema) {
    return sema->survey->signs & SIGN_GPU;
}

static bool has_gpu_code(const Sema *sema) {
    int signs = sema->survey->signs | sema->headers->signs;
    return (signs & SIGN_GPU) || sema->headers->vendors.count || sema->language == LANGUAGE_NVCC;
}

bool dialect_has_hip_headers(const Sema *sema) {
    int vendors = SIGN_HIP | SIGN_LEFTOVER | SIGN_32_LANES;
    return !(sema->survey->signs & vendors) && (sema->headers->signs & vendors) == SIGN_HIP;
}

static bool has_hip_company(const Sema *sema, CompanySource source) {
    Company company = source.of ? source.of(source.context, sema->recent, sema->path) : COMPANY_ANY;
    // A unit of its own with a kernel needs HIP's header, so without that it is no HIP.
    bool is_bare = (sema->survey->signs & SIGN_KERNEL_UNIT) && !dialect_has_hip_headers(sema);
    return company == COMPANY_HIP ? !is_bare : company == COMPANY_HIP_INCLUDES;
}

void dialect_find(Sema *sema, CompanySource company) {
    int own = sema->survey->signs |= toolkit_signs(sema);
    if ((own & SIGN_HIP) && !(own & SIGN_32_LANES)) {
        sema->dialect = own & SIGN_LEFTOVER ? DIALECT_MIXED : DIALECT_HIP;
    } else if (own & (SIGN_32_LANES | SIGN_LEFTOVER)) {
        sema->dialect = DIALECT_CUDA;
    } else if (dialect_has_hip_headers(sema) && !company.leaves_no_trace) {
        sema->dialect = DIALECT_HIP;
    } else if (has_gpu_code(sema)) {
        sema->dialect = has_hip_company(sema, company) ? DIALECT_HIP : DIALECT_CUDA;
    }
}
