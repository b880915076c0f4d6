//! Both classes' joint distributions of two samples.

use super::take;
use crate::{Block, Group, LeakageError, Window};

pub const JOINT_BINS: usize = 24;

/// For each class, the counts of its bins, then n, Σx, Σy, Σx², Σy² and Σxy in units of bins.
const CELLS: usize = JOINT_BINS * JOINT_BINS;
const LENGTH: usize = CELLS + 6;

pub struct Joint {
    columns: [usize; 2],
    /// Of each column: where its first bin starts, and the width of a bin.
    bins: [(f64, f64); 2],
    sums: Vec<f64>,
}

impl Joint {
    pub fn new(columns: [usize; 2], bins: [(f64, f64); 2]) -> Self {
        Self { columns, bins, sums: vec![0.0; 2 * LENGTH] }
    }

    /// Traces whose values are not finite are left out. Those outside the bins count only in the sums.
    pub fn update(&mut self, block: &Block, groups: &[Group]) -> Result<(), LeakageError> {
        Window::whole(self.columns[0].max(self.columns[1]) + 1).check(block, groups.len())?;
        let [across, up] = [0, 1].map(|axis| {
            let (column, (start, width)) = (self.columns[axis], self.bins[axis]);
            let mut values = Vec::new();
            block.decode(0..groups.len(), column..column + 1, &mut values);
            values.into_iter().map(move |value| (value - start) / width)
        });
        for ((x, y), group) in across.zip(up).zip(groups).filter(|((x, y), _)| (x + y).is_finite())
        {
            let class = &mut self.sums[group.class() * LENGTH..][..LENGTH];
            if [x, y].iter().all(|place| (0.0..JOINT_BINS as f64).contains(place)) {
                class[y as usize * JOINT_BINS + x as usize] += 1.0;
            }
            let more = [1.0, x, y, x * x, y * y, x * y];
            class[CELLS..].iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        }
        Ok(())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        bytemuck::cast_slice(&self.sums).to_vec()
    }

    pub fn merge_bytes(&mut self, mut bytes: &[u8]) -> Result<(), LeakageError> {
        let more = take::<f64>(&mut bytes, self.sums.len())?;
        self.sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        Ok(())
    }

    /// The share of the class's traces in each bin, row after row of the second sample.
    pub fn shares(&self, class: usize) -> Vec<f64> {
        let class = &self.sums[class * LENGTH..];
        class[..CELLS].iter().map(|count| count / class[CELLS]).collect()
    }

    /// Pearson's.
    pub fn correlation(&self, class: usize) -> f64 {
        let [n, x, y, xx, yy, xy] =
            std::array::from_fn(|at| self.sums[class * LENGTH + CELLS + at]);
        (n * xy - x * y) / ((n * xx - x * x) * (n * yy - y * y)).sqrt()
    }
}
