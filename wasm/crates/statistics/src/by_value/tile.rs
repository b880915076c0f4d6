//! The sums of a few neighbouring samples.

use super::kernel::{Lanes, Powers, TILE, WholeLanes};
use std::array::from_fn;

/// Its sums are about a pivot near each sample's mean. For each variable there is a row of Σ (x − pivot)
/// for each group, and for a t-test then a row of Σ (x − pivot)² for each.
pub struct Tile {
    pub pivots: Lanes,
    pub powers: Powers,
    /// A row is the sum of these two, of which either may be empty. Integers take half the memory,
    /// whose speed is what limits an SNR of many variables.
    real: Vec<Lanes>,
    whole: Vec<WholeLanes>,
    /// No value in `whole` is larger.
    whole_bound: u64,
}

impl Tile {
    pub fn new(pivots: Lanes, powers: Powers, real: Vec<Lanes>) -> Self {
        Self { pivots, powers, real, whole: Vec::new(), whole_bound: 0 }
    }

    pub fn real_rows(&mut self, count: usize) -> &mut [Lanes] {
        self.real.resize(count, [0.0; TILE]);
        &mut self.real
    }

    /// Rows that have room for a change of up to `most`.
    pub fn whole_rows(&mut self, count: usize, most: u64) -> &mut [WholeLanes] {
        if self.whole_bound + most > i32::MAX as u64 {
            self.real = (0..count).map(|row| self.row(row)).collect();
            self.whole.clear();
            self.whole_bound = 0;
        }
        self.whole_bound += most;
        self.whole.resize(count, WholeLanes([0; TILE]));
        &mut self.whole
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> Lanes {
        match (self.real.get(row), self.whole.get(row)) {
            (Some(real), None) => *real,
            (None, Some(whole)) => from_fn(|lane| whole.0[lane].into()),
            (Some(real), Some(whole)) => from_fn(|lane| real[lane] + f64::from(whole.0[lane])),
            (None, None) => [0.0; TILE],
        }
    }

    pub fn at(&self, row: usize, lane: usize) -> f64 {
        let whole = self.whole.get(row).map_or(0, |whole| whole.0[lane]);
        self.real.get(row).map_or(0.0, |real| real[lane]) + f64::from(whole)
    }

    /// Σ row² / size over rows from `first`, leaving out those of no traces.
    pub fn squares_over(&self, first: usize, sizes: &[f64]) -> Lanes {
        let mut total = [0.0; TILE];
        for (row, size) in (first..).zip(sizes).filter(|(_, size)| **size > 0.0) {
            let weight = size.recip();
            if let (true, Some(whole)) = (self.real.is_empty(), self.whole.get(row)) {
                whole.add_squares(weight, &mut total);
                continue;
            }
            for (total, sum) in total.iter_mut().zip(self.row(row)) {
                *total += sum * sum * weight;
            }
        }
        total
    }
}
