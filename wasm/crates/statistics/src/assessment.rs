//! The accumulator of the t-test: central moments at each sample, for each class and half.

use crate::block::MOST_DECODED;
use crate::differences::Differences;
use crate::groups::GroupedRows;
use crate::kernel::{MOST_ROWS, Native, Rows, Scratch};
use crate::moments::Moments;
use crate::quality::Quality;
use crate::sample::Sample;
use crate::sums::Sums;
use crate::{Block, Group, LeakageError, Order, Pipeline, Window};

/// Samples are kept in stripes of this many, so that the sums of a long trace can be saved and merged a
/// piece at a time. It is part of the saved form.
const STRIPE: usize = 8000;

/// A batch has enough traces to repay a pass over the sums, and is otherwise small enough for the cache.
const BATCH_ROWS: usize = 128;
const BATCH_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub struct Assessment {
    order: Order,
    window: Window,
    /// For each stripe, the four groups.
    stripes: Vec<[Moments; 4]>,
    quality: Quality,
    differences: Differences,
    decoded: Vec<f64>,
    grouped: GroupedRows,
    scratch: Scratch,
}

impl Assessment {
    /// Tests every order up to `order`.
    pub fn new(order: Order, window: Window) -> Self {
        let stripe = |first: usize| {
            let width = STRIPE.min(window.sample_count - first);
            std::array::from_fn(|_| Moments::new(width, order.highest_power()))
        };
        let stripes = (0..window.sample_count).step_by(STRIPE).map(stripe).collect();
        Self {
            order,
            window,
            stripes,
            quality: Quality::default(),
            differences: Differences::default(),
            decoded: Vec::new(),
            grouped: GroupedRows::default(),
            scratch: Scratch::default(),
        }
    }

