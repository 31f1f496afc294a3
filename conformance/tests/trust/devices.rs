//! Two different chips in one process.

use gpu_runtime::{DeviceKind, Gpu, Stream};
use test_support::Simulator;

use crate::support::*;

fn set_device(ordinal: u32) {
    Gpu::with_ordinal(DeviceKind::Hip, ordinal).unwrap().make_current().unwrap();
}

#[test]
fn a_handle_keeps_to_its_device_and_leaves_the_current_one_alone() {
    on_simulator(&Simulator::new("gfx906,gfx1030"), || {
        let sides = [0, 1].map(|ordinal| {
            set_device(ordinal);
            (ordinal, handle_on(Stream::NULL), Job::new(SCRATCH_USERS[0], 0))
        });
        for ((own, handle, job), chip) in sides.iter().zip(["gfx906", "gfx1030"]) {
            set_device(1 - own);
            job.call(handle);
            assert_eq!(gpu().ordinal(), 1 - own);
            assert!(handle.device_description().unwrap().contains(chip));
            assert!(handle.set_stream(new_stream()).is_err(), "the stream is the other device's");
            set_device(*own);
            job.check(Stream::NULL);
        }
    });
}
