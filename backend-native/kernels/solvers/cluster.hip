// The blocks that share one tall panel. From sm_90 on they run together, and can store to each other's
// shared memory. A cluster of one block needs none of that.
#pragma once
#include "prelude.hip"

namespace blas {

template <int BLOCKS> struct Cluster {
    static BLAS_DEVICE int rank() { return blockIdx.x % BLOCKS; }

#if BLAS_NVIDIA && __CUDA_ARCH__ >= 900
    // Every thread of every block must call this. Blocks may store to each other only after the first.
    static BLAS_DEVICE void barrier()
    {
        __syncwarp();
        asm volatile("barrier.cluster.arrive.aligned;\n\tbarrier.cluster.wait.aligned;" ::: "memory");
    }

    static BLAS_DEVICE int first_of(u64 votes) { return __ffs((u32)votes) - 1; }

    // Another block's copy of a shared variable.
    template <class T> static BLAS_DEVICE T* in_block(T* variable, int rank)
    {
        T* there;
        asm("mapa.u64 %0, %1, %2;" : "=l"(there) : "l"(variable), "r"(rank));
        return there;
    }
#endif
};

} // namespace blas
