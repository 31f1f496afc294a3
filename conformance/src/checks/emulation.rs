//! The error of an f32 gemm that asks for emulation. It must be at most the plain gemm's, or 10 × 2⁻²⁴.
//!
//! The error is the largest |C − C*| / (|A| |B|) over the elements, with C* in f64. These sizes are emulated only
//! under the eager strategy.

use anyhow::{Context, Result, ensure};
use blas_core::{Emulation, PointerMode, Slot};

use super::Listed;
use crate::Case;
use crate::cases::Tier;
use crate::harness::{Operands, Session, Verdict};
use crate::random::Random;

const ROUNDOFF: f64 = f32::EPSILON as f64 / 2.0;
const BOUND: f64 = 10.0;

#[derive(Clone, Copy)]
struct Size {
    name: &'static str,
    /// m and n.
    order: usize,
    ks: &'static [usize],
    /// A method that is near the bound exceeds it in only a few random draws of a hundred.
    most_draws: usize,
}

/// The small size suits the simulator.
const SIZES: [Size; 2] = [
    Size { name: "small", order: 20, ks: &[16, 64, 250, 2100, 8300], most_draws: 1 },
    Size { name: "large", order: 128, ks: &[16, 32, 64, 256, 1000, 4096, 65_536], most_draws: 128 },
];
/// The draws for one k end when their depths add up to this.
const DEPTH_OF_DRAWS: usize = 16_384;

type Check = fn(&mut Trials<'_>) -> Result<()>;

const CHECKS: [(&str, Check); 9] = [
    ("signed", |trials| trials.alike(|random| random.between(-1.0, 1.0))),
    ("positive", |trials| trials.alike(|random| random.between(0.0, 1.0))),
    ("wide_exponents", |trials| trials.alike(|random| signed_mantissa(random) * power_within(random, 30))),
    ("graded", graded),
    ("cancellation", cancellation),
    ("exact_scaling", exact_scaling),
    ("diagonal", diagonal),
    ("ends_of_the_range", ends_of_the_range),
    ("special_values", special_values),
];

pub(super) fn checks() -> Vec<Listed> {
    let listed = |(name, check): (&str, Check), Size { name: size, order, ks, most_draws }| -> Listed {
        let body = move |session: &Session| {
            if !session.handle.library().is_ours() || session.handle.backend().as_deref() != Some("native") {
                return Ok(Verdict::Skipped("only the native backend promises this".to_owned()));
            }
            if Emulation::from_environment().is_asked {
                return Ok(Verdict::Skipped("the environment emulates the plain gemm too".to_owned()));
            }
            let mut worst = None;
            for &k in ks {
                let mut trials = Trials { session, order, k, random: Random::new([k as u64]), worst };
                for draw in 1..=(DEPTH_OF_DRAWS / k).clamp(1, most_draws) {
                    check(&mut trials).with_context(|| format!("with k = {k}, in draw {draw}"))?;
                }
                worst = trials.worst;
            }
            Ok(Verdict::Passed { remark: worst.map(describe) })
        };
        (format!("{name}_{size}"), Tier::Large, Box::new(body))
    };
    CHECKS.into_iter().flat_map(|check| SIZES.map(|size| listed(check, size))).collect()
}

/// A's rows or B's columns, one after the other.
type Lines = Vec<f32>;

struct Trials<'a> {
    session: &'a Session,
    order: usize,
    k: usize,
    random: Random,
    /// The largest errors so far, of the emulated and the plain gemm.
    worst: Option<[f64; 2]>,
}

fn describe([emulated, plain]: [f64; 2]) -> String {
    format!("the error is {emulated:.1} × 2⁻²⁴, and the plain gemm's {plain:.1}")
}

