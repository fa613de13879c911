// As much of ROCm as the helpers call, on the host. It has two devices, whose memory is the host's.
// Calls whose arguments are what a test is about print them. It declares nothing from ROCm's
// headers, which would double the time to build it; enums are ints here.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INVALID_DEVICE = 101, UNSUPPORTED_LIMIT = 215 };

static int current, last_error;
static size_t stack = 1024;

static int fail(int error) { return last_error = error; }
static int check(int device) { return device == 0 || device == 1 ? 0 : fail(INVALID_DEVICE); }

int hipGetLastError(void) {
    int error = last_error;
    return last_error = 0, error;
}
const char *hipGetErrorString(int error) { return error == INVALID_DEVICE ? "no such device" : "other"; }
int hipGetDeviceCount(int *count) { return *count = 2, 0; }
int hipGetDevice(int *device) { return *device = current, 0; }
int hipSetDevice(int device) { return check(device) ? INVALID_DEVICE : (current = device, 0); }
int hipSetDeviceFlags(unsigned flags) { return printf("flags %u on %d\n", flags, current), 0; }
int hipDeviceSynchronize(void) { return 0; }
int hipMalloc(void **memory, size_t bytes) { return *memory = malloc(bytes), 0; }
int hipFree(void *memory) { return free(memory), 0; }
int hipMemcpy(void *to, const void *from, size_t bytes) { return memcpy(to, from, bytes), 0; }
int hipDeviceSetLimit(int limit, size_t value) { return limit ? fail(UNSUPPORTED_LIMIT) : (stack = value, 0); }
int hipDeviceGetLimit(size_t *value, int limit) { return limit ? fail(UNSUPPORTED_LIMIT) : (*value = stack, 0); }
int hipDriverGetVersion(int *version) { return *version = 70253211, 0; }
int hipDeviceGetName(char *name, int room, int device) { return snprintf(name, room, "Card %d", device), check(device); }
int hipDeviceGetPCIBusId(char *id, int room, int device) { return snprintf(id, room, "0000:%02x:00.0", 0xc1 + device), check(device); }
int hipDeviceGetAttribute(int *value, int attribute, int device) { return *value = 2100000, check(device); }
int hipDeviceGetUuid(unsigned char *bytes, int device) {
    for (int i = 0; i < 16; i++)
        bytes[i] = 16 * i + device;
    return check(device);
}

int hipModuleLaunchKernel(const char *function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                          unsigned bz, unsigned shared, void *stream, void **parameters, void **extra) {
    printf("%s grid %u %u %u block %u %u %u shared %u stream %zu:", function, gx, gy, gz, bx, by, bz, shared, (size_t)stream);
    if (parameters || (extra && (extra[0] != (void *)1 || extra[2] != (void *)2 || extra[4] != (void *)3)))
        abort();
    for (size_t i = 0; extra && i < *(size_t *)extra[3] / 4; i++)
        printf(" %x", ((unsigned *)extra[1])[i]);
    return puts(""), 0;
}

// A resource is its buffer's name, and maps to an address of a hundred times that.
int hipGraphicsGLRegisterBuffer(size_t *resource, unsigned name) { return *resource = name, 0; }
int hipGraphicsUnregisterResource(size_t resource) { return printf("unregister %zu\n", resource), 0; }
int hipGraphicsMapResources(int count, size_t *resource) { return printf("map %zu\n", *resource), 0; }
int hipGraphicsUnmapResources(int count, size_t *resource) { return printf("unmap %zu\n", *resource), 0; }
int hipGraphicsResourceGetMappedPointer(size_t *memory, size_t *size, size_t resource) { return *memory = 100 * resource, *size = 1, 0; }

static int depth;
void roctxMarkA(const char *text) { printf("mark [%s]\n", text); }
int roctxRangePushA(const char *text) { return printf("push [%s]\n", text), depth++; }
int roctxRangePop(void) { return puts("pop"), --depth; }
uint64_t roctxRangeStartA(const char *text) { return printf("start [%s]\n", text), 77; }
void roctxRangeStop(uint64_t range) { printf("stop %d\n", (int)range); }

enum { OP_N = 111, OP_T, OP_C, INVALID_ENUM = 10 };

