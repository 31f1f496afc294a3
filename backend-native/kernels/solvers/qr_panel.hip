// geqrf of a matrix or a panel: in shared memory if IS_STAGED, or else where it lies, a block to an item.
#pragma once
#include "solvers/householder.hip"

namespace blas {

template <class Config> struct QrPanel {
    using T = typename Config::T;

    struct Arguments {
        Strided<T> a;
        Batch<T> tau;
        Crew crew;
        i64 rows, columns, batch_count;
        // In shared memory, in elements.
        i64 pitch, item_step;
    };

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        const Crew crew = arguments.crew;
        const i64 rank = smaller(arguments.rows, arguments.columns);
        for_each_piece(arguments.batch_count, crew.own_group(), crew.groups(), [&](i64 item, bool is_real) {
            const GlobalMatrix<T> a(arguments.a, item);
            T* taus = arguments.tau.item(item);
            const auto keep = [&](i64 step, T tau) {
                if (is_real) taus[step] = tau;
            };
            if constexpr (Config::IS_STAGED) {
                const int rows = arguments.rows, columns = arguments.columns;
                const StagedMatrix<T> staged{(T*)dynamic_shared_memory() + crew.own_group() * (int)arguments.item_step, (int)arguments.pitch};
                crew.stage(a, staged, rows, columns, is_real);
                crew.barrier();
                Householder<T, StagedMatrix<T>, Config::THREADS>{crew, staged, rows}.factor(rank, columns, keep);
                if (is_real) crew.unstage(staged, a, rows, columns);
                crew.barrier();
            } else {
                Householder<T, GlobalMatrix<T>, Config::THREADS>{crew, a, arguments.rows}.factor(rank, arguments.columns, keep);
            }
        });
    }
};

} // namespace blas