impl Trials<'_> {
    /// `value` is given the line and the place along k.
    fn lines(&mut self, mut value: impl FnMut(&mut Random, usize, usize) -> f64) -> Lines {
        (0..self.order * self.k)
            .map(|index| value(&mut self.random, index / self.k, index % self.k) as f32)
            .collect()
    }

    fn uniform(&mut self) -> Lines {
        self.lines(|random, _, _| random.between(-1.0, 1.0))
    }

    fn alike(&mut self, value: fn(&mut Random) -> f64) -> Result<()> {
        let [a, b] = [(); 2].map(|()| self.lines(|random, _, _| value(random)));
        self.require_bound(&a, &b)
    }

    fn product(&self, compute_type: &str, a: &Lines, b: &Lines) -> Result<Vec<f64>> {
        let Self { order, k, .. } = self;
        let case: Case = format!(
            "-f gemm_ex -r s --compute_type_gemm {compute_type} --transposeA T -m {order} -n {order} -k {k} \
             --lda {k} --ldb {k} --ldc {order} --alpha 1 --beta 0"
        )
        .parse()?;
        let mut operands = Operands::new(&case)?;
        for (slot, lines) in [(Slot::A, a), (Slot::B, b)] {
            let image = operands.image_mut(slot);
            lines
                .iter()
                .enumerate()
                .for_each(|(position, &value)| image.set(0, position, f64::from(value).into()));
        }
        let (status, after) = self.session.call(&operands, PointerMode::Host)?;
        status.require_success(case.call.routine.symbol())?;
        Ok((0..order * order).map(|position| after.image(Slot::C).get(0, position).re).collect())
    }

    fn emulated(&self, a: &Lines, b: &Lines) -> Result<Vec<f64>> {
        self.product("c32f_emulated", a, b)
    }

    fn require_bound(&mut self, a: &Lines, b: &Lines) -> Result<()> {
        let (results, mut worst) = ([self.emulated(a, b)?, self.product("c32f", a, b)?], [0.0_f64; 2]);
        let pairs = b.chunks(self.k).flat_map(|column| a.chunks(self.k).map(move |row| (row, column)));
        for (position, (row, column)) in pairs.enumerate() {
            let [emulated, plain] = results.each_ref().map(|result| result[position]);
            if !emulated.is_finite() || !plain.is_finite() {
                let is_same = emulated == plain || (emulated.is_nan() && plain.is_nan());
                ensure!(is_same, "C[{position}] is {emulated}, but the plain gemm gives {plain}");
                continue;
            }
            let terms = row.iter().zip(column).map(|(&a, &b)| f64::from(a) * f64::from(b));
            let (exact, size) = terms.fold((0.0, 0.0), |(sum, size), term| (sum + term, size + term.abs()));
            for (worst, found) in worst.iter_mut().zip([emulated, plain]) {
                *worst = worst.max((found - exact).abs() / size / ROUNDOFF);
            }
        }
        let [emulated, plain] = worst;
        ensure!(emulated <= plain.max(BOUND), describe(worst));
        let before = self.worst.unwrap_or_default();
        self.worst = Some([before[0].max(emulated), before[1].max(plain)]);
        Ok(())
    }
}

fn signed_mantissa(random: &mut Random) -> f64 {
    let magnitude = random.between(1.0, 2.0);
    random.signed(magnitude)
}

fn power_within(random: &mut Random, most: usize) -> f64 {
    2_f64.powi(random.below(2 * most + 1) as i32 - most as i32)
}

/// Demmel's test 2b, from "How to grade the accuracy of an implementation of the BLAS".
fn graded(trials: &mut Trials<'_>) -> Result<()> {
    let (k, random) = (trials.k, &mut trials.random);
    let x: Vec<_> = (0..k).map(|_| random.between(1.0, 2.0)).collect();
    let mut grades: Vec<_> = (0..k).map(|index| 2_f64.powi((40 * index / (k - 1)) as i32 - 20)).collect();
    grades.sort_by_cached_key(|_| random.word());
    let [a, b] = [1, -1].map(|power| {
        trials.lines(|_, line, inner| x[(inner + line) % k] * grades[(inner + line) % k].powi(power))
    });
    trials.require_bound(&a, &b)
}