// A handle is the number of its device, plus one.
int hipblasCreate(size_t *handle) { return printf("create on %d\n", current), *handle = current + 1, 0; }
int hipblasDestroy(size_t handle) { return printf("destroy %zu\n", handle), 0; }
int hipblasSetStream(size_t handle, size_t stream) { return stream && !printf("stream %zu for %zu\n", stream, handle); }
int hipblasSdot(size_t handle, int n, const float *x, int incx, const float *y, int incy, float *sum) {
    for (*sum = 0; n--;)
        *sum += x[n * incx] * y[n * incy];
    return 0;
}
int hipblasSgemm(size_t handle, int ta, int tb, int m, int n, int k, const float *alpha, const float *a, int lda,
                 const float *b, int ldb, const float *beta, float *c, int ldc) {
    if (ta < OP_N || tb < OP_N)
        return INVALID_ENUM;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) {
            float sum;
            hipblasSdot(handle, k, ta == OP_N ? a + i : a + i * lda, ta == OP_N ? lda : 1,
                        tb == OP_N ? b + j * ldb : b + j, tb == OP_N ? 1 : ldb, &sum);
            c[i + j * ldc] = *alpha * sum + *beta * c[i + j * ldc];
        }
    return 0;
}
int hipblasDtrmm(size_t handle, int side, int uplo, int trans, int diag, int m, int n, const double *alpha,
                 const double *a, int lda, const double *b, int ldb, double *c, int ldc) {
    return printf("trmm %d %d %d %d alpha %g %s\n", side, uplo, trans, diag, *alpha, b == c && ldb == ldc ? "in place" : "apart"), 0;
}

// The workspace is as many elements as the matrix has.
#define SOLVERS(eigen, singular)                                                                                     \
    int eigen##_bufferSize(void *handle, int job, int uplo, int n, void *a, int lda, void *w, int *count) {          \
        return *count = n * n, 0;                                                                                    \
    }                                                                                                                \
    int eigen(void *handle, int job, int uplo, int n, void *a, int lda, void *w, void *work, int count) {            \
        return printf(#eigen " %d, lda %d, work %d\n", n, lda, count), 0;                                            \
    }                                                                                                                \
    int singular##_bufferSize(void *handle, int m, int n, int *count) { return *count = m * n, 0; }                  \
    int singular(void *handle, char job_u, char job_v, int m, int n, void *a, int lda, void *s, void *u, int ldu,    \
                 void *v, int ldv, void *work, int count) {                                                          \
        return printf(#singular " %c%c %dx%d, ld %d %d %d, work %d\n", job_u, job_v, m, n, lda, ldu, ldv, count), 0; \
    }
SOLVERS(hipsolverDnSsyevd, hipsolverDnSgesvd)
SOLVERS(hipsolverDnDsyevd, hipsolverDnDgesvd)
SOLVERS(hipsolverDnCheevd, hipsolverDnCgesvd)
SOLVERS(hipsolverDnZheevd, hipsolverDnZgesvd)
int hipsolverSpCreate(size_t *handle) { return *handle = 1, 0; }
int hipsparseCreateMatDescr(size_t *kind) { return *kind = 1, 0; }
int hipsparseSetMatIndexBase(void) { return 0; }

// Matrices of one element each, which is enough to follow every pointer.
static int pointer_mode = 1;
int hipblasGetPointerMode(size_t handle, int *mode) { return *mode = pointer_mode, 0; }
int hipblasSetPointerMode(size_t handle, int mode) { return printf("pointer mode %d\n", pointer_mode = mode), 0; }
int hipblasDgeamBatched(size_t handle, int ta, int tb, int m, int n, const double *alpha, double **a, int lda,
                        const double *beta, double **b, int ldb, double **c, int ldc, int batch) {
    while (batch--)
        *c[batch] = *alpha * *a[batch] + *beta * *b[batch];
    return 0;
}
int hipblasDgetrfBatched(size_t handle, int n, double **a, int lda, int *pivots, int *info, int batch) {
    while (batch--)
        pivots[batch] = 1, *a[batch] = -*a[batch];
    return 0;
}
int hipblasDgetriBatched(size_t handle, int n, double **a, int lda, int *pivots, double **c, int ldc, int *info, int batch) {
    while (batch--)
        *c[batch] = -pivots[batch] / *a[batch], info[batch] = 0;
    return 0;
}
