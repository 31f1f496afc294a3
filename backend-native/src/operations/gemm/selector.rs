//! The one place that chooses a gemm's kernel: the cheapest candidate of all families, by the chip's costs,
//! unless the caller or the tuning names another.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicBool, Ordering};

use blas_core::operation::Gemm;
use blas_core::view::{Buffer, Entries, Matrix, Scalar};
use blas_core::{Accuracy, Result, say};
use rustc_hash::FxBuildHasher;

use super::candidate::{Candidate, kernel_cycles};
use super::families::{Config, FAMILIES, Family};
use super::memo::Memo;
use super::problem::Problem;
use super::repack::Repack;
use super::{reduction, shortlist};
use crate::plan::{Plan, Room, Target};
use crate::solutions::{self, MOST_SOLUTIONS};
use crate::tuning::{Decision, gemm_subject};

/// No choice depends on more of an address than its remainder by this.
const ALIGNMENT: usize = 16;
/// A factorisation of order 16,384 asks for about 500 shapes.
const CACHED_CHOICES: usize = 4096;

pub(super) fn plan(plan: &mut Plan<'_>, problem: &Problem) -> Result<()> {
    let (key, target) = (Key::new(problem, plan.room()), plan.true_target);
    let candidate = target.selections.get_or_try(&key, || select(&key, target))?;
    plan.record(|| Decision { subject: key.subject(), choice: candidate.to_string(), gemm: Some(key) });
    plan.for_target(target, |plan| plan.scoped(|plan| candidate.launch(plan, problem)))
}

/// The solution that the caller has named, or else the tuning's choice, or else the cheapest.
fn select(key: &Key, target: &Target) -> Result<Candidate> {
    let named = match key.solution {
        0 if target.takes_any_gemm => Some(any(key, target)),
        0 => tuned(key, target),
        _ => solution(key, target)?,
    };
    Ok(named.unwrap_or_else(|| choose(&key.problem(), target, key.room)))
}

/// `None` if only a shortage of memory rules the solution out.
fn solution(key: &Key, target: &Target) -> Result<Option<Candidate>> {
    let listed = key.shortlist(&target.untuned(), MOST_SOLUTIONS);
    if key.room == Room::all(target) {
        solutions::require(key.solution, listed.len())?;
    }
    Ok(listed.get(key.solution as usize - 1).copied())
}

/// A tuning's choice counts only if it is among the candidates for this very problem.
fn tuned(key: &Key, target: &Target) -> Option<Candidate> {
    static HAS_COMPLAINED: AtomicBool = AtomicBool::new(false);
    let choices = &target.tuning().choices;
    let (subject, name) = (!choices.is_empty()).then(|| choices.get_key_value(&key.subject()))??;
    let mut found = None;
    for_each_candidate(&key.problem(), target, key.room, &mut |_, candidate| {
        found = found.or_else(|| (candidate.to_string() == *name).then_some(candidate));
        if found.is_some() { 0.0 } else { f64::INFINITY }
    });
    let is_short_of_memory = key.room.bytes < Room::all(target).bytes / 2;
    if found.is_none() && !is_short_of_memory && !HAS_COMPLAINED.swap(true, Ordering::Relaxed) {
        say(format_args!(
            "the tuning file's choice {name:.80?} for {subject} is passed over, as is any other that this release \
             does not have; run hipblas tune again"
        ));
    }
    found
}

fn choose(problem: &Problem, target: &Target, room: Room) -> Candidate {
    let mut best = None;
    for_each_candidate(problem, target, room, &mut |cycles, candidate| {
        best = Some(candidate);
        cycles
    });
    best.expect("the multistage family takes every problem")
}

/// A candidate picked by the problem's hash, so that tests reach those that are seldom the cheapest.
fn any(key: &Key, target: &Target) -> Candidate {
    let all = sorted_candidates(key, target);
    all[FxBuildHasher.hash_one(key) as usize % all.len()].1
}

fn sorted_candidates(key: &Key, target: &Target) -> Vec<(f64, Candidate)> {
    let mut all = Vec::new();
    for_each_candidate(&key.problem(), target, key.room, &mut |cycles, candidate| {
        all.push((cycles, candidate));
        f64::INFINITY
    });
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    all
}

/// Takes a candidate and its cycles, and gives the cycles that a later one must beat to be passed on.
type Found<'a> = &'a mut dyn FnMut(f64, Candidate) -> f64;

fn for_each_candidate(problem: &Problem, target: &Target, room: Room, found: Found<'_>) {
    let bound = &Cell::new(f64::INFINITY);
    for candidates in FAMILIES {
        candidates(&mut Search {
            problem: *problem,
            target,
            room,
            repack: Repack::NONE,
            spent: 0.0,
            bound,
            found,
        });
    }
}

/// What a family is asked, and where it offers its candidates.
pub(super) struct Search<'a> {
    pub problem: Problem,
    pub target: &'a Target,
    pub room: Room,
    repack: Repack,
    /// The cycles that the repack takes.
    spent: f64,
    bound: &'a Cell<f64>,
    found: Found<'a>,
}