/// The second half of k nearly cancels the first.
fn cancellation(trials: &mut Trials<'_>) -> Result<()> {
    let (k, half) = (trials.k, trials.k / 2);
    let [x, y] = [(); 2].map(|()| trials.lines(|random, _, _| random.between(0.0, 1.0)));
    let a = trials.lines(|_, line, inner| x[line * k + inner % half].into());
    let b = trials.lines(|random, line, inner| {
        let factor = if inner < half { 1.0 } else { -1.0 - random.between(-1.0, 1.0) / 4096.0 };
        factor * f64::from(y[line * k + inner % half])
    });
    trials.require_bound(&a, &b)
}

/// The identity changes nothing, and powers of two on A's rows and B's columns only scale C.
fn exact_scaling(trials: &mut Trials<'_>) -> Result<()> {
    let Trials { order, k, .. } = *trials;
    let (a, b, identity) =
        (trials.uniform(), trials.uniform(), trials.lines(|_, line, inner| (line == inner).into()));
    let matrix = |element: &dyn Fn(usize, usize) -> f64| -> Vec<f64> {
        (0..order * order).map(|position| element(position % order, position / order)).collect()
    };
    let of = |lines: &Lines, line, inner| if inner < k { f64::from(lines[line * k + inner]) } else { 0.0 };
    ensure!(trials.emulated(&identity, &b)? == matrix(&|row, column| of(&b, column, row)), "I B is not B");
    ensure!(trials.emulated(&a, &identity)? == matrix(&|row, column| of(&a, row, column)), "A I is not A");

    // Nothing is so near zero that a scaled product would leave the range in which gemms are emulated.
    let [a, b] = [&a, &b].map(|lines| {
        trials.lines(|_, line, inner| {
            let value = of(lines, line, inner);
            value + 2_f64.powi(-16).copysign(value)
        })
    });
    let [rows, columns] =
        [(); 2].map(|()| (0..order).map(|_| power_within(&mut trials.random, 30)).collect::<Vec<_>>());
    let [scaled_a, scaled_b] = [(&a, &rows), (&b, &columns)]
        .map(|(lines, powers)| trials.lines(|_, line, inner| of(lines, line, inner) * powers[line]));
    let unscaled = trials.emulated(&a, &b)?;
    let expected = matrix(&|row, column| unscaled[column * order + row] * rows[row] * columns[column]);
    ensure!(trials.emulated(&scaled_a, &scaled_b)? == expected, "powers of two change the digits of C");
    Ok(())
}

/// One term makes each sum, so the products that emulation drops show most.
fn diagonal(trials: &mut Trials<'_>) -> Result<()> {
    let a = trials.lines(|random, line, inner| if line == inner { random.between(1.0, 2.0) } else { 0.0 });
    let b = trials.uniform();
    trials.require_bound(&a, &b)
}

fn ends_of_the_range(trials: &mut Trials<'_>) -> Result<()> {
    for exponents in [[100, -100], [110, -110], [118, -118], [126, -126], [-64, -64], [63, 63]] {
        let [a, b] = exponents
            .map(|exponent| trials.lines(|random, _, _| signed_mantissa(random) * 2_f64.powi(exponent)));
        trials.require_bound(&a, &b).with_context(|| format!("with the exponents {exponents:?}"))?;
    }
    Ok(())
}

/// The value is the last of a line, and so in the last panel of k.
fn special_values(trials: &mut Trials<'_>) -> Result<()> {
    for (index, value) in [f32::INFINITY, f32::NAN, f32::MAX, 1e-40].into_iter().enumerate() {
        let mut operands = [trials.uniform(), trials.uniform()];
        operands[index % 2][3 * trials.k - 1] = value;
        trials.require_bound(&operands[0], &operands[1]).with_context(|| format!("with one {value:e}"))?;
    }
    Ok(())
}
