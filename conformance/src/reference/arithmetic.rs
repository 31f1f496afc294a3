//! Sums in twice the precision of `f64`, and what each type's rounding can do.

use blas_core::DataType;
use num_complex::Complex64;

/// A sum of products, with its rounding errors kept apart (Ogita, Rump and Oishi's Dot2).
#[derive(Clone, Copy, Default)]
struct RealSum {
    high: f64,
    low: f64,
}

impl RealSum {
    #[inline(always)]
    fn add_product(&mut self, left: f64, right: f64) {
        let product = left * right;
        let sum = self.high + product;
        let taken = sum - self.high;
        self.low += (self.high - (sum - taken)) + (product - taken) + left.mul_add(right, -product);
        self.high = sum;
    }
}

#[derive(Clone, Copy, Default)]
pub struct Sum {
    real: RealSum,
    imaginary: RealSum,
}

impl Sum {
    #[inline(always)]
    pub fn add_product(&mut self, left: Complex64, right: Complex64) {
        self.real.add_product(left.re, right.re);
        if left.im != 0.0 {
            self.real.add_product(-left.im, right.im);
            self.imaginary.add_product(left.im, right.re);
        }
        if right.im != 0.0 {
            self.imaginary.add_product(left.re, right.im);
        }
    }

    pub fn of(products: impl IntoIterator<Item = (Complex64, Complex64)>) -> Complex64 {
        let mut sum = Self::default();
        products.into_iter().for_each(|(left, right)| sum.add_product(left, right));
        sum.value()
    }

    pub fn value(&self) -> Complex64 {
        Complex64::new(self.real.high + self.real.low, self.imaginary.high + self.imaginary.low)
    }
}

/// The Euclidean norm, scaled so that no square leaves the range.
pub fn norm(values: impl Iterator<Item = Complex64> + Clone) -> f64 {
    let largest = values.clone().map(|value| value.l1_norm()).fold(f64::MIN_POSITIVE, f64::max);
    let scale = 2.0_f64.powi(-largest.log2() as i32);
    Sum::of(values.map(|value| (value.conj() * scale, value * scale))).re.sqrt() / scale
}

/// The distance from 1 to the next number: twice the error of one rounding, which leaves room for
/// matrix instructions that truncate. Integers have none.
pub fn epsilon(data_type: DataType) -> f64 {
    match data_type.real() {
        DataType::F16 => 1.0 / 1024.0,
        DataType::Bf16 => 1.0 / 128.0,
        DataType::F32 => f32::EPSILON.into(),
        DataType::F64 => f64::EPSILON,
        _ => 0.0,
    }
}

/// The most that storing `value` in a type can change it.
pub fn storage_error(data_type: DataType, value: f64) -> f64 {
    const SMALLEST_HALF: f64 = 1.0 / (1 << 24) as f64;
    0.5 * epsilon(data_type) * value + if data_type == DataType::F16 { SMALLEST_HALF } else { 0.0 }
}

/// The relative error of a sum of `terms` products in a type, in any order, with a few operations
/// more. Past `LONGEST_CHAIN` terms the proven bound would pass anything, so it stops growing: a
/// longer sum must be blocked, or be as lucky as random signs make it.
pub fn sum_error(data_type: DataType, terms: usize) -> f64 {
    const LONGEST_CHAIN: usize = 4096;
    const OTHER_OPERATIONS: usize = 6;
    (terms.min(LONGEST_CHAIN) + OTHER_OPERATIONS) as f64 * epsilon(data_type.accumulator())
}

/// A number as a message shows it.
pub fn shown(value: Complex64) -> String {
    if value.im == 0.0 { format!("{:?}", value.re) } else { format!("({:?}, {:?})", value.re, value.im) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_a_plain_sum_loses() {
        let near_one = Complex64::from(1.0 + f64::EPSILON);
        let products = [(near_one, near_one), ((-1.0).into(), (1.0 + 2.0 * f64::EPSILON).into())];
        assert_eq!(Sum::of(products), (f64::EPSILON * f64::EPSILON).into());
    }

    #[test]
    fn norms_stay_in_range() {
        for scale in [2.0_f64.powi(-1000), 1.0, 2.0_f64.powi(1000)] {
            assert_eq!(norm([Complex64::new(3.0, 4.0) * scale].into_iter()), 5.0 * scale);
        }
    }
}
