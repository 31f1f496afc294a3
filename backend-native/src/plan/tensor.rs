//! What a plan says of a matrix that TMA moves. Only a driver can encode its descriptor.

use gpu_runtime::{Swizzle, TensorElement};

/// A [`TensorLayout`](gpu_runtime::TensorLayout) of three dimensions: rows, columns and batch entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tensor {
    pub element: TensorElement,
    pub address: usize,
    pub sizes: [u64; 3],
    pub strides: [u64; 2],
    pub tile: [u32; 3],
    pub swizzle: Swizzle,
}
