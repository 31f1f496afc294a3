//! The emulated family, `kernels/gemm/emulation/`: f32 and complex f32 from six bf16 products, for a gemm that
//! asks for it.
//!
//! Each panel of k is split into bf16 pieces in scratch, and a kernel multiplies those and adds them to D. The
//! device decides whether the operands' range allows that. If not, the panels do nothing and a plain gemm, which
//! is always launched, does the work.

mod split;
pub(in crate::operations::gemm) mod tiled;

use blas_core::view::{Buffer, Entries, Matrix, Scalar, Structure};
use blas_core::{Accuracy, DataType, Result};
use split::Workspace;
use tiled::Tiled;

use super::hopper::Hopper;
use super::{Config, Family};
use crate::operations::gemm::problem::Problem;
use crate::operations::gemm::reduction;
use crate::operations::gemm::selector::{self, Search};
use crate::operations::gemm::trial::Trial;
use crate::plan::{Plan, Target, divide_up};

pub(crate) const PIECES: i64 = 3;
/// Six products are made of the three pieces of each operand.
pub(super) const PRODUCTS_PER_PIECE: f64 = 2.0;
/// The k that a matrix unit sums before an ordinary addition takes over. With 64, its truncation can pass the bound
/// of 10 × 2⁻²⁴.
pub(crate) const CHUNK: i64 = 32;
/// A panel's depth is a multiple of this, so that its pieces fill whole k-tiles of wgmma.
const DEPTH_STEP: i64 = 2 * CHUNK;
/// Shallower panels would spend their time on D, and more of them on launches.
const LEAST_DEPTH: i64 = 256;
/// Deeper ones would take more scratch, and save little.
const MOST_DEPTH: i64 = 8192;
const MOST_PANELS: i64 = 1024;
/// The cost model errs both ways, so emulation must seem to win by this much.
const MARGIN: f64 = 1.1;
/// Under the eager strategy the cost only ranks the emulating kernels among themselves.
const EAGER_DISCOUNT: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub(in crate::operations::gemm) struct Emulated {
    kernel: PieceKernel,
    /// The length of a panel, in real numbers.
    depth: i64,
}

/// The kernel that multiplies pieces.
#[derive(Clone, Copy, Debug)]
enum PieceKernel {
    Wgmma(Hopper),
    Tiled(Tiled),
}

/// The real numbers in an element.
fn parts(problem: &Problem) -> i64 {
    problem.element_bytes() / 4
}

/// A complex output as a real one with twice the rows.
fn as_real(output: Matrix) -> Matrix {
    if !output.data_type().is_complex() {
        return output;
    }
    let Matrix { buffer, rows, columns, column_stride, .. } = output;
    let entries = match buffer.entries {
        Entries::Strided(stride) => Entries::Strided(stride.wrapping_mul(2)),
        Entries::Pointers => Entries::Pointers,
    };
    let buffer = Buffer { entries, offset: 2 * buffer.offset, data_type: DataType::F32, ..buffer };
    Matrix::dense(buffer, 2 * rows, columns, column_stride.wrapping_mul(2))
}

fn can_be_real(output: &Matrix) -> bool {
    !output.data_type().is_complex()
        || (output.row_stride == 1 && !output.conjugate && output.structure == Structure::General)
}

/// Whether beta C takes a launch of its own, because a real gemm cannot form it.
fn scales_first(problem: &Problem) -> bool {
    let has_real_beta = [Scalar::ZERO, Scalar::ONE].contains(&problem.beta);
    problem.data_type().is_complex() && !(has_real_beta && can_be_real(&problem.c))
}

/// The product of one panel's pieces, at these addresses, which adds to D.
fn panel(problem: &Problem, depth: i64, [a, b]: [usize; 2]) -> Problem {
    let (d, length) = (as_real(problem.d), PIECES * depth);
    let pieces = |address, lines: i64| {
        let buffer = Buffer::strided(address, lines.saturating_mul(length), DataType::Bf16);
        Matrix::dense(buffer, length, lines, length).transposed()
    };
    let (a, b) = (pieces(a, d.rows), pieces(b, d.columns));
    Problem { a, b, beta: Scalar::ONE, c: d, d, mirrored: false, accuracy: Accuracy::Standard, ..*problem }
}

/// The same for the first panel, which applies beta.
fn first_panel(problem: &Problem, panel: Problem) -> Problem {
    if scales_first(problem) { panel } else { Problem { beta: problem.beta, c: as_real(problem.c), ..panel } }
}

