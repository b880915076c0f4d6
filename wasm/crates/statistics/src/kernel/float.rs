//! Power sums of floats in `f64`, two columns to a vector.

use super::element::Float;
use super::strip::Strips;
use super::vector::*;
use super::{Rows, STEP};

/// The powers from the first to the sixth. The compiler leaves out those that are not used.
#[inline(always)]
pub fn powers_of(first: v128) -> [v128; 6] {
    let second = f64x2_mul(first, first);
    let third = f64x2_mul(second, first);
    let fourth = f64x2_mul(second, second);
    [first, second, third, fourth, f64x2_mul(third, second), f64x2_mul(third, third)]
}

/// Adds `2 * PAIRS` columns at a time, which is as many as have room in the registers.
#[inline(never)]
fn add_strips<T: Float, const HIGHEST: usize, const PAIRS: usize>(rows: &Rows, planes: &mut [f64]) {
    let (strips, width, pair_bytes) = (Strips::new(rows), rows.width, 2 * size_of::<T>());
    for column in (0..width / STEP * STEP).step_by(2 * PAIRS) {
        let pivots = &planes[column..][..2 * PAIRS];
        let pivots: [_; PAIRS] = std::array::from_fn(|pair| load_pair(&pivots[2 * pair..]));
        let mut sums = [[f64x2_splat(0.0); HIGHEST]; PAIRS];
        for row in strips.at(column * size_of::<T>(), PAIRS * pair_bytes).rows() {
            for pair in 0..PAIRS {
                let powers = powers_of(f64x2_sub(T::pair(&row[pair * pair_bytes..]), pivots[pair]));
                for power in 0..HIGHEST {
                    sums[pair][power] = f64x2_add(sums[pair][power], powers[power]);
                }
            }
        }
        for power in 0..HIGHEST {
            let target = &mut planes[(power + 1) * width + column..][..2 * PAIRS];
            for pair in 0..PAIRS {
                add_to_pair(&mut target[2 * pair..], sums[pair][power]);
            }
        }
    }
}

pub fn add<T: Float>(rows: &Rows, planes: &mut [f64], highest: usize) {
    match highest {
        2 => add_strips::<T, 2, 2>(rows, planes),
        4 => add_strips::<T, 4, 2>(rows, planes),
        _ => add_strips::<T, 6, 1>(rows, planes),
    }
}
