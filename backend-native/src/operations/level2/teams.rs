//! How the matrix × vector kernel's threads share the sums.

use blas_core::DataType;

use super::{power_of_two, tune};
use crate::plan::{Kernel, Target, divide_up};

const THREADS: i64 = 256;
/// Memory is read in pieces of this size, so fewer adjacent lanes would waste part of each.
const SECTOR_BYTES: i64 = 32;
/// The most lanes that are put side by side before the sums are shared out.
const ADJACENT_LANES: i64 = 32;
/// More blocks than can be resident even out the units' speeds.
const WANTED_BLOCKS_PER_UNIT: i64 = 8;
/// Up to this many rounds of loads, a small problem is quicker without a second launch.
const MOST_ROUNDS_UNSPLIT: i64 = 4;
/// Up to this many rounds of loads, one block is quicker in place than two launches through scratch.
const MOST_ROUNDS_IN_PLACE: i64 = 3;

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

/// How much there is to read, for the chip.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    /// One load by each thread of a block for each unit would cover it.
    Tiny,
    /// Latency matters more than bandwidth.
    Small,
    /// A second launch still shows.
    Medium,
    Large,
}

impl Sums {
    fn element_bytes(&self) -> i64 {
        self.data_type.bytes() as i64
    }

    fn size(&self, units: i64) -> Size {
        let elements = self.outputs.saturating_mul(self.width).saturating_mul(self.batch_count);
        match (elements.saturating_mul(self.element_bytes()) / units) >> 10 {
            ..24 => Size::Tiny,
            24..96 => Size::Small,
            96..512 => Size::Medium,
            _ => Size::Large,
        }
    }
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
        let (units, size) = (target.units(), sums.size(target.units()));
        let mut teams = Self::least(sums, size);
        while teams.teams_in_block() > 1
            && teams.rounds()
                > (if size == Size::Large && teams.blocks() >= units * 8 {
                    tune("LEAST_ROUNDS", 4)
                } else {
                    1
                })
            && teams.blocks()
                < units * if size == Size::Large { tune("WANTED", 32) } else { WANTED_BLOCKS_PER_UNIT }
        {
            teams.term_lanes *= 2;
        }