impl Search<'_> {
    /// The same search on copies of the operands. `None` if there is no room for them.
    pub fn repacked(&mut self, repack: Repack) -> Option<Search<'_>> {
        Some(Search {
            problem: repack.applied(&self.problem),
            target: self.target,
            room: self.room.after(repack.bytes(&self.problem))?,
            repack,
            spent: repack.cycles(&self.problem, self.target),
            bound: self.bound,
            found: self.found,
        })
    }

    /// All that `candidates` offers for another problem, which is a part of this one.
    pub fn offers_for(&self, problem: Problem, candidates: impl FnOnce(&mut Search<'_>)) -> Vec<Config> {
        let (mut all, bound) = (Vec::new(), &Cell::new(f64::INFINITY));
        let found = &mut |_, candidate: Candidate| {
            all.push(candidate.config);
            f64::INFINITY
        };
        let Self { target, room, .. } = *self;
        candidates(&mut Search { problem, target, room, repack: Repack::NONE, spent: 0.0, bound, found });
        all
    }

    /// The most splits of k whose partial results fit in scratch.
    pub fn most_reduced_splits(&self) -> i64 {
        self.room
            .after(0)
            .map_or(1, |room| room.bytes as i64 / reduction::bytes_per_split(&self.problem))
            .max(1)
    }

    /// Whether a kernel that takes at least this long could still be the cheapest.
    pub fn could_win(&self, least_cycles: f64) -> bool {
        (self.spent + least_cycles) * (1.0 - self.target.tuned.largest_discount) < self.bound.get()
    }

    pub fn offer(&mut self, config: impl Into<Config>) {
        self.offer_with_handicap(config, 1.0);
    }

    /// The handicap multiplies the candidate's cycles in this choice, but not in a fit of the costs.
    pub fn offer_with_handicap(&mut self, config: impl Into<Config>, handicap: f64) {
        let config = config.into();
        debug_assert!(config.reduced_splits() <= self.most_reduced_splits());
        let candidate = Candidate { repack: self.repack, config };
        let cycles = (self.spent + kernel_cycles(&config, &self.problem, self.target))
            * candidate.tile_factor(&self.problem, self.target)
            * handicap;
        if cycles < self.bound.get() {
            self.bound.set((self.found)(cycles, candidate));
        }
    }
}

/// All that a choice depends on. The selector sees nothing else, so a cached choice equals a fresh one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    matrices: [Matrix; 4],
    reads_c: bool,
    mirrored: bool,
    overwrites_operand: bool,
    accuracy: Accuracy,
    keeps_subnormals: bool,
    solution: i32,
    batch_count: i64,
    room: Room,
}

impl Key {
    fn new(problem: &Problem, room: Room) -> Self {
        let Problem { a, b, c, d, mirrored, overwrites_operand, accuracy, batch_count, .. } = *problem;
        let placed = |matrix: Matrix, base: usize| {
            let buffer = match matrix.buffer.entries {
                Entries::Pointers => {
                    Buffer { address: base, offset: matrix.buffer.offset % ALIGNMENT as i64, ..matrix.buffer }
                }
                Entries::Strided(_) => Buffer {
                    address: base + matrix.buffer.first_origin() % ALIGNMENT,
                    offset: 0,
                    ..matrix.buffer
                },
            };
            Matrix { buffer, ..matrix }
        };
        let c_base = if problem.is_in_place() { 0 } else { ALIGNMENT };
        let matrices = [placed(a, 0), placed(b, 0), placed(c, c_base), placed(d, 0)];
        Self {
            matrices,
            reads_c: problem.may_read_c(),
            mirrored,
            overwrites_operand,
            accuracy,
            keeps_subnormals: problem.keeps_subnormals,
            solution: problem.solution,
            batch_count,
            room,
        }
    }

    fn problem(&self) -> Problem {
        let Self { matrices: [a, b, c, d], mirrored, overwrites_operand, accuracy, batch_count, .. } = *self;
        let (alpha, beta) = (Scalar::ONE, if self.reads_c { Scalar::ONE } else { Scalar::ZERO });
        let gemm = Gemm {
            accuracy,
            keeps_subnormals: self.keeps_subnormals,
            ..Gemm::new(alpha, a, b, beta, c, batch_count)
        };
        Problem { a, b, c, d, mirrored, overwrites_operand, ..Problem::from(&gemm) }
    }

    fn subject(&self) -> String {
        gemm_subject(&Gemm::from(&self.problem())) + if self.overwrites_operand { " in-place" } else { "" }
    }

    pub fn multiply_adds(&self) -> f64 {
        let [a, b, ..] = self.matrices;
        [a.rows, b.rows, a.columns, self.batch_count].map(|size| size as f64).iter().product()
    }

    pub fn shortlist(&self, target: &Target, count: usize) -> Vec<Candidate> {
        shortlist::of(sorted_candidates(self, target), count)
    }
}

/// A target's cache of choices.
pub(crate) type Selections = Memo<Key, Candidate, CACHED_CHOICES>;

