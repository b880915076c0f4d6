//! Power sums of narrow integers, eight columns at a time.
//!
//! One loop sums the first two powers exactly, in integers, and leaves each value less its pivot. A
//! second sums the higher powers in `f64`. With any integer operation in it, that one takes half as
//! long again.

use super::element::Narrow;
use super::float::powers_of;
use super::strip::Strips;
use super::vector::*;
use super::{Rows, STEP, twelve_bit};

/// Eight columns of one row, less their pivots, as two `i32x4`.
pub type Centred = [v128; 2];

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

/// From Σx and Σx² to Σ(x − step) and Σ(x − step)². It is exact for a whole step.
#[inline(always)]
fn less([sum, squares]: [v128; 2], step: v128, count: v128) -> [v128; 2] {
    let moved = f64x2_sub(sum, f64x2_mul(count, step));
    [moved, f64x2_sub(squares, f64x2_mul(step, f64x2_add(sum, moved)))]
}

/// Four whole numbers as `i32x4`. Adding 1.5 × 2⁵² leaves each in the low bits of its float.
#[inline(always)]
fn to_whole(low: v128, high: v128) -> v128 {
    let shift = f64x2_splat(1.5 * (1u64 << 52) as f64);
    i32x4_shuffle::<0, 2, 4, 6>(f64x2_add(low, shift), f64x2_add(high, shift))
}

/// Two of the first eight columns' pivots, less the type's bias.
#[inline(always)]
fn pivots<T: Narrow>(planes: &[f64], pair: usize) -> v128 {
    f64x2_sub(load_pair(&planes[..STEP][2 * pair..]), f64x2_splat(T::BIAS))
}

/// All eight, as two `i32x4`.
#[inline(always)]
pub fn whole_pivots<T: Narrow>(planes: &[f64]) -> [v128; 2] {
    [0, 2].map(|pair| to_whole(pivots::<T>(planes, pair), pivots::<T>(planes, pair + 1)))
}

/// Adds `COUNT` powers, from the third up, to the first eight columns of `planes`.
#[inline(never)]
fn add_higher<const COUNT: usize>(centred: &[Centred], planes: &mut [f64], width: usize) {
    let rows: &[[[[u8; 8]; 2]; 2]] = bytemuck::cast_slice(centred);
    for half in 0..2 {
        let mut sums = [[f64x2_splat(0.0); COUNT]; 2];
        for row in rows {
            for (sums, two) in sums.iter_mut().zip(&row[half]) {
                let powers = powers_of(f64x2_convert_low_i32x4(load::<8>(two)));
                for index in 0..COUNT {
                    sums[index] = f64x2_add(sums[index], powers[2 + index]);
                }
            }
        }
        for index in 0..COUNT {
            let target = &mut planes[(3 + index) * width + 4 * half..][..4];
            add_to_pair(target, sums[0][index]);
            add_to_pair(&mut target[2..], sums[1][index]);
        }
    }
}

/// `centred` has room for the rows, rounded up to an even number.
#[inline(never)]
fn add_strips<T: Narrow, const HIGHER: bool>(
    rows: &Rows,
    first_column: usize,
    planes: &mut [f64],
    highest: usize,
    centred: &mut [Centred],
) {
    let (strips, width, height) = (Strips::new(rows), rows.width, rows.starts.len());
    let (count, zero) = (f64x2_splat(height as f64), i16x8_splat(0));
    for column in (first_column / STEP..width / STEP).map(|index| STEP * index) {
        let planes = &mut planes[column..];
        let whole = whole_pivots::<T>(planes);
        let mut totals = [Totals { sum: zero, wrapped_squares: zero, coarse_squares: zero }; 2];
        let mut add_rows = |upper: v128, lower: v128, targets: &mut [Centred; 2]| {
            for (half, pairs) in side_by_side(upper, lower).into_iter().enumerate() {
                totals[half].add(pairs);
                if HIGHER {
                    let lower = i32x4_shr(pairs, 16);
                    let upper = i32x4_sub(i32x4_dot_i16x8(pairs, i16x8_splat(1)), lower);
                    targets[0][half] = i32x4_sub(upper, whole[half]);
                    targets[1][half] = i32x4_sub(lower, whole[half]);
                }
            }
        };
        let (pairs, odd) = strips.at(column * size_of::<T>(), STEP * size_of::<T>()).pairs();
        let (targets, _) = centred.as_chunks_mut();
        for ([upper, lower], targets) in pairs.zip(targets.iter_mut()) {
            add_rows(T::eight(upper), T::eight(lower), targets);
        }
        if let Some(row) = odd {
            add_rows(T::eight(row), zero, &mut targets[height / 2]);
        }
        for (pair, &raw) in totals.map(Totals::to_floats).as_flattened().iter().enumerate() {
            let [sum, squares] = less(raw, pivots::<T>(planes, pair), count);
            add_to_pair(&mut planes[width..][..STEP][2 * pair..], sum);
            add_to_pair(&mut planes[2 * width..][..STEP][2 * pair..], squares);
        }
        match highest {
            4 if HIGHER => add_higher::<2>(&centred[..height], planes, width),
            6 if HIGHER => add_higher::<4>(&centred[..height], planes, width),
            _ => {}
        }
    }
}

pub fn add<T: Narrow>(rows: &Rows, planes: &mut [f64], highest: usize, centred: &mut Vec<Centred>) {
    let room = rows.starts.len().next_multiple_of(2);
    centred.resize(centred.len().max(room), [i16x8_splat(0); 2]);
    let add = if highest == 2 { add_strips::<T, false> } else { add_strips::<T, true> };
    // Widening 8-bit values twice would cost more than it saves.
    let suits_twelve_bits = highest == 4 && size_of::<T>() == 2;
    let done = if suits_twelve_bits { twelve_bit::add::<T>(rows, planes) } else { 0 };
    add(rows, done, planes, highest, centred);
}