    pub fn order(&self) -> Order {
        self.order
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    pub(crate) fn quality(&self) -> &Quality {
        &self.quality
    }

    pub(crate) fn differences(&self) -> &Differences {
        &self.differences
    }

    pub fn class_counts(&self) -> [u64; 2] {
        let count = |group: usize| self.stripes.first().map_or(0, |stripe| stripe[group].count());
        [count(0) + count(2), count(1) + count(3)]
    }

    /// Adds a block, with a group for each row. Warnings call its first row trace `first_trace`.
    /// The check for drift takes a class's first half to come before its second.
    pub fn update(
        &mut self,
        block: &Block,
        groups: &[Group],
        first_trace: u64,
    ) -> Result<(), LeakageError> {
        self.add(block, groups, Some(first_trace))
    }

    /// Adds a block that `pipeline` has made, with the faults that it found before its steps.
    pub fn update_from(
        &mut self,
        pipeline: &mut Pipeline,
        block: &Block,
        groups: &[Group],
    ) -> Result<(), LeakageError> {
        self.quality.merge(&pipeline.take_quality());
        self.add(block, groups, None)
    }

    /// Without `first_trace`, it looks for no faults.
    fn add(
        &mut self,
        block: &Block,
        groups: &[Group],
        first_trace: Option<u64>,
    ) -> Result<(), LeakageError> {
        self.window.check(block, groups.len())?;
        if self.stripes.is_empty() || groups.is_empty() {
            return Ok(());
        }
        let layout = block.layout;
        let limits = block.limits();
        let native = Native::of(&layout);
        let row_bytes = layout.columns * native.unwrap_or(Native::F64).size();
        let most_rows = (BATCH_BYTES / row_bytes).clamp(BATCH_ROWS, MOST_ROWS);
        let most_rows = match native {
            Some(_) => most_rows,
            None => (MOST_DECODED / layout.columns).clamp(1, most_rows),
        };
        let batch_rows = groups.len().div_ceil(groups.len().div_ceil(most_rows));
        let mut decoded = std::mem::take(&mut self.decoded);
        for (batch, groups) in groups.chunks(batch_rows).enumerate() {
            let first_row = batch * batch_rows;
            let (bytes, row_stride) = if native.is_some() {
                (&block.bytes[first_row * layout.row_stride..], layout.row_stride)
            } else {
                block.decode(first_row..first_row + groups.len(), 0..layout.columns, &mut decoded);
                (bytemuck::cast_slice(&decoded), 8 * layout.columns)
            };
            let native = native.unwrap_or(Native::F64);

            // This reads the batch in order, which the processor foresees, and so brings it into the cache.
            let (width, size) = (self.window.sample_count, native.size());
            let range = (row_stride == width * size && first_trace.is_some())
                .then(|| native.finite_range(&bytes[..groups.len() * row_stride]))
                .flatten();
            for (group, starts) in self.grouped.sort(groups, row_stride) {
                let rows = Rows { bytes, native, starts, width };
                for (index, stripe) in self.stripes.iter_mut().enumerate() {
                    let moments = &mut stripe[group.index()];
                    let bytes = &bytes[index * STRIPE * size..];
                    let part = Rows { bytes, width: moments.width(), ..rows };
                    moments.add(&part, &mut self.scratch);
                }
                self.differences.add(&rows, group.class());
                if let Some(first_trace) = first_trace {
                    let trace =
                        |start| first_trace + (first_row + start / row_stride.max(1)) as u64;
                    self.quality.inspect_all(&rows, range, trace, self.window.first_sample, limits);
                }
            }
        }
        self.decoded = decoded;
        Ok(())
    }

    pub fn merge(&mut self, other: &Self) -> Result<(), LeakageError> {
        if self.order != other.order || self.window != other.window {
            return Err(LeakageError::Mismatch);
        }
        for (moments, more) in self.stripes.iter_mut().flatten().zip(other.stripes.iter().flatten())
        {
            moments.merge(more);
        }
        self.quality.merge(&other.quality);
        self.differences.merge(&other.differences);
        Ok(())
    }

    /// Makes the fixed class the random one, and the random class the fixed one.
    pub fn swap_classes(&mut self) {
        for stripe in &mut self.stripes {
            stripe.swap(0, 1);
            stripe.swap(2, 3);
        }
        self.differences.swap_classes();
    }

    /// The state is saved as this many pieces, each under 2 MB.
    pub fn piece_count(&self) -> usize {
        self.stripes.len() + 1
    }

    pub fn piece(&self, index: usize) -> Vec<u8> {
        let Some(stripe) = self.stripes.get(index) else {
            return postcard::to_allocvec(&(
                &self.quality,
                &self.differences,
                &self.quality.glitches,
            ))
            .expect("plain data can be serialised");
        };
        let mut bytes = Vec::new();
        stripe.iter().for_each(|moments| moments.write(&mut bytes));
        bytes
    }

    /// Merging each piece of an assessment with the same settings merges that assessment.
    pub fn merge_piece(&mut self, index: usize, mut bytes: &[u8]) -> Result<(), LeakageError> {
        let Some(stripe) = self.stripes.get_mut(index) else {
            let (quality, rest) =
                postcard::take_from_bytes(bytes).map_err(|_| LeakageError::Damaged)?;
            self.quality.merge(&quality);
            // Version 1 of the partial results ends here.
            if !rest.is_empty() {
                let (differences, rest) =
                    postcard::take_from_bytes(rest).map_err(|_| LeakageError::Damaged)?;
                self.differences.merge(&differences);
                // Version 3 ends here.
                if !rest.is_empty() {
                    let glitches = postcard::from_bytes(rest).map_err(|_| LeakageError::Damaged)?;
                    self.quality.glitches.merge(&glitches);
                }
            }
            return Ok(());
        };
        for moments in stripe {
            moments.merge(&moments.read_like(&mut bytes)?);
        }
        if bytes.is_empty() { Ok(()) } else { Err(LeakageError::Damaged) }
    }

    /// By half, then by class. Columns count from the window's start.
    #[inline(always)]
    pub(crate) fn sums(&self, column: usize) -> [[Sums; 2]; 2] {
        let (groups, at) = (&self.stripes[column / STRIPE], column % STRIPE);
        [[groups[0].sums(at), groups[1].sums(at)], [groups[2].sums(at), groups[3].sums(at)]]
    }

    /// Sets a column's sums. They are valid once `add_counts` has counted the traces that they gained.
    pub(crate) fn replace_sums(&mut self, column: usize, sums: &[[Sums; 2]; 2]) {
        for (moments, sums) in self.stripes[column / STRIPE].iter_mut().zip(sums.as_flattened()) {
            moments.replace(column % STRIPE, sums);
        }
    }

    /// Counts further traces in each group.
    pub(crate) fn add_counts(&mut self, counts: [u64; 4]) {
        for stripe in &mut self.stripes {
            stripe.iter_mut().zip(counts).for_each(|(moments, count)| moments.add_count(count));
        }
    }

    pub(crate) fn checks_mut(&mut self) -> (&mut Quality, &mut Differences) {
        (&mut self.quality, &mut self.differences)
    }

    #[inline(always)]
    pub(crate) fn sample(&self, column: usize) -> Sample {
        Sample::new(self.window.first_sample + column, &self.sums(column))
    }
}
