//! Many threads in the library at once.

use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use conformance::harness::Operands;
use gpu_runtime::Stream;
use test_support::Simulator;

use crate::support::*;

fn results(seed: usize, stream: Stream, start: &Barrier) -> Vec<Operands> {
    let jobs = SCRATCH_USERS.map(|flags| Job::new(flags, seed));
    start.wait();
    let handle = handle_on(stream);
    jobs.iter().for_each(|job| job.call(&handle));
    jobs.iter().map(|job| job.check(stream)).collect()
}

/// The threads go first, so that they also race to load every kernel.
fn threads_give_the_serial_bits(count: usize, stream: impl Fn() -> Stream + Sync) {
    let (start, stream) = (&Barrier::new(count), &stream);
    let parallel: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..count).map(|seed| scope.spawn(move || results(seed, stream(), start))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    for (seed, parallel) in parallel.iter().enumerate() {
        assert!(*parallel == results(seed, Stream::NULL, &Barrier::new(1)), "thread {seed} differs");
    }
}

#[test]
fn sixteen_threads_with_a_handle_and_stream_each() {
    on_device(|| threads_give_the_serial_bits(16, new_stream));
}

#[test]
fn threads_on_their_per_thread_streams() {
    on_device(|| threads_give_the_serial_bits(3, || Stream::PER_THREAD));
}

#[test]
fn threads_that_share_the_legacy_stream() {
    on_device(|| threads_give_the_serial_bits(3, || Stream::LEGACY));
}

#[test]
fn compiling_does_not_stall_cached_kernels() {
    with_empty_cache(|| {
        let streams = [new_stream(), new_stream()];
        let (mut warm, cold) = (Job::new("-f scal -r s -n 9", 0), Job::new("-f nrm2 -r z -n 9", 0));
        let handle = handle_on(streams[0]);
        warm.run(&handle, streams[0]);
        let compiles = Simulator::is_running().then(|| Simulator::count("compiles"));
        compiles.inspect(|_| Simulator::set_faults("stalled-compile"));
        thread::scope(|scope| {
            let (start, compiling) =
                (Instant::now(), scope.spawn(|| _ = cold.run(&handle_on(streams[1]), streams[1])));
            let mut timed_call = || {
                let start = Instant::now();
                warm.refill(1);
                warm.run(&handle, streams[0]);
                start.elapsed()
            };
            if let Some(compiles) = compiles {
                while Simulator::count("compiles") == compiles {
                    thread::sleep(Duration::from_millis(1));
                }
                // SAFETY: takes a number. If the call does stall, the signal fails the test.
                unsafe { libc::alarm(60) };
                timed_call();
                assert!(!compiling.is_finished());
                Simulator::set_faults("");
            } else {
                // A real compiler cannot be held, so no call may take as long as most of its run.
                let longest = std::iter::from_fn(|| (!compiling.is_finished()).then(&mut timed_call)).max();
                assert!(longest.unwrap() < start.elapsed() * 3 / 4, "{longest:?} of {:?}", start.elapsed());
            }
        });
    });
}

#[test]
fn a_thread_with_a_small_stack_can_compile() {
    with_empty_cache(|| {
        let (job, handle) = (Job::new("-f scal -r s -n 9", 0), handle_on(Stream::NULL));
        // This thread has never touched the GPU runtime, so in CUDA it has no context either.
        let small = thread::Builder::new().stack_size(128 << 10);
        thread::scope(|scope| _ = small.spawn_scoped(scope, || job.call(&handle)).unwrap());
        job.check(Stream::NULL);
    });
}
