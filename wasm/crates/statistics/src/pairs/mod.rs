//! The bivariate t-test: Welch's t on the centred product (x − μₓ)(y − μᵧ) of each pair of samples, after
//! Schneider and Moradi, "Leakage Assessment Methodology" (2015).

mod band;
mod joint;
mod kernel;
mod products;
mod report;

pub use band::Band;
pub use joint::{JOINT_BINS, Joint};
pub use report::{PairPeak, PairsFinding};

use crate::{Block, Group, LeakageError, Window};
use products::{Column, Products};

/// Sums are saved in pieces of this many pairs. It is part of the saved form.
const PAIRS_IN_PIECE: usize = 1 << 15;

/// The number of traces of another accumulator's class, and its columns.
type Incoming = (u64, Vec<Column>);

pub struct Pairs {
    band: Band,
    first_sample: usize,
    classes: [Products; 2],
    /// From the first piece of the accumulator that is being merged.
    incoming: [Incoming; 2],
    decoded: Vec<f64>,
}

impl Pairs {
    /// Tests every two samples that are at most `max_lag` apart.
    pub fn new(window: &Window, max_lag: usize) -> Self {
        let band = Band::new(window.sample_count, max_lag);
        Self {
            band,
            first_sample: window.first_sample,
            classes: [Products::new(band), Products::new(band)],
            incoming: Default::default(),
            decoded: Vec::new(),
        }
    }

    pub fn update(&mut self, block: &Block, groups: &[Group]) -> Result<(), LeakageError> {
        let width = self.band.samples();
        Window::whole(width).check(block, groups.len())?;
        block.for_each_batch(width, &mut self.decoded, |first_row, values| {
            for (trace, group) in values.chunks_exact(width).zip(&groups[first_row..]) {
                self.classes[group.class()].add(trace);
            }
        });
        Ok(())
    }

    pub fn swap_classes(&mut self) {
        self.classes.swap(0, 1);
    }

    /// The first holds the sums of single samples, and the others those of the pairs.
    pub fn piece_count(&self) -> usize {
        1 + self.band.count().div_ceil(PAIRS_IN_PIECE)
    }

    fn pairs_in(&self, piece: usize) -> std::ops::Range<usize> {
        (piece - 1) * PAIRS_IN_PIECE..self.band.count().min(piece * PAIRS_IN_PIECE)
    }

    pub fn piece(&mut self, index: usize) -> Vec<u8> {
        self.classes.iter_mut().for_each(Products::flush);
        let mut bytes = Vec::new();
        for class in &self.classes {
            if index == 0 {
                bytes.extend(class.count.to_le_bytes());
                bytes.extend_from_slice(bytemuck::cast_slice(&class.columns));
            } else if class.count > 0 {
                bytes.extend_from_slice(bytemuck::cast_slice(&class.sums[self.pairs_in(index)]));
            }
        }
        bytes
    }

    /// Merging each piece of an accumulator with the same settings, in order, merges that accumulator.
    pub fn merge_piece(&mut self, index: usize, mut bytes: &[u8]) -> Result<(), LeakageError> {
        for class in 0..2 {
            if index == 0 {
                let [count] = take::<u64>(&mut bytes, 1)?[..] else { unreachable!() };
                let columns = take(&mut bytes, if count > 0 { self.band.samples() } else { 0 })?;
                self.classes[class].add_columns(count, &columns);
                self.incoming[class] = (count, columns);
            } else if let (count @ 1.., columns) = &self.incoming[class] {
                let pairs = self.pairs_in(index);
                let sums = take(&mut bytes, pairs.len())?;
                self.classes[class].add_pairs(*count, columns, pairs.start, &sums);
            }
        }
        if bytes.is_empty() { Ok(()) } else { Err(LeakageError::Damaged) }
    }
}

/// Reads `count` values, and moves past them.
pub(crate) fn take<T: bytemuck::Pod>(
    bytes: &mut &[u8],
    count: usize,
) -> Result<Vec<T>, LeakageError> {
    let taken = bytes.split_off(..count * size_of::<T>()).ok_or(LeakageError::Damaged)?;
    Ok(bytemuck::pod_collect_to_vec(taken))
}