/// The depth of the fewest equal panels whose pieces fit in scratch.
fn depth(search: &Search<'_>) -> Option<i64> {
    let problem = &search.problem;
    let room = search.room.after(Workspace::fixed_bytes(search.target))?.bytes as i64;
    let steps = divide_up(problem.k().saturating_mul(parts(problem)), DEPTH_STEP);
    let most = (MOST_DEPTH / DEPTH_STEP).min(room / split::piece_bytes(problem, DEPTH_STEP));
    let fits = most >= steps.min(LEAST_DEPTH / DEPTH_STEP) && steps <= most * MOST_PANELS;
    fits.then(|| divide_up(steps, divide_up(steps, most)) * DEPTH_STEP)
}

impl Emulated {
    pub fn candidates(search: &mut Search<'_>) {
        let problem = search.problem;
        if problem.accuracy != Accuracy::Emulated
            || problem.data_type().real() != DataType::F32
            || problem.overwrites_operand
            || !can_be_real(&problem.d)
        {
            return;
        }
        let Some(depth) = depth(search) else { return };
        let first = first_panel(&problem, panel(&problem, depth, [0; 2]));
        let mut kernels = Vec::new();
        for config in search.offers_for(first, Hopper::candidates_for_pieces) {
            if let Config::Hopper(hopper) = config {
                kernels.push(PieceKernel::Wgmma(hopper));
            }
        }
        if kernels.is_empty() {
            kernels.extend(Tiled::all(&first, search.target).into_iter().map(PieceKernel::Tiled));
        }
        let handicap = if search.target.emulation.is_eager { EAGER_DISCOUNT } else { MARGIN };
        kernels.into_iter().for_each(|kernel| search.offer_with_handicap(Self { kernel, depth }, handicap));
    }
}

impl Family for Emulated {
    fn name(&self) -> String {
        match self.kernel {
            PieceKernel::Wgmma(hopper) => format!("emulated-{}", hopper.name()),
            PieceKernel::Tiled(tiled) => format!("emulated-tiled {tiled}"),
        }
    }

    fn cycles(&self, problem: &Problem, target: &Target) -> f64 {
        let panels = divide_up(problem.k() * parts(problem), self.depth) * (1 + i64::from(problem.mirrored));
        let panel = panel(problem, self.depth, [0; 2]);
        let panel = if panels == 1 { first_panel(problem, panel) } else { panel };
        let product = match self.kernel {
            PieceKernel::Wgmma(hopper) => hopper.cycles(&panel, target),
            PieceKernel::Tiled(tiled) => target.costs.emulation_tiled * tiled.cycles(&panel, target),
        };
        let others =
            target.costs.emulation_launch + f64::from(scales_first(problem)) * target.costs.repack_launch;
        panels as f64 * product + split::cycles(problem, target, self.depth, panels) + others
    }

    fn trial(&self, _: &Problem) -> Option<Trial> {
        match self.kernel {
            PieceKernel::Wgmma(_) => None,
            PieceKernel::Tiled(tiled) => Some(Trial::of_emulation(tiled)),
        }
    }

    fn launch(&self, plan: &mut Plan<'_>, problem: &Problem) -> Result<()> {
        let workspace = Workspace::new(plan, problem)?;
        if scales_first(problem) {
            reduction::plan_scaling(plan, problem);
        }
        plan.scoped(|plan| {
            let pieces = split::reserve_pieces(plan, problem, self.depth)?;
            let mirror = problem.mirrored.then_some(Problem { a: problem.b, b: problem.a, ..*problem });
            let length = problem.k() * parts(problem);
            let starts = |half| (0..length).step_by(self.depth as usize).map(move |start| (half, start));
            for (index, (half, start)) in [*problem].into_iter().chain(mirror).flat_map(starts).enumerate() {
                let depth = self.depth.min(divide_up(length - start, DEPTH_STEP) * DEPTH_STEP);
                let mut panel =
                    Problem { alpha: workspace.emulated_alpha(), ..panel(problem, depth, pieces) };
                workspace.plan_split(plan, &half, &panel, start, index == 0);
                if index == 0 {
                    panel = first_panel(problem, panel);
                }
                match self.kernel {
                    PieceKernel::Wgmma(hopper) => hopper.launch(plan, &panel)?,
                    PieceKernel::Tiled(tiled) => tiled.launch(plan, &panel)?,
                }
            }
            Ok(())
        })?;
        let (alpha, accuracy) = (workspace.plain_alpha(), Accuracy::Standard);
        selector::plan(
            plan,
            &Problem { alpha, beta: Scalar::ONE, c: problem.d, accuracy, solution: 0, ..*problem },
        )
    }
}
