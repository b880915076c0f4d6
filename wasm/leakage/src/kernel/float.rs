//! Power sums in `f64`, two columns at a time.

use super::Rows;
use super::element::Stored;
use super::strip::Strips;
use super::vector::*;

#[inline(always)]
fn add_value<const HIGHEST: usize>(sums: &mut [v128; HIGHEST], first: v128) {
    let second = f64x2_mul(first, first);
    let third = f64x2_mul(second, first);
    let higher = [f64x2_mul(second, second), f64x2_mul(third, second), f64x2_mul(third, third)];
    let powers = [first, second, third, higher[0], higher[1], higher[2]];
    for power in 0..HIGHEST {
        sums[power] = f64x2_add(sums[power], powers[power]);
    }
}

/// Adds the columns from `first_column` on.
#[inline(never)]
pub fn add<T: Stored, const HIGHEST: usize>(rows: &Rows, planes: &mut [f64], first_column: usize) {
    let width = rows.width;
    let strips = Strips::new(rows);
    let mut column = first_column;
    while column + 2 <= width {
        let pivot = load_pair(&planes[column..]);
        let mut sums = [f64x2_splat(0.0); HIGHEST];
        let one = |sums: &mut _, row: &[u8]| add_value(sums, f64x2_sub(T::pair(row), pivot));
        let four = |sums: &mut _, [a, b, c, d]: [&[u8]; 4]| {
            one(sums, a);
            one(sums, b);
            one(sums, c);
            one(sums, d);
        };
        strips.visit((column * size_of::<T>(), 2 * size_of::<T>()), &mut sums, four, one);
        for (power, sum) in sums.into_iter().enumerate() {
            add_to_pair(&mut planes[(power + 1) * width + column..], sum);
        }
        column += 2;
    }
    if column < width {
        let mut sums = [f64x2_splat(0.0); HIGHEST];
        for row in 0..rows.starts.len() {
            add_value(&mut sums, f64x2_splat(rows.value(row, column) - planes[column]));
        }
        for (power, sum) in sums.into_iter().enumerate() {
            planes[(power + 1) * width + column] += f64::one(&to_bytes(sum));
        }
    }
}
