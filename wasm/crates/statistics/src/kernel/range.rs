//! The lowest and highest values of traces.

use super::element::Stored;
use super::vector::*;

/// The lowest and highest of some values, unless one is not finite.
pub type Range = Option<[f64; 2]>;

#[inline(always)]
fn of_few<T: Stored>(bytes: &[u8]) -> Range {
    let (mut low, mut high, mut finite) = (f64::INFINITY, f64::NEG_INFINITY, true);
    for value in bytes.chunks_exact(size_of::<T>()).map(T::one) {
        finite &= value.is_finite();
        (low, high) = (lower(low, value), higher(high, value));
    }
    finite.then_some([low, high])
}

// V8 makes a branch of any other choice between two floats, and noise leaves that unpredictable.
#[inline(always)]
fn lower(left: f64, right: f64) -> f64 {
    f64::one(&to_bytes(f64x2_pmin(f64x2_splat(left), f64x2_splat(right))))
}

#[inline(always)]
fn higher(left: f64, right: f64) -> f64 {
    f64::one(&to_bytes(f64x2_pmax(f64x2_splat(left), f64x2_splat(right))))
}

#[inline(never)]
pub fn of<T: Stored>(bytes: &[u8]) -> Range {
    let Some(last) = bytes.last_chunk() else { return of_few::<T>(bytes) };
    let (mut low, mut high, zero) = (load::<16>(bytes), load::<16>(bytes), i16x8_splat(0));
    // Zero times any finite value is zero, and times any other is NaN.
    let mut product = zero;
    let mut include = |line: &[u8; 64]| {
        let [a, b, c, d] = [0, 16, 32, 48].map(|start| load::<16>(&line[start..]));
        low = T::min(low, T::min(T::min(a, b), T::min(c, d)));
        high = T::max(high, T::max(T::max(a, b), T::max(c, d)));
        product = T::times(product, [a, b, c, d].into_iter().fold(zero, T::times));
    };
    // Memory delivers two sequences at once faster than one, and more than two slower.
    let (lines, _) = bytes.as_chunks();
    let (early, late) = lines.split_at(lines.len() / 2);
    for (early, late) in early.iter().zip(late) {
        include(early);
        include(late);
    }
    include(&lines[lines.len() - 1]);
    include(last);
    of_few::<T>(&to_bytes(product)).and(of_few::<T>(bytemuck::cast_slice(&[low, high])))
}
