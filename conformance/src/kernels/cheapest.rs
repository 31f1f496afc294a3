//! The least work that launches every kernel, for tools that run kernels a thousand times slower.

use std::collections::{BTreeMap, BTreeSet};
use std::thread::ScopedJoinHandle;

use backend_native::{Kernel, Target};
use blas_core::table::Group;
use blas_core::{Routine, Slot};

use super::{inventory, kernels_of, launched, shrink, work};
use crate::Case;

/// Switches of `HIPBLAS_KERNELS` that give small problems the kernels of large ones.
const SWITCHES: [&str; 4] = ["", "long-indices", "few-units", "few-units,long-indices"];
/// Up to this much, a case that needs no switch is preferred to a smaller one.
const SMALL_COST: f64 = 1e6;
/// A checker sees each element moved, but few of the multiplications.
const COST_OF_ELEMENT: f64 = 100.0;
/// A factorisation has barriers at every column, and those are what a race checker is slow at.
const SOLVER_WEIGHT: f64 = 100.0;
/// A solver beyond this launches so much that it is checked only for the one kernel that needs it.
const LARGE_WORK: f64 = 3e7;

/// A case to run with `switches` added to `HIPBLAS_KERNELS`.
pub struct Reaching {
    pub case: Case,
    pub switches: &'static str,
    /// For a large case, the kernel that it is there for. Smaller cases launch its others.
    pub only_for: Option<Kernel>,
}

/// The target's [`inventory`] with the kernels of huge problems, and cases that between them launch
/// those, the largest first. Their arrays have no guard zones, so that a memory checker sees every stray access.
pub fn cheapest_cases(
    target: &Target,
    wanted: &(dyn Fn(&Routine) -> bool + Sync),
) -> (Vec<Kernel>, Vec<Reaching>) {
    let targets = SWITCHES.map(|switches| target.clone().restricted(switches).expect("they are switches"));
    // A solver reaches many other routines' kernels, but only after launching much else.
    let is_plain = |routine: &Routine| wanted(routine) && !is_solver(routine);
    let (found, plain) = std::thread::scope(|scope| {
        let searches = [
            scope.spawn(|| inventory(target, wanted)),
            scope.spawn(|| inventory(&targets[1], wanted)),
            scope.spawn(|| launched(&targets[2], wanted)),
            scope.spawn(|| launched(&targets[3], wanted)),
        ];
        let plain = targets.each_ref().map(|target| scope.spawn(|| launched(target, &is_plain)));
        let results = |searches: [ScopedJoinHandle<'_, _>; SWITCHES.len()]| {
            searches.map(|search| search.join().expect("planning does not panic"))
        };
        (results(searches), results(plain))
    });
    let cheapest = |(&kernel, &listed): (&&Kernel, &&Case)| {
        let ways = (0..SWITCHES.len()).flat_map(|way| {
            let starts = [Some(listed), found[way].get(kernel).filter(|_| way > 0), plain[way].get(kernel)];
            let starts =
                starts.into_iter().flatten().flat_map(|start| [start.clone(), shrink::evened(start)]);
            starts.map(move |start| (way, start))
        });
        let (way, case) = ways
            .filter(|(way, start)| kernels_of(start, &targets[*way]).contains(kernel))
            .map(|(way, start)| (way, shrink::shrunk(start, kernel, &targets[way])))
            .min_by(|a, b| cost(&a.1).total_cmp(&cost(&b.1)))
            .expect("the inventory's own case launches the kernel");
        let case = leanest(case, kernel, &targets[way]);
        let only_for = (is_solver(case.call.routine) && work(&case) > LARGE_WORK).then(|| kernel.clone());
        (kernel.clone(), way, Reaching { case, switches: SWITCHES[way], only_for })
    };
    let listed: BTreeMap<&Kernel, &Case> = found[1].iter().chain(&found[0]).collect();
    let mut candidates: Vec<_> = listed.iter().map(cheapest).collect();
    // The large cases launch many of the small ones' kernels on the way.
    candidates.sort_by(|a, b| cost(&b.2.case).total_cmp(&cost(&a.2.case)));
    let (mut cases, mut reached) = (Vec::new(), BTreeSet::new());
    for (kernel, way, reaching) in candidates {
        if !reached.contains(&kernel) {
            if reaching.only_for.is_none() {
                reached.extend(kernels_of(&reaching.case, &targets[way]));
            }
            cases.push(reaching);
        }
    }
    (listed.into_keys().cloned().collect(), cases)
}

/// The case in one pointer mode, and with a factor that makes it compute, if it then launches `kernel`.
fn leanest(case: Case, kernel: &Kernel, target: &Target) -> Case {
    let is_idle = case.alpha == 0.0.into() && case.call.routine.operand(Slot::Alpha).is_some();
    let alphas = is_idle.then_some(2.0.into()).into_iter().chain([case.alpha]);
    let choices = alphas.flat_map(|alpha| case.pointer_modes().into_iter().map(move |mode| (alpha, mode)));
    choices
        .map(|(alpha, mode)| Case { alpha, pointer_mode: Some(mode), guard: 0, ..case.clone() })
        .find(|lean| kernels_of(lean, target).contains(kernel))
        .expect("the case launches the kernel in one of its modes")
}

fn is_solver(routine: &Routine) -> bool {
    routine.family().group() == Group::Solver
}

fn cost(case: &Case) -> f64 {
    let weight = if is_solver(case.call.routine) { SOLVER_WEIGHT } else { 1.0 };
    (weight * (work(case) + COST_OF_ELEMENT * shrink::elements(case))).max(SMALL_COST)
}
