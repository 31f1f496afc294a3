//! The tiny family, `kernels/gemm/tiny.hip`: a thread for each result of a gemm that takes little more than a
//! launch.

use blas_core::Result;
use blas_core::view::Structure;

use super::Family;
use crate::operations::gemm::costs::Roofline;
use crate::operations::gemm::problem::Problem;
use crate::operations::gemm::repack::Major;
use crate::operations::gemm::selector::Search;
use crate::operations::gemm::tile_scheduler::{Grid, launch_over_tiles};
use crate::operations::gemm::tiles::{Atom, Tile};
use crate::operations::gemm::tiling::Tiling;
use crate::plan::{Kernel, Plan, Target, divide_up};

const SIDE: i64 = 16;
/// A block holds this much of each row of a and b at once.
const ROW_BYTES: i64 = 512;
/// Beyond this many bytes of rows for each compute unit, the multistage kernel is quicker. That kernel starts
/// more slowly where it must gather an operand.
const MOST_UNIT_BYTES: i64 = 384;
const MOST_GATHERED_UNIT_BYTES: i64 = 1536;

#[derive(Clone, Copy, Debug)]
pub(in crate::operations::gemm) struct Tiny;

fn tile(problem: &Problem) -> Tile {
    Tile::new([SIDE, SIDE, ROW_BYTES / problem.acc_bytes()], 1, [SIDE * SIDE, 1, 1], 1, 0)
}

/// The blocks of the busiest compute unit.
fn blocks(problem: &Problem, target: &Target) -> i64 {
    let tiles = Grid::new(problem, &tile(problem)).tiles().saturating_mul(problem.batch_count);
    divide_up(tiles, target.compute_units())
}

impl Tiny {
    pub fn candidates(search: &mut Search<'_>) {
        let (problem, target) = (&search.problem, search.target);
        let is_gathered = [problem.a, problem.b].iter().any(|operand| {
            operand.structure != Structure::General
                || (problem.element_bytes() == 1 && !Major::K.is_aligned(operand, problem.batch_count))
        });
        let bytes =
            blocks(problem, target).saturating_mul(problem.k().max(SIDE).saturating_mul(problem.acc_bytes()));
        // AMD's matrix instructions keep the small problems, since no card has timed them against this kernel.
        if bytes <= if is_gathered { MOST_GATHERED_UNIT_BYTES } else { MOST_UNIT_BYTES }
            && !Atom::of(target, problem).is_unproven()
            && !problem.overwrites_operand
        {
            search.offer(Self);
        }
    }
}

impl Family for Tiny {
    fn name(&self) -> String {
        "tiny".into()
    }

    fn cycles(&self, problem: &Problem, target: &Target) -> f64 {
        let costs = &target.costs;
        Roofline {
            factors: [costs.tiny_launch, costs.tiny_memory, costs.tiny_multiply_add, costs.tiny_k_step],
            multiply_adds: (blocks(problem, target) * SIDE * SIDE * problem.k()) as f64,
            rate: target.rates.vector(problem.data_type()),
            // A thread's terms wait for shared memory one after another, and wider ones a little longer.
            steps: (blocks(problem, target) * problem.k()) as f64 * (problem.acc_bytes() as f64 / 4.0).sqrt(),
        }
        .cycles(problem, target)
    }

    fn launch(&self, plan: &mut Plan<'_>, problem: &Problem) -> Result<()> {
        let tile = tile(problem);
        let kernel = Kernel::new("gemm/tiny.hip", "TinyGemm", tile.threads)
            .with("T", problem.data_type())
            .with("TILE_K", tile.k)
            .resident(3);
        launch_over_tiles(plan, kernel, problem, &Tiling::new(Atom::Portable, tile, problem.k(), 1), 0, 0)
    }
}
