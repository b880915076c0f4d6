//! The first four power sums wholly in integers, where values are within 4,095 of their pivots, as a
//! 12-bit converter's are. That is quicker than summing the third and fourth powers in `f64`.

use super::element::Narrow;
use super::integer::whole_pivots;
use super::strip::{Strip, Strips};
use super::vector::*;
use super::{Rows, STEP};

const BITS: u32 = 12;
/// The squares of this many values fit in 31 bits.
const MOST_ROWS: usize = 128;

/// For four columns, with x² written as 4096·h + l: the sums of x, x², hx, lx, h², hl and l².
type Products = [v128; 7];

/// Of the strip's first four columns, or its last four. There are none if a value is too far out.
#[inline(never)]
fn products<T: Narrow, const HALF: usize>(strip: Strip, pivots: v128) -> Option<Products> {
    let pivots = i16x8_shuffle::<0, 0, 2, 2, 4, 4, 6, 6>(pivots, pivots);
    let (mut sums, mut sizes) = ([i16x8_splat(0); 7], i16x8_splat(0));
    let mut add = |x: v128| {
        sizes = v128_or(sizes, i16x8_abs(x));
        let h = i16x8_q15mulr_sat(i16x8_shl(x, 15 - BITS), x);
        let l = i16x8_sub(i16x8_mul(x, x), i16x8_shl(h, BITS));
        let factors = [[x, i16x8_splat(1)], [x, x], [h, x], [l, x], [h, h], [h, l], [l, l]];
        for (sum, [left, right]) in sums.iter_mut().zip(factors) {
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(left, right));
        }
    };
    let centred = |upper: &[u8], lower: &[u8]| {
        i16x8_sub_sat(side_by_side(T::eight(upper), T::eight(lower))[HALF], pivots)
    };
    let (pairs, odd) = strip.pairs();
    pairs.for_each(|[upper, lower]| add(centred(upper, lower)));
    if let Some(row) = odd {
        add(i32x4_shl(centred(row, row), 16));
    }
    (!v128_any_true(v128_and(sizes, i16x8_splat(-1 << BITS)))).then_some(sums)
}

/// Adds to the first four columns of `planes`.
#[inline(always)]
fn add_products(products: Products, planes: &mut [f64], width: usize) {
    let joined = |high: v128, bits: u32, low: v128| {
        f64x2_add(f64x2_mul(high, f64x2_splat(f64::from(1 << bits))), low)
    };
    let later = products.map(|lanes| i64x2_shuffle::<1, 1>(lanes, lanes));
    for (column, lanes) in [(0, products), (2, later)] {
        #[allow(clippy::redundant_closure, reason = "a WebAssembly intrinsic is no `Fn`")]
        let [x, xx, hx, lx, hh, hl, ll] = lanes.map(|four| f64x2_convert_low_i32x4(four));
        let powers = [x, xx, joined(hx, BITS, lx), joined(joined(hh, BITS - 1, hl), BITS + 1, ll)];
        for (power, sum) in powers.into_iter().enumerate() {
            add_to_pair(&mut planes[(power + 1) * width + column..], sum);
        }
    }
}

/// Adds columns until some value is too far from its pivot, and gives their number.
#[inline(never)]
pub fn add<T: Narrow>(rows: &Rows, planes: &mut [f64]) -> usize {
    if rows.starts.len() > MOST_ROWS {
        return 0;
    }
    let (strips, end) = (Strips::new(rows), rows.width / STEP * STEP);
    for column in (0..end).step_by(STEP) {
        let strip = strips.at(column * size_of::<T>(), STEP * size_of::<T>());
        let [early, late] = whole_pivots::<T>(&planes[column..]);
        let (Some(early), Some(late)) =
            (products::<T, 0>(strip, early), products::<T, 1>(strip, late))
        else {
            return column;
        };
        add_products(early, &mut planes[column..], rows.width);
        add_products(late, &mut planes[column + 4..], rows.width);
    }
    end
}
