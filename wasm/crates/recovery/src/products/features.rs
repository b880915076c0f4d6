//! The functions of a trace's label bytes by which its samples are multiplied.

use super::grouping::Grouping;
use super::lanes::{Lanes, Row, ZERO, add, add_scaled};

/// A batch's labels, `width` bytes for each trace, and its traces sorted by each of those bytes.
pub struct Labels<'a> {
    pub bytes: &'a [u8],
    pub width: usize,
    pub groupings: Vec<Grouping>,
}

/// Each label byte has the same number of features.
pub trait Features {
    fn per_byte(&self) -> usize;
    fn are_classes(&self) -> bool {
        false
    }
    /// Adds each feature of one byte, and its square, over the batch.
    fn tally(&self, labels: &Labels, byte: usize, totals: &mut [[f64; 2]]);
    /// Adds each feature of one byte times the samples of a tile, over the batch.
    fn accumulate(&mut self, labels: &Labels, byte: usize, tile: &[Row], sums: &mut [Lanes]);
}

fn tally_with(grouping: &Grouping, total: &mut [f64; 2], feature: impl Fn(usize) -> usize) {
    for value in 0..256 {
        let (count, feature) = (grouping.members(value).len() as f64, feature(value) as f64);
        *total = [total[0] + count * feature, total[1] + count * feature * feature];
    }
}

/// For each of the 256 values, 1 if the byte has it. The products are then sums by value.
pub struct Classes;

impl Features for Classes {
    fn are_classes(&self) -> bool {
        true
    }

    fn per_byte(&self) -> usize {
        256
    }

    fn tally(&self, labels: &Labels, byte: usize, totals: &mut [[f64; 2]]) {
        for (value, total) in totals.iter_mut().enumerate() {
            *total = total.map(|sum| sum + labels.groupings[byte].members(value).len() as f64);
        }
    }

    #[inline(never)]
    fn accumulate(&mut self, labels: &Labels, byte: usize, tile: &[Row], sums: &mut [Lanes]) {
        let grouping = &labels.groupings[byte];
        for (value, sum) in sums.iter_mut().enumerate().take(256) {
            if !grouping.members(value).is_empty() {
                grouping.add_members(value, tile, sum);
            }
        }
    }
}

/// The byte's eight bits, from the lowest.
pub struct Bits;

impl Features for Bits {
    fn per_byte(&self) -> usize {
        8
    }

    fn tally(&self, labels: &Labels, byte: usize, totals: &mut [[f64; 2]]) {
        for (bit, total) in totals.iter_mut().enumerate() {
            tally_with(&labels.groupings[byte], total, |value| value >> bit & 1);
        }
    }

    fn accumulate(&mut self, labels: &Labels, byte: usize, tile: &[Row], sums: &mut [Lanes]) {
        let grouping = &labels.groupings[byte];
        let mut bits = [ZERO; 8];
        for value in (1..256).filter(|&value| !grouping.members(value).is_empty()) {
            let mut class = ZERO;
            grouping.add_members(value, tile, &mut class);
            (0..8).filter(|bit| value >> bit & 1 == 1).for_each(|bit| add(&mut bits[bit], &class));
        }
        sums.iter_mut().zip(&bits).for_each(|(sum, more)| add(sum, more));
    }
}

/// The byte as a number: a prediction.
pub struct Value;

impl Features for Value {
    fn per_byte(&self) -> usize {
        1
    }

    fn tally(&self, labels: &Labels, byte: usize, totals: &mut [[f64; 2]]) {
        tally_with(&labels.groupings[byte], &mut totals[0], |value| value);
    }

    fn accumulate(&mut self, labels: &Labels, byte: usize, tile: &[Row], sums: &mut [Lanes]) {
        let mut total = ZERO;
        for (Row(lanes), label) in tile.iter().zip(labels.bytes.chunks_exact(labels.width)) {
            add_scaled(&mut total, lanes, f32::from(label[byte]));
        }
        add(&mut sums[0], &total);
    }
}
