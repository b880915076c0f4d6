//! Power sums in `f64`, two columns to a vector.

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

/// Adds `2 * PAIRS` columns at a time, and returns the first that is left.
#[inline(always)]
fn add_strips<T: Stored, const HIGHEST: usize, const PAIRS: usize>(
    rows: &Rows,
    planes: &mut [f64],
    mut column: usize,
) -> usize {
    let (width, pair_bytes) = (rows.width, 2 * size_of::<T>());
    let strips = Strips::new(rows);
    while column + 2 * PAIRS <= width {
        let pivots: [_; PAIRS] =
            std::array::from_fn(|pair| load_pair(&planes[column + 2 * pair..]));
        let mut sums = [[f64x2_splat(0.0); HIGHEST]; PAIRS];
        for row in strips.at(column * size_of::<T>(), PAIRS * pair_bytes) {
            for pair in 0..PAIRS {
                add_value(
                    &mut sums[pair],
                    f64x2_sub(T::pair(&row[pair * pair_bytes..]), pivots[pair]),
                );
            }
        }
        for sums in sums {
            for (power, sum) in sums.into_iter().enumerate() {
                add_to_pair(&mut planes[(power + 1) * width + column..], sum);
            }
            column += 2;
        }
    }
    column
}

/// Adds the columns from `first_column` on.
#[inline(never)]
pub fn add<T: Stored, const HIGHEST: usize>(rows: &Rows, planes: &mut [f64], first_column: usize) {
    // Wider strips share the cost of finding each row, until their sums outgrow the registers.
    let column = match HIGHEST {
        2 => add_strips::<T, HIGHEST, 4>(rows, planes, first_column),
        _ => add_strips::<T, HIGHEST, 2>(rows, planes, first_column),
    };
    for column in column..rows.width {
        let mut sums = [f64x2_splat(0.0); HIGHEST];
        for row in 0..rows.starts.len() {
            add_value(&mut sums, f64x2_splat(rows.value(row, column) - planes[column]));
        }
        for (power, sum) in sums.into_iter().enumerate() {
            planes[(power + 1) * rows.width + column] += f64::one(&to_bytes(sum));
        }
    }
}
