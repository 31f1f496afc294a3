//! How the matrix × vector kernel's threads share the sums.

use blas_core::DataType;

use super::{power_of_two, tune};
use crate::plan::{Kernel, Target, divide_up};

/// Memory is read in pieces of this size, so fewer adjacent lanes would waste part of each.
const SECTOR_BYTES: i64 = 32;
/// The most lanes that are put side by side before the sums are shared out.
const ADJACENT_LANES: i64 = 32;

/// The way a sum runs through the stored lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Across,
    Along,
    /// Across up to the diagonal, and along from there.
    Mirrored,
}

/// The sums to be made.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    pub(super) data_type: DataType,
    pub(super) direction: Direction,
    pub(super) outputs: i64,
    pub(super) terms: i64,
    /// The most terms that one sum has; less than `terms` in a band.
    pub(super) width: i64,
    pub(super) batch_count: i64,
    /// Whether the matrix is a triangle or a band.
    pub(super) has_edges: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Teams {
    sums: Sums,
    threads: i64,
    thread_outputs: i64,
    thread_terms: i64,
    pub(super) output_lanes: i64,
    pub(super) term_lanes: i64,
    /// Into how many parts each sum is best split.
    pub(super) parts: i64,
}

impl Teams {
    /// Shares out the sums so that the chip is filled, if they are enough for that.
    pub(super) fn new(sums: Sums, target: &Target) -> Self {
        let element_bytes = sums.data_type.bytes() as i64;
        let elements = sums.outputs.saturating_mul(sums.width).saturating_mul(sums.batch_count);
        // A second launch costs more than a small problem can gain from it.
        let is_small = elements <= target.units() * (tune("L2_SMALL", 96) << 10) / element_bytes;
        let sector_lanes = SECTOR_BYTES / element_bytes;
        let (places, lines) = match sums.direction {
            Direction::Along => (sums.width, sums.outputs),
            _ => (
                if sums.width < sums.terms { sums.outputs.min(sums.width) } else { sums.outputs },
                sums.width,
            ),
        };
        let wide_places = if element_bytes == 16 { 2 } else { 4 };
        let is_wide = !is_small
            && sums.direction != Direction::Mirrored
            && places > tune("L2_WIDE", 2) * sector_lanes.max(4)
            && (sums.direction == Direction::Across || lines >= 3);
        let deep = if element_bytes == 4 { tune("L2_DEEP", 2) } else { 1 };
        let narrow_loads = if element_bytes == 4 { 16 } else { 8 } * tune("L2_NARROW", 2) / 2;
        let (thread_outputs, thread_terms) = match (sums.direction, is_wide) {
            (Direction::Along, true) => (4, wide_places * deep),
            (_, true) => (wide_places, 4 * deep),
            (_, false) => (1, narrow_loads),
        };
        let threads = if is_wide { tune("L2_WIDE_THREADS", 256) } else { tune("L2_THREADS", 256) };
        let mut teams =
            Self { sums, threads, thread_outputs, thread_terms, output_lanes: 1, term_lanes: 1, parts: 1 };

        let most_output_lanes = power_of_two(divide_up(sums.outputs, thread_outputs));
        if sums.direction == Direction::Along {
            let filled = power_of_two(divide_up(sums.width, thread_terms));
            teams.term_lanes = filled.max(sector_lanes.min(power_of_two(sums.width) / 2)).min(ADJACENT_LANES);
            teams.output_lanes = most_output_lanes.min(ADJACENT_LANES / teams.term_lanes);
        } else {
            let in_band = power_of_two(divide_up(places, 2 * thread_outputs)).max(sector_lanes);
            let adjacent = if places < sums.outputs { in_band } else { most_output_lanes };
            let is_mirrored = sums.direction == Direction::Mirrored;
            teams.output_lanes = adjacent.min(most_output_lanes).min(if is_mirrored {
                8
            } else {
                tune("L2_ADJACENT", ADJACENT_LANES)
            });
        }

        let wanted_threads = target.units() * tune("L2_WANTED", 4096);
        loop {
            let has_room = teams.output_lanes * teams.term_lanes < threads;
            if teams.thread_count() >= wanted_threads || teams.rounds() == 1 {
                break;
            } else if has_room {
                teams.term_lanes *= 2;
            } else if is_small && teams.output_lanes > sector_lanes * tune("L2_SECTORS", 1) {
                teams.output_lanes /= 2;
            } else {
                break;
            }
        }
        let is_starved = teams.thread_count() < target.units() * tune("L2_STARVED", 1536);
        if is_starved && teams.rounds() > if is_small { tune("L2_ROUNDS", 4) } else { 1 } {
            teams.parts = divide_up(wanted_threads, teams.thread_count()).min(teams.rounds());
        }
        teams
    }

    /// Makes one team as large as is of use, for when it must take a whole item.
    pub(super) fn filling_blocks(mut self) -> Self {
        while self.output_lanes * self.term_lanes < self.threads && self.tiles() > 1 {
            self.output_lanes *= 2;
        }
        self
    }

    pub(super) fn tiles(&self) -> i64 {
        divide_up(self.sums.outputs, self.output_lanes * self.thread_outputs)
    }

    pub(super) fn teams_in_block(&self) -> i64 {
        self.threads / (self.output_lanes * self.term_lanes)
    }

    /// The terms in each of about `parts` parts, and how many parts that makes.
    pub(super) fn split(&self, parts: i64) -> (i64, i64) {
        let rounds = divide_up(self.rounds(), parts);
        (rounds * self.term_lanes * self.thread_terms, divide_up(self.rounds(), rounds))
    }

    pub(super) fn kernel(&self) -> Kernel {
        Kernel::new("level2/matrix_vector.hip", "MatrixVector", self.threads)
            .with("T", self.sums.data_type)
            .with("ALONG", self.sums.direction == Direction::Along)
            .with("MIRRORED", self.sums.direction == Direction::Mirrored)
            .with("HAS_EDGES", self.sums.has_edges)
            .with("OUTPUTS", self.thread_outputs)
            .with("TERMS", self.thread_terms)
            .resident(
                (tune("L2_RESIDENT", if self.sums.data_type.bytes() == 16 { 512 } else { 768 })
                    / self.threads) as u32,
            )
    }

    /// How many times a team loads its fill, to cover the terms of a tile's sums.
    fn rounds(&self) -> i64 {
        let span = self.sums.terms.min(self.sums.width + self.output_lanes * self.thread_outputs - 1);
        divide_up(span, self.term_lanes * self.thread_terms).max(1)
    }

    fn thread_count(&self) -> i64 {
        (self.tiles() * self.output_lanes * self.term_lanes).saturating_mul(self.sums.batch_count)
    }
}
