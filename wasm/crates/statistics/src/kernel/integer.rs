//! Exact sums and sums of squares of narrow integers, eight columns and two rows at a time.

use super::Rows;
use super::element::Narrow;
use super::strip::Strips;
use super::vector::*;

/// Four columns. A sum of squares outgrows 32 bits, so it is kept twice: modulo 2³², and in units of 2¹⁶.
#[derive(Clone, Copy)]
struct Totals {
    sum: v128,
    wrapped_squares: v128,
    coarse_squares: v128,
}

impl Totals {
    /// `pairs` holds each column's values from two rows, side by side.
    #[inline(always)]
    fn add(&mut self, pairs: v128) {
        let squares = i32x4_dot_i16x8(pairs, pairs);
        self.sum = i32x4_add(self.sum, i32x4_dot_i16x8(pairs, i16x8_splat(1)));
        self.wrapped_squares = i32x4_add(self.wrapped_squares, squares);
        self.coarse_squares = i32x4_add(self.coarse_squares, u32x4_shr(squares, 16));
    }

    /// Σx and Σx², for the first two columns and the last two.
    #[inline(always)]
    fn to_floats(self) -> [[v128; 2]; 2] {
        let fine = i32x4_sub(self.wrapped_squares, i32x4_shl(self.coarse_squares, 16));
        let low = [self.sum, self.coarse_squares, fine];
        [low, low.map(|lanes| i64x2_shuffle::<1, 1>(lanes, lanes))].map(|[sum, coarse, fine]| {
            let coarse = f64x2_mul(f64x2_convert_low_i32x4(coarse), f64x2_splat(65536.0));
            [f64x2_convert_low_i32x4(sum), f64x2_add(coarse, f64x2_convert_low_i32x4(fine))]
        })
    }
}

#[inline(always)]
fn add_rows(totals: &mut [Totals; 2], upper: v128, lower: v128) {
    totals[0].add(i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(upper, lower));
    totals[1].add(i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(upper, lower));
}

/// From Σx and Σx² to Σ(x − step) and Σ(x − step)².
#[inline(always)]
fn less([sum, squares]: [v128; 2], step: v128, count: v128) -> [v128; 2] {
    let moved = f64x2_sub(sum, f64x2_mul(count, step));
    [moved, f64x2_sub(squares, f64x2_mul(step, f64x2_add(sum, moved)))]
}

/// Returns how many columns it has added: all but the last few.
#[inline(never)]
pub fn add<T: Narrow>(rows: &Rows, planes: &mut [f64]) -> usize {
    let width = rows.width;
    let count = f64x2_splat(rows.starts.len() as f64);
    let zero = i16x8_splat(0);
    let strips = Strips::new(rows);
    for column in (0..width / 8).map(|index| 8 * index) {
        let mut totals = [Totals { sum: zero, wrapped_squares: zero, coarse_squares: zero }; 2];
        let mut strip = strips.at(column * size_of::<T>(), 8 * size_of::<T>()).map(T::eight);
        while let Some(upper) = strip.next() {
            let Some(lower) = strip.next() else {
                add_rows(&mut totals, upper, zero);
                break;
            };
            add_rows(&mut totals, upper, lower);
        }
        for (index, &raw) in totals.map(Totals::to_floats).as_flattened().iter().enumerate() {
            let column = column + 2 * index;
            let pivot = load_pair(&planes[column..]);
            // The large step, to a whole number, is exact. Only the small one that is left is rounded.
            let whole = f64x2_nearest(pivot);
            let near = less(raw, f64x2_sub(whole, f64x2_splat(T::BIAS)), count);
            let [sum, squares] = less(near, f64x2_sub(pivot, whole), count);
            add_to_pair(&mut planes[width + column..], sum);
            add_to_pair(&mut planes[2 * width + column..], squares);
        }
    }
    width / 8 * 8
}
