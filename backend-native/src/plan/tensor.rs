//! What a plan says of a matrix that TMA moves. Only a driver can encode its descriptor.

use std::borrow::Cow;
use std::ffi::c_void;

use gpu_runtime::{Gpu, Swizzle, TensorElement, TensorLayout, TensorMap};

use super::Launch;

const MAP_BYTES: usize = size_of::<TensorMap>();

/// A [`TensorLayout`] of three dimensions: rows, columns and batch entries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tensor {
    pub element: TensorElement,
    pub address: usize,
    pub sizes: [u64; 3],
    pub strides: [u64; 2],
    pub tile: [u32; 3],
    pub swizzle: Swizzle,
}

impl Launch {
    /// The arguments, with the tensors' descriptors in place.
    pub(crate) fn encoded_arguments(&self, gpu: &Gpu) -> gpu_runtime::Result<Cow<'_, [u8]>> {
        let mut arguments = Cow::from(&self.arguments);
        for (index, tensor) in self.tensors.iter().enumerate() {
            let (arguments, start) = (arguments.to_mut(), index * MAP_BYTES);
            // C and D are usually one matrix, and encoding takes longer than copying.
            if index > 0 && self.tensors[index - 1] == *tensor {
                arguments.copy_within(start - MAP_BYTES..start, start);
                continue;
            }
            let &Tensor { element, address, ref sizes, ref strides, ref tile, swizzle } = tensor;
            let address = address as *const c_void;
            let map =
                gpu.encode_tensor_map(&TensorLayout { element, address, sizes, strides, tile, swizzle })?;
            arguments[start..][..MAP_BYTES].copy_from_slice(bytemuck::bytes_of(&map.0));
        }
        Ok(arguments)
    }
}