        // Narrower tiles may fill the chip with no second launch.
        let mut narrow = teams;
        while narrow.blocks() < units * tune("NARROW_TO", 11) / 8
            && narrow.rounds() > 1
            && narrow.can_halve_tiles(size)
        {
            narrow.output_lanes /= 2;
            narrow.term_lanes *= 2;
        }
        let resident = units * teams.resident_blocks();
        let is_uneven = sums.has_edges && sums.direction != Direction::Mirrored && size > Size::Small;
        let is_one_wave = (units * 7 / 8..=resident).contains(&narrow.blocks()) && !is_uneven;
        if is_one_wave || narrow.rounds() <= if size <= Size::Small { MOST_ROUNDS_UNSPLIT } else { 1 } {
            return narrow;
        }
        // The longer the blocks run, the more it costs if the last few run alone.
        let waves = if size == Size::Large {
            tune("WAVES", 4)
        } else {
            tune("WAVES_M", 1) * if is_uneven { 2 } else { 1 }
        };
        let enough = if sums.direction == Direction::Along && !is_uneven {
            waves.min(tune("ALONG_WAVES", 2))
        } else {
            waves
        };
        let parts =
            if teams.blocks() < resident * enough { (resident * waves / teams.blocks()).max(2) } else { 1 };
        Self { parts: parts.min(teams.rounds()), ..teams }
    }

    /// The smallest teams that read whole pieces of memory.
    fn least(sums: Sums, size: Size) -> Self {
        let bytes = sums.element_bytes();
        let (pack, sector_lanes) = (16 / bytes, SECTOR_BYTES / bytes);
        let is_band = sums.width < sums.terms;
        let places = if is_band { sums.outputs.min(sums.width) } else { sums.outputs };
        let (thread_outputs, thread_terms) = match sums.direction {
            Direction::Along if sums.is_aligned => (2, 2 * pack),
            Direction::Along => (4, if bytes == 16 { 2 } else { 4 }),
            _ if sums.is_aligned => (pack, 8),
            Direction::Across if bytes == 4 && size > Size::Small && places > 2 * sector_lanes => (4, 4),
            Direction::Across if bytes == 8 && size > Size::Small && places > 32 && tune("WIDE8", 1) == 1 => {
                (2, 4)
            }
            _ => (1, if bytes == 4 { 16 } else { 8 }),
        };
        let (output_lanes, term_lanes) = match sums.direction {
            Direction::Along => {
                let least = if sums.is_aligned { (sums.width / pack).min(2) } else { 1 };
                let span = if is_band { sums.width + thread_outputs - 1 } else { sums.width };
                let wanted = divide_up(span, thread_terms);
                // Lanes that would mostly idle are better spent on other lines.
                let wanted = if size > Size::Small && wanted > 4 {
                    divide_up(wanted * tune("FLOOR", 6), 8)
                } else {
                    wanted
                };
                let lanes = power_of_two(wanted.max(least)).min(ADJACENT_LANES);
                // In a band, each further line of a tile lengthens the range of terms.
                (if is_band { 1 } else { ADJACENT_LANES / lanes }, lanes)
            }
            // Past the diagonal each lane reads a line of its own.
            Direction::Mirrored => (8, 1),
            Direction::Across if is_band => {
                (power_of_two(divide_up(places, 2 * thread_outputs)).clamp(sector_lanes, ADJACENT_LANES), 1)
            }
            Direction::Across if !sums.is_aligned && bytes == 8 && size > Size::Small => {
                (tune("ADJACENT", 32), 1)
            }
            Direction::Across => (ADJACENT_LANES, 1),
        };
        // Larger blocks let a small matrix be read in one round.
        let doubles = size == Size::Small
            && (sums.is_aligned && sums.direction == Direction::Across
                || sums.direction == Direction::Mirrored && bytes == 4 && tune("MIRROR2", 0) == 1);
        Self {
            sums,
            threads: if doubles { 2 * THREADS } else { THREADS },
            thread_outputs,
            thread_terms,
            output_lanes: output_lanes.min(power_of_two(divide_up(sums.outputs, thread_outputs))),
            term_lanes,
            parts: 1,
        }
    }

    /// A tile reads a piece of each line. Short pieces waste bandwidth, unaligned ones most.
    fn can_halve_tiles(&self, size: Size) -> bool {
        let least_piece_bytes = match (size, self.sums.is_aligned) {
            (Size::Tiny | Size::Small, _) => SECTOR_BYTES,
            (Size::Medium, true) => 64,
            (Size::Large, true) => 128,
            (Size::Medium, false) => tune("PIECE_M", 128),
            (Size::Large, false) => tune("PIECE_L", 512),
        };
        let lane_bytes = self.output_lanes / 2 * self.sums.element_bytes();
        let piece_bytes = lane_bytes * self.thread_outputs;
        self.sums.direction != Direction::Along
            && piece_bytes >= least_piece_bytes
            && (self.sums.is_aligned || lane_bytes >= SECTOR_BYTES)
    }

    /// Teams of which one block can hold all of an item's, if they then have little to do.
    pub(super) fn within_a_block(&self) -> Option<Self> {
        let mut teams = Self::least(self.sums, Size::Tiny);
        while teams.rounds() > 1 && teams.teams_in_block() >= 2 * power_of_two(teams.tiles()) {
            teams.term_lanes *= 2;
        }
        let turns = divide_up(teams.tiles(), teams.teams_in_block());
        (turns.saturating_mul(teams.rounds()) <= tune("IN_BLOCK", MOST_ROUNDS_IN_PLACE)).then_some(teams)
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
            .resident(if !self.sums.is_aligned
                && self.sums.element_bytes() <= tune("BOUND", 4)
                && self.thread_outputs > 1
                && !self.sums.has_edges
            {
                2
            } else {
                self.resident_blocks()
            } as u32)
    }

    /// As many as leave each thread the registers for all its loads.
    fn resident_blocks(&self) -> i64 {
        let threads = match (self.sums.direction, self.sums.is_aligned, self.sums.element_bytes()) {
            (Direction::Along, true, 16) => tune("Z_ALONG", 768),
            (Direction::Along, true, _) => 1024,
            (_, true, 8) | (_, _, 16) => 512,
            _ => 768,
        };
        threads / self.threads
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
