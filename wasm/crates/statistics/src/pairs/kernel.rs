//! The sums of products of a few hundred traces, as a blocked matrix product in `f32`. Each sample is
//! first centred and scaled, so that neither its offset nor its unit costs any precision.

use super::Band;
use super::products::{Column, PairSums};
use crate::kernel::vector::*;

/// This many later samples stay in the first-level cache while the earlier ones pass.
const TILE: usize = 12;
/// Traces are turned into columns for this many samples at a time.
const STRIP: usize = 16;

pub struct Batch {
    pub columns: Vec<Column>,
    /// What each column's values must be multiplied by.
    scales: Vec<f64>,
    /// Column after column, four traces to a vector, with zeros after the last trace.
    vectors: Vec<[f32; 4]>,
    height: usize,
}

/// A power of two near `size`, by which a division is exact.
fn scale_for(size: f64) -> f64 {
    let scale = f64::from_bits(size.to_bits() & f64::INFINITY.to_bits());
    if scale.is_normal() { scale } else { 1.0 }
}

impl Batch {
    /// `values` are traces of `width` each.
    pub fn new(values: &[f64], width: usize) -> Self {
        let rows = values.len() / width;
        let height = rows.div_ceil(4);
        let (mut excesses, mut sizes) = (vec![0.0; width], vec![0.0; width]);
        for trace in values.chunks_exact(width) {
            for (((excess, size), value), level) in
                excesses.iter_mut().zip(&mut sizes).zip(trace).zip(values)
            {
                *excess += value - level;
                *size += (value - level).abs();
            }
        }
        let scales: Vec<_> = sizes.iter().map(|size| scale_for(size / rows as f64)).collect();
        // A pivot on a coarse grid leaves whole numbers exact.
        let pivot = |at: usize| {
            let grid = scales[at] / 4.0;
            values[at] + (excesses[at] / rows as f64 / grid).round() * grid
        };
        let mut columns: Vec<Column> = (0..width).map(|at| [pivot(at), 0.0, 0.0]).collect();
        let inverses: Vec<_> = scales.iter().map(|scale| scale.recip()).collect();

        let mut vectors = vec![[0.0; 4]; height * width];
        for (strip, target) in vectors.as_flattened_mut().chunks_mut(4 * height * STRIP).enumerate()
        {
            let range = strip * STRIP..width.min((strip + 1) * STRIP);
            for (row, trace) in values.chunks_exact(width).enumerate() {
                let each = columns[range.clone()].iter_mut().zip(&trace[range.clone()]);
                for (at, ((column, value), inverse)) in
                    each.zip(&inverses[range.clone()]).enumerate()
                {
                    let scaled = ((value - column[0]) * inverse) as f32;
                    target[4 * height * at + row] = scaled;
                    column[1] += f64::from(scaled);
                    column[2] += f64::from(scaled) * f64::from(scaled);
                }
            }
        }
        for (column, scale) in columns.iter_mut().zip(&scales) {
            *column = [column[0], column[1] * scale, column[2] * scale * scale];
        }
        Self { columns, scales, vectors, height }
    }

    fn column(&self, at: usize) -> &[[f32; 4]] {
        &self.vectors[at * self.height..][..self.height]
    }

    /// Gives `take` each pair's place in the band, its two columns, and its sums.
    #[inline(always)]
    pub fn for_each_pair(&self, band: Band, mut take: impl FnMut(usize, usize, usize, PairSums)) {
        for tile in (0..band.samples()).step_by(TILE) {
            for first in tile.saturating_sub(band.max_lag())..band.samples().min(tile + TILE) {
                let seconds = band.seconds(first);
                let (start, end) = (seconds.start.max(tile), seconds.end.min(tile + TILE));
                for second in (start..end).step_by(2) {
                    let later = [second, (second + 1).min(end - 1)];
                    let sums = products(self.column(first), later.map(|at| self.column(at)));
                    for (second, [ab, aab, abb, aabb]) in (second..end).zip(sums) {
                        let (a, b) = (self.scales[first], self.scales[second]);
                        let both = a * b;
                        let sums = [ab * both, aab * both * a, abb * both * b, aabb * both * both];
                        take(band.start_of(first) + second - seconds.start, first, second, sums);
                    }
                }
            }
        }
    }
}

/// Two pairs at once have eight independent sums, which fill the registers.
#[inline(always)]
fn products(first: &[[f32; 4]], [second, third]: [&[[f32; 4]]; 2]) -> [PairSums; 2] {
    let mut sums = [[f64x2_splat(0.0); 4]; 2];
    for ((&a, &b), &c) in first.iter().zip(second).zip(third) {
        let a: v128 = bytemuck::cast(a);
        add_products(&mut sums[0], a, bytemuck::cast(b));
        add_products(&mut sums[1], a, bytemuck::cast(c));
    }
    [totals(sums[0]), totals(sums[1])]
}

#[inline(always)]
fn add_products(sums: &mut [v128; 4], a: v128, b: v128) {
    let product = f32x4_mul(a, b);
    sums[0] = f32x4_add(sums[0], product);
    sums[1] = f32x4_add(sums[1], f32x4_mul(product, a));
    sums[2] = f32x4_add(sums[2], f32x4_mul(product, b));
    sums[3] = f32x4_add(sums[3], f32x4_mul(product, product));
}

#[inline(always)]
fn totals(sums: [v128; 4]) -> PairSums {
    let total = |vector: v128| {
        let high = f64x2_promote_low_f32x4(i64x2_shuffle::<1, 1>(vector, vector));
        let [even, odd]: [f64; 2] =
            bytemuck::cast(f64x2_add(f64x2_promote_low_f32x4(vector), high));
        even + odd
    };
    [total(sums[0]), total(sums[1]), total(sums[2]), total(sums[3])]
}
