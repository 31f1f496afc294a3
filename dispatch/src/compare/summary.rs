//! The table of comparisons that is printed when the process ends.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Mutex;
use std::time::Duration;

use blas_core::Routine;
use blas_core::table::routines;

use crate::choice::Kind;
use crate::lock;

#[derive(Default)]
struct Totals {
    calls: u64,
    not_compared: u64,
    beyond_bound: u64,
    worst_ratio: f64,
    times: [Duration; 2],
}

/// By the pair of backends, and then by routine index.
static TOTALS: Mutex<BTreeMap<[Kind; 2], BTreeMap<usize, Totals>>> = Mutex::new(BTreeMap::new());

/// Counts a call, with its error over the bound and both times if it was compared.
pub(super) fn record(routine: &Routine, backends: [Kind; 2], comparison: Option<(f64, [Duration; 2])>) {
    let mut all = lock(&TOTALS);
    if all.is_empty() {
        // SAFETY: the library is never unloaded, so the function is still there at exit.
        unsafe { libc::atexit(print_tables) };
    }
    let totals = all.entry(backends).or_default().entry(routine.index).or_default();
    totals.calls += 1;
    let Some((ratio, times)) = comparison else { return totals.not_compared += 1 };
    totals.beyond_bound += u64::from(ratio > 1.0);
    totals.worst_ratio = totals.worst_ratio.max(ratio);
    totals.times = [0, 1].map(|side| totals.times[side] + times[side]);
}

/// The table avoids the word "mismatch", so that a search for it finds only real ones.
extern "C" fn print_tables() {
    let mut text = String::new();
    for ([first, second], rows) in lock(&TOTALS).iter() {
        text += &format!("hipblas: {first} compared with {second}; an error of 1 is the rounding bound\n");
        let mut add_row = |[routine, calls, skipped, beyond, worst, first, second]: [String; 7]| {
            text += &format!(
                "{routine:<40} {calls:>8} {skipped:>13} {beyond:>13} {worst:>12} {first:>12} {second:>12}\n"
            );
        };
        let times = [first, second].map(|kind| format!("{kind} ms"));
        add_row(
            ["routine", "calls", "not compared", "beyond bound", "worst error", &times[0], &times[1]]
                .map(String::from),
        );
        for (&index, totals) in rows {
            let measured =
                |text: String| if totals.calls > totals.not_compared { text } else { "-".to_owned() };
            let [first, second] =
                totals.times.map(|time| measured(format!("{:.3}", time.as_secs_f64() * 1e3)));
            let worst = measured(format!("{:.2e}", totals.worst_ratio));
            let [calls, skipped, beyond] =
                [totals.calls, totals.not_compared, totals.beyond_bound].map(|count| count.to_string());
            add_row([routines()[index].symbol(), calls, skipped, beyond, worst, first, second]);
        }
    }
    let _ = std::io::stderr().write_all(text.as_bytes());
}
