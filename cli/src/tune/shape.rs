//! A gemm of the survey, and the built-in spread of them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use backend_native::{Instructions, Target};
use blas_core::operation::{Gemm, Operation};
use conformance::Case;
use conformance::case::Settings;
use conformance::random::Random;

use super::track::operation_of;
use crate::bench::rows::{Outline, everyday};

/// The spread is everyday suites of seeds from this one, which no benchmark is likely to be given.
const FIRST_SEED: u64 = 1 << 40;
/// More suites than this no longer improve the fit.
const SUITES: u64 = 8;
/// One in so many gemms is moved off its aligned sizes, so that the kernels for those are timed too.
const UNALIGNED_ONE_IN: usize = 10;
/// Halving leaves this much of m, n and k.
const LEAST_HALVED: i64 = 16;

/// The words that may follow the transposes, and the benchmark's option for each.
const OPTIONS: [(&str, &str); 2] = [("beta", "beta=1"), ("emulated", "compute_type_gemm=c32f_emulated")];

/// `TYPE MxNxK[xBATCH] TRANSPOSES [beta] [emulated] [SWITCHES]`, as in `b 4096x200x4096 TN`. The types are the
/// benchmark's, and the switches those of `HIPBLAS_KERNELS`.
#[derive(Clone)]
pub struct Shape {
    outline: Outline,
    pub switches: String,
}

impl Shape {
    pub fn group(&self) -> &str {
        &self.outline.group
    }

    pub fn case_and_gemm(&self) -> Result<(Case, Gemm)> {
        let case = self.outline.case(&Settings::default())?;
        let Operation::Gemm(gemm) = operation_of(&case)? else { unreachable!("a shape's routine is gemm") };
        Ok((case, gemm))
    }

    /// Halves the batch, or else the largest size, and keeps its alignment. False if nothing is left to halve.
    pub fn halve(&mut self) -> bool {
        let [sizes @ .., batch] = &mut self.outline.sizes;
        match (batch, sizes.iter_mut().flatten().max()) {
            (Some(batch @ 4..), _) => *batch /= 2,
            (_, Some(size)) if *size >= 2 * LEAST_HALVED => *size = *size / 32 * 16 + *size % 16,
            _ => return false,
        }
        true
    }
}

/// Gemms of the kinds that programs issue most, in an order in which any first few are a fair sample.
pub fn spread(target: &Target) -> impl Iterator<Item = Shape> + use<> {
    // On matrix instructions f16 and bf16 share their costs, so one type's kernels are enough to compile.
    let has_one_narrow_type = target.instructions != Instructions::Portable;
    (FIRST_SEED..FIRST_SEED + SUITES).flat_map(move |seed| {
        let (mut outlines, mut random) = (everyday::outlines(seed), Random::new([seed, 1]));
        (1..outlines.len()).for_each(|place| outlines.swap(place, random.below(place + 1)));
        for outline in outlines.iter_mut().skip(UNALIGNED_ONE_IN / 2).step_by(UNALIGNED_ONE_IN) {
            outline.sizes[..3].iter_mut().flatten().for_each(|size| *size += random.below(4) as i64);
            outline.group = "unaligned".to_owned();
        }
        for outline in
            outlines.iter_mut().filter(|outline| has_one_narrow_type && outline.type_letters == "h")
        {
            outline.type_letters = "b".to_owned();
        }
        outlines.into_iter().map(|outline| Shape { outline, switches: String::new() })
    })
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let [letter, sizes, transposes, rest @ ..] = &words[..] else {
            bail!("a shape is TYPE MxNxK[xBATCH] TRANSPOSES [beta] [emulated] [SWITCHES]")
        };
        ensure!(letter.len() == 1 && "sdczhbit".contains(letter), "the types are s, d, c, z, h, b, i and t");
        let size = |word: &str| {
            word.parse()
                .ok()
                .filter(|size| (1..1 << 31).contains(size))
                .with_context(|| format!("{word:?} is not a size"))
        };
        let sizes = match sizes.split('x').map(size).collect::<Result<Vec<i64>>>()?[..] {
            [m, n, k] => [Some(m), Some(n), Some(k), None],
            [m, n, k, batch] => [m, n, k, batch].map(Some),
            _ => bail!("the sizes are MxNxK or MxNxKxBATCH"),
        };
        ensure!(
            sizes.iter().flatten().map(|&size| size as f64).product::<f64>() < 1e15,
            "the shape is too large"
        );
        ensure!(["nn", "nt", "tn", "tt"].contains(transposes), "the transposes are NN, NT, TN or TT");
        let mut options: Vec<_> =
            transposes.chars().map(|letter| letter.to_ascii_uppercase().to_string()).collect();
        let is_emulated = rest.contains(&"emulated");
        ensure!(!is_emulated || "sc".contains(letter), "only the types s and c can be emulated");
        options.extend(
            OPTIONS.iter().filter(|(word, _)| rest.contains(word)).map(|&(_, option)| option.to_owned()),
        );
        let is_switch = |word: &&str| OPTIONS.iter().all(|option| option.0 != *word);
        let switches: Vec<_> = rest.iter().copied().filter(is_switch).collect();
        let outline = Outline {
            group: format!("type {letter}"),
            routine: if is_emulated { "gemm_ex" } else { "gemm" }.to_owned(),
            type_letters: (*letter).to_owned(),
            sizes,
            options,
            floor_microseconds: None,
        };
        Ok(Self { outline, switches: switches.join(",") })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Outline { type_letters, sizes, options, .. } = &self.outline;
        let sizes: Vec<String> = sizes.iter().flatten().map(i64::to_string).collect();
        let given = OPTIONS.iter().filter(|(_, option)| options.iter().any(|given| given == option));
        let words = given.fold(String::new(), |words, (word, _)| words + " " + word);
        let text =
            format!("{type_letters} {} {}{words} {}", sizes.join("x"), options[..2].concat(), self.switches);
        formatter.write_str(text.trim_end())
    }
}

#[test]
fn a_shape_is_written_as_it_was_read_and_can_ask_for_emulation() {
    use blas_core::Accuracy::{Emulated, Standard};
    for (text, accuracy) in [
        ("b 64x8x32x4 TN beta sm80", Standard),
        ("s 64x8x32 NT emulated", Emulated),
        ("c 64x8x32x4 NN beta emulated sm80", Emulated),
    ] {
        let shape: Shape = text.parse().unwrap();
        assert_eq!((shape.to_string().as_str(), shape.case_and_gemm().unwrap().1.accuracy), (text, accuracy));
    }
    assert!("d 64x8x32 NN emulated".parse::<Shape>().is_err());
}
