//! What a plan says of an operand that the tensor copy engine moves. Only a driver can encode it.

use std::borrow::Cow;
use std::ffi::c_void;

use gpu_runtime::{Gpu, Swizzle, TensorElement, TensorLayout, TensorMap};

use super::Launch;

/// A [`TensorLayout`] of four dimensions, with the 128-byte swizzle.
#[derive(Clone, Copy, Debug)]
pub struct Tensor {
    pub element: TensorElement,
    pub address: usize,
    pub sizes: [u64; 4],
    pub strides: [u64; 3],
    pub tile: [u32; 4],
}

impl Launch {
    /// The arguments, with the tensors' descriptors in place.
    pub(crate) fn encoded_arguments(&self, gpu: &Gpu) -> gpu_runtime::Result<Cow<'_, [u8]>> {
        let mut arguments = Cow::from(&self.arguments);
        for (index, Tensor { element, address, sizes, strides, tile }) in self.tensors.iter().enumerate() {
            let (element, address) = (*element, *address as *const c_void);
            let layout = TensorLayout { element, address, sizes, strides, tile, swizzle: Swizzle::Bytes128 };
            let map = gpu.encode_tensor_map(&layout)?;
            arguments.to_mut()[index * size_of::<TensorMap>()..][..size_of::<TensorMap>()]
                .copy_from_slice(bytemuck::bytes_of(&map.0));
        }
        Ok(arguments)
    }
}
