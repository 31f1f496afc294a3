//! Products, and the triangular routines that recurse onto them.

pub mod inverse;
mod panel;
pub mod product;
pub mod solve;

use std::ops::Range;

/// Cuts `0..order` near its middle, at a whole number of vectors where it is long enough.
pub fn halves(order: usize) -> (Range<usize>, Range<usize>) {
    const ALIGNMENT: usize = 16;
    let middle = if order > ALIGNMENT { (order / 2).next_multiple_of(ALIGNMENT) } else { order / 2 };
    (0..middle, middle..order)
}
