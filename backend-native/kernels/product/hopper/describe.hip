// Makes a descriptor for each entry of a pointer array, from one that has all but the address.
#pragma once
#include "product/hopper/transfer.hip"

namespace blas {

template <class Config> struct DescribeEntries {
    struct Arguments {
        hopper::TensorMap patterns[3];
        // Their offsets are in bytes.
        Batch<char> batches[3];
        hopper::TensorMap* maps;
        i64 batch_count;
    };

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
#if BLAS_CAN_REDESCRIBE
        const Batch<char>& batch = arguments.batches[blockIdx.y];
        if (!batch.is_pointer_array) return;
#pragma unroll 1
        for (i64 item = (i64)blockIdx.x * Config::THREADS + threadIdx.x; item < arguments.batch_count; item += (i64)gridDim.x * Config::THREADS) {
            const char* const entry = batch.item(item);
            if (!is_aligned(entry, 16)) continue;
            hopper::TensorMap* const map = arguments.maps + blockIdx.y * arguments.batch_count + item;
            *map = arguments.patterns[blockIdx.y];
            asm volatile("tensormap.replace.tile.global_address.global.b1024.b64 [%0], %1;" ::"l"(map), "l"(entry) : "memory");
        }
        asm volatile("fence.proxy.tensormap::generic.release.gpu;" ::: "memory");
#endif
    }
};

} // namespace blas
