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
    /// Whether places can be read 16 bytes at a time.
    pub(super) is_aligned: bool,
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
        let units = target.units();
        let elements = sums.outputs.saturating_mul(sums.width).saturating_mul(sums.batch_count);
        let bytes_per_unit = elements.saturating_mul(sums.data_type.bytes() as i64) / units;
        let is_small = bytes_per_unit <= tune("SMALL", 96) << 10;
        let teams = Self::least(sums, is_small);
        let teams = teams.with_more_term_lanes(units * tune("WANTED", 2048) / teams.threads);

        // Narrower tiles save a second launch, as long as their lines' pieces are not too short.
        let least_piece = if is_small { tune("PIECE_S", 32) } else if bytes_per_unit < 512 << 10 { tune("PIECE_M", 64) } else { tune("PIECE_L", 128) };
        let mut narrow = teams;
        while narrow.blocks() < units * tune("NARROW_TO", 14) / 10 && narrow.rounds() > 1 && narrow.can_halve_tiles(least_piece) {
            narrow.output_lanes /= 2;
            narrow.term_lanes *= 2;
        }
        let is_one_wave = (units * 7 / 8..=units * narrow.resident_blocks()).contains(&narrow.blocks());
        if is_one_wave && !(sums.has_edges && sums.direction != Direction::Mirrored && !is_small) || narrow.rounds() <= if is_small { tune("ROUNDS", 4) } else { 1 } {
            return narrow;
        }
        let is_starved = teams.blocks() < units * teams.resident_blocks() * tune("STARVED", 2);
        let parts = if is_starved { (units * teams.resident_blocks() * tune("WAVES", 2) / teams.blocks()).max(2) } else { 1 };
        Self { parts: parts.min(teams.rounds()), ..teams }
    }

    /// The smallest teams that read whole pieces of memory.
    fn least(sums: Sums, is_small: bool) -> Self {
        let element_bytes = sums.data_type.bytes() as i64;
        let (pack, sector_lanes) = (16 / element_bytes, SECTOR_BYTES / element_bytes);
        let is_band = sums.width < sums.terms;
        let places = if is_band { sums.outputs.min(sums.width) } else { sums.outputs };
        let wide = if element_bytes == 16 { 2 } else { 4 };
        let (thread_outputs, thread_terms) = match sums.direction {
            Direction::Along if sums.is_aligned => (tune("ALONG_O", 4), tune("ALONG_T", 2) * pack),
            Direction::Along => (4, wide),
            _ if sums.is_aligned => (pack, tune("ACROSS_T", 8)),
            Direction::Across if !is_small && places > 2 * sector_lanes.max(4) && (element_bytes == 4 || tune("WIDE8", 0) == 1) => (wide, 4),
            _ => (1, if element_bytes == 4 { 16 } else { 8 }),
        };
        let threads = if is_small && sums.direction != Direction::Along { tune("THREADS", 256) } else { 256 };
        let most_output_lanes = power_of_two(divide_up(sums.outputs, thread_outputs));
        let (output_lanes, term_lanes) = match sums.direction {
            Direction::Along => {
                let least = if sums.is_aligned { tune("ALONG_LEAST", 2).min(sums.width / pack) } else { 1 };
                let term_lanes = power_of_two(divide_up(sums.width, thread_terms).max(least)).min(ADJACENT_LANES);
                (ADJACENT_LANES / term_lanes, term_lanes)
            }
            // Past the diagonal each lane reads a line of its own.
            Direction::Mirrored => (8, 1),
            Direction::Across if is_band => {
                (power_of_two(divide_up(places, 2 * thread_outputs)).clamp(sector_lanes, ADJACENT_LANES), 1)
            }
            Direction::Across => (ADJACENT_LANES, 1),
        };
        let output_lanes = output_lanes.min(most_output_lanes);
        Self { sums, threads, thread_outputs, thread_terms, output_lanes, term_lanes, parts: 1 }
    }

    fn with_more_term_lanes(mut self, wanted_blocks: i64) -> Self {
        while self.teams_in_block() > 1 && self.blocks() < wanted_blocks && self.rounds() > 1 {
            self.term_lanes *= 2;
        }
        self
    }

    fn can_halve_tiles(&self, least_piece_bytes: i64) -> bool {
        let lanes = self.output_lanes / 2;
        let bytes = self.sums.data_type.bytes() as i64;
        let adjacent = if self.sums.is_aligned { lanes * self.thread_outputs } else { lanes };
        self.sums.direction != Direction::Along
            && adjacent * bytes >= SECTOR_BYTES
            && lanes * self.thread_outputs * bytes >= least_piece_bytes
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
            .with("ALIGNED", self.sums.is_aligned)
            .with("OUTPUTS", self.thread_outputs)
            .with("TERMS", self.thread_terms)
            .resident(self.resident_blocks() as u32)
    }

    /// As many as leave each thread the registers for all its loads.
    fn resident_blocks(&self) -> i64 {
        let threads = match self.sums.data_type.bytes() {
            4 if self.thread_outputs * self.thread_terms <= 16 && self.thread_terms <= 8 && !self.sums.has_edges => 1024,
            16 if !self.sums.is_aligned || self.sums.direction == Direction::Across => 512,
            _ => 768,
        };
        (tune("RESIDENT", threads) / self.threads).max(1)
    }

    /// How many times a team loads its fill, to cover the terms of a tile's sums.
    fn rounds(&self) -> i64 {
        let span = self.sums.terms.min(self.sums.width + self.output_lanes * self.thread_outputs - 1);
        divide_up(span, self.term_lanes * self.thread_terms).max(1)
    }

    fn blocks(&self) -> i64 {
        divide_up(self.tiles().saturating_mul(self.sums.batch_count), self.teams_in_block())
    }
}
