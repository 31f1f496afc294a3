/* A rocBLAS that does nothing, so that all of a call's time is libhipblas's own. */

int rocblas_create_handle(void **handle) {
    static char state;
    *handle = &state;
    return 0;
}

int rocblas_destroy_handle(void) { return 0; }
int rocblas_saxpy(void) { return 0; }
int rocblas_sgemv(void) { return 0; }
int rocblas_sgemm(void) { return 0; }
int rocblas_gemm_strided_batched_ex(void) { return 0; }
