//! Stream capture, and one handle on several streams.

use blas_core::table::{routines, rows};
use blas_core::{PointerMode, Routine, Slot};
use conformance::client::Status;
use test_support::{Simulator, is_full_run};

use crate::support::*;

/// Every routine on a card or in a full run; otherwise each row of the table in one form.
fn routines_to_capture() -> Vec<&'static Routine> {
    let narrow = || routines().iter().filter(|routine| !routine.wide);
    if is_on_card() || is_full_run() {
        return narrow().collect();
    }
    let one_form = |(turn, row): (usize, &blas_core::table::Row)| {
        let forms = || narrow().filter(|routine| routine.row.name == row.name);
        // The first few are the forms of one precision, so routines can share their kernels.
        forms().filter(|routine| routine.prefix() != "h").nth(turn % row.batchings.len()).unwrap()
    };
    rows().enumerate().map(one_form).collect()
}

fn capture_and_replay(mut job: Job) {
    let stream = gpu().create_stream(false).unwrap();
    // The handle is made, and destroyed, during the capture.
    let graph = capture(stream, || job.call(&handle_on(stream)));
    for seed in 1..=2 {
        job.refill(seed);
        replay(graph, stream);
        job.check(stream);
    }
    gpu().destroy_graph_exec(graph).unwrap();
    gpu().destroy_stream(stream).unwrap();
}

#[test]
fn every_routine_replays_with_new_data_when_first_called_in_a_capture() {
    on_device(|| {
        for (turn, routine) in routines_to_capture().into_iter().enumerate() {
            let has_factor = routine.operand(Slot::Alpha).is_some();
            let mode = if has_factor && turn % 2 == 0 { PointerMode::Host } else { PointerMode::Device };
            capture_and_replay(Job::of(&square_case(routine, 37, turn), mode));
        }
    });
}

#[test]
fn calls_with_scratch_memory_replay_too() {
    with_empty_cache(|| SCRATCH_USERS.iter().for_each(|flags| capture_and_replay(Job::new(flags, 0))));
}

#[test]
fn two_graphs_from_one_handle_replay_at_once() {
    on_device(|| {
        let (origin, streams) = (new_stream(), [new_stream(), new_stream()]);
        let handle = handle_on(origin);
        let mut jobs = [0, 1].map(|seed| SCRATCH_USERS.map(|flags| Job::new(flags, seed)));
        let graphs =
            jobs.each_ref().map(|jobs| capture(origin, || jobs.iter().for_each(|job| job.call(&handle))));
        for round in 1..=if is_on_card() { 30 } else { 2 } {
            jobs.iter_mut().flatten().zip(100 * round..).for_each(|(job, seed)| job.refill(seed));
            graphs.iter().zip(streams).for_each(|(&graph, stream)| replay(graph, stream));
            for (jobs, stream) in jobs.iter().zip(streams) {
                jobs.iter().for_each(|job| _ = job.check(stream));
            }
        }
    });
}

#[test]
fn one_handle_moves_between_streams_without_waiting() {
    on_device(|| {
        let streams = [(); 3].map(|()| new_stream());
        let handle = handle_on(streams[0]);
        let calls = SCRATCH_USERS.iter().flat_map(|flags| streams.map(|stream| (flags, stream)));
        let jobs: Vec<_> =
            calls.enumerate().map(|(seed, (flags, stream))| (Job::new(flags, seed), stream)).collect();
        let waits = || Simulator::is_running().then(|| Simulator::count("waits"));
        let waits_before = waits();
        for (job, stream) in &jobs {
            handle.set_stream(*stream).unwrap();
            job.call(&handle);
        }
        assert_eq!(waits(), waits_before);
        jobs.iter().for_each(|(job, stream)| _ = job.check(*stream));
    });
}

#[test]
fn a_graph_keeps_its_scratch_when_later_calls_need_more() {
    on_device(|| {
        let (stream, job) = (new_stream(), Job::new(SCRATCH_USERS[0], 0));
        let graph = capture(stream, || job.call(&handle_on(stream)));
        let streams: Vec<_> = (0..300).map(|_| new_stream()).collect();
        let other = Job::new(SCRATCH_USERS[0], 1);
        for &stream in &streams {
            other.call(&handle_on(stream));
            gpu().synchronize(stream).unwrap();
        }
        replay(graph, stream);
        job.check(stream);
    });
}

#[test]
fn captures_that_hip_never_releases_keep_little_and_within_a_bound() {
    const MEMORY_MIB: u64 = 16;
    on_simulator(&Simulator::wave64().memory_mib(MEMORY_MIB), || {
        let (stream, jobs) = (new_stream(), SCRATCH_USERS.map(|flags| Job::new(flags, 0)));
        let (handle, before) = (handle_on(stream), Simulator::count("allocated-bytes"));
        let kept = || Simulator::count("allocated-bytes") - before;
        let record = || capture(stream, || jobs.iter().for_each(|job| job.call(&handle)));
        record();
        let each = kept();
        assert!((1..=64 << 10).contains(&each), "{each}");
        let share = (MEMORY_MIB << 20) / 16;
        let last = (0..2 * share / each).map(|_| record()).reduce(|_, later| later).unwrap();
        assert!(kept() <= share + each, "{}", kept());
        replay(last, stream);
        jobs.iter().for_each(|job| _ = job.check(stream));
    });
}

#[test]
fn cold_calls_that_wait_do_not_spoil_the_capture_of_another_thread() {
    with_empty_cache(|| {
        let (capturing, running) = (new_stream(), new_stream());
        let on_host = SCRATCH_USERS[0].parse().unwrap();
        let (captured, waiting) = (Job::new("-f scal -r s -n 9", 0), Job::of(&on_host, PointerMode::Host));
        let graph = capture(capturing, || {
            captured.call(&handle_on(capturing));
            std::thread::scope(|scope| _ = scope.spawn(|| waiting.call(&handle_on(running))));
        });
        waiting.check(running);
        replay(graph, capturing);
        captured.check(capturing);
    });
}

#[test]
fn a_result_in_host_memory_is_refused_during_a_capture_which_goes_on() {
    on_device(|| {
        let stream = new_stream();
        let (handle, on_host) = (handle_on(stream), SCRATCH_USERS[0].parse().unwrap());
        let (refused, captured) = (Job::of(&on_host, PointerMode::Host), Job::new(SCRATCH_USERS[0], 1));
        let graph = capture(stream, || {
            assert_eq!(refused.try_call(&handle), Status::INVALID_VALUE);
            captured.call(&handle);
        });
        replay(graph, stream);
        captured.check(stream);
        refused.check_untouched(stream);
    });
}
