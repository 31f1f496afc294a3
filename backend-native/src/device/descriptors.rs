//! Encodes a launch's TMA descriptors, which only the driver can do.

use std::borrow::Cow;
use std::ffi::c_void;

use gpu_runtime::{Gpu, Result, TensorLayout, TensorMap};

use crate::memo::Memo;
use crate::plan::{Launch, Tensor};

const MAP_BYTES: usize = size_of::<TensorMap>();

/// Encoding is a large share of a small gemm's time on the host, and programs pass the same matrices again and again.
#[derive(Default)]
pub(super) struct Descriptors(Memo<Tensor, TensorMap, 1024>);

impl Descriptors {
    /// The launch's arguments, with its tensors' descriptors in place.
    pub fn arguments_of<'a>(&self, launch: &'a Launch, gpu: &Gpu) -> Result<Cow<'a, [u8]>> {
        let mut arguments = Cow::from(&launch.arguments);
        for (index, tensor) in launch.tensors.iter().enumerate() {
            let &Tensor { element, address, ref sizes, ref strides, ref tile, swizzle } = tensor;
            let layout =
                TensorLayout { element, address: address as *const c_void, sizes, strides, tile, swizzle };
            let map = self.0.get_or_try(tensor, || gpu.encode_tensor_map(&layout))?;
            arguments.to_mut()[index * MAP_BYTES..][..MAP_BYTES].copy_from_slice(bytemuck::bytes_of(&map.0));
        }
        Ok(arguments)
    }
}