impl Target {
    /// Every candidate for a gemm that has all the scratch it wants, the cheapest first.
    pub fn gemm_candidates(&self, gemm: &Gemm) -> Vec<Candidate> {
        sorted_candidates(&self.key_of(gemm), self).into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// The `count` of them that are most worth timing. The cheapest is the first.
    pub fn gemm_shortlist(&self, gemm: &Gemm, count: usize) -> Vec<Candidate> {
        self.key_of(gemm).shortlist(self, count)
    }

    /// The cheapest of them, found without looking at most.
    pub fn cheapest_gemm(&self, gemm: &Gemm) -> Candidate {
        let key = self.key_of(gemm);
        choose(&key.problem(), self, key.room)
    }

    /// Makes one of [`gemm_candidates`](Self::gemm_candidates) the choice for the next plans of that gemm.
    pub fn prefer(&self, gemm: &Gemm, candidate: Candidate) {
        self.selections.set(self.key_of(gemm), candidate);
    }

    fn key_of(&self, gemm: &Gemm) -> Key {
        Key::new(&Problem::from(gemm), Room::all(self))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use blas_core::DataType::{self, Bf16, C32, C64, F32, F64, I8};
    use gpu_runtime::Chip;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn gemm(data_type: DataType, [m, n, k, batch]: [i64; 4], transposes: [bool; 2], beta: f64) -> Gemm {
        let matrix = |data_type, rows, columns, is_transposed| {
            let buffer = Buffer::strided(0, rows * columns, data_type);
            match is_transposed {
                true => Matrix::dense(buffer, columns, rows, columns).transposed(),
                false => Matrix::dense(buffer, rows, columns, rows),
            }
        };
        let (a, b) = (matrix(data_type, m, k, transposes[0]), matrix(data_type, k, n, transposes[1]));
        let c = matrix(if data_type == I8 { DataType::I32 } else { data_type }, m, n, false);
        Gemm::new(Scalar::ONE, a, b, Scalar::real(beta), c, batch)
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        /// The bounds that let the search skip candidates must never hide the cheapest.
        #[test]
        fn the_choice_is_the_cheapest_of_candidates_with_distinct_names(
            chip in select(&["sm_90", "sm_90", "sm_90", "sm_86", "gfx942"][..]),
            data_type in select(&[Bf16, Bf16, Bf16, I8, F32, F64, C32, C64][..]),
            exponents: [u8; 3],
            multiple in select(&[1, 8, 16, 128][..]),
            batch in select(&[1, 1, 1, 12, 500][..]),
            transposes: [bool; 2],
            beta in 0..2_i32,
            discounted: Option<proptest::sample::Index>,
        ) {
            let [m, n, k] = exponents.map(|exponent| ((f64::from(exponent) / 20.0).exp2() as u64).next_multiple_of(multiple) as i64);
            let (target, gemm) = (Target::new(Chip::known(chip).unwrap()), gemm(data_type, [m, n, k, batch], transposes, beta.into()));
            let mut tuning = crate::Tuning::default();
            if let Some(tile) = discounted.map(|index| *index.get(&target.gemm_candidates(&gemm))) {
                tuning.tiles.insert(tile.tile(&gemm), 0.5);
            }
            let target = target.with_tuning(tuning);
            let (chosen, all) = (target.cheapest_gemm(&gemm), target.gemm_candidates(&gemm));
            prop_assert!(all.iter().map(Candidate::to_string).all(|name| name == name.to_lowercase()));
            prop_assert_eq!(chosen.cycles(&gemm, &target), all[0].cycles(&gemm, &target), "{} and {}", chosen, all[0]);
            prop_assert_eq!(all.iter().map(Candidate::to_string).collect::<BTreeSet<_>>().len(), all.len());
        }
    }

    #[test]
    fn an_early_nvrtc_gets_no_instruction_that_it_lacks() {
        let strided = gemm(Bf16, [512, 16, 4096, 2], [true, false], 0.0);
        let mut pointers = strided.clone();
        pointers.a.buffer.entries = Entries::Pointers;
        let offered = |release| {
            let target =
                Target { nvrtc_release: Some(release), ..Target::new(Chip::known("sm_90").unwrap()) };
            let names =
                |gemm| target.gemm_candidates(gemm).into_iter().map(|candidate| candidate.to_string());
            let hopper = |gemm| names(gemm).filter(|name| name.starts_with("hopper"));
            (hopper(&strided).any(|name| name.contains("split")), hopper(&pointers).count() > 0)
        };
        assert_eq!(
            [[12, 0], [12, 2], [12, 3], [13, 0]].map(offered),
            [(false, false), (true, false), (true, true), (true, true)]
        );
    }

    #[test]
    fn f32_takes_the_f64_matrix_units_only_where_those_are_fast() {
        let uses_them = |name: &str| {
            let target = Target::new(Chip { name: name.into(), ..Chip::known("sm_90").unwrap() });
            target.gemm_candidates(&gemm(F32, [4096, 4096, 4096, 1], [false; 2], 0.0))[0]
                .to_string()
                .starts_with("hopper")
        };
        assert_eq!(
            ["NVIDIA H100", "NVIDIA H200", "NVIDIA H20", "NVIDIA H800"].map(uses_them),
            [true, true, false, false]
        );
    }
}
