//! The power sums of one group of traces, over a stripe of samples.

use crate::LeakageError;
use crate::kernel::{Native, Rows, Scratch};
use crate::sums::{MAX_POWER, Sums};

/// The pivots move to the mean whenever the count has grown by this factor. A pivot is then always the
/// mean of a fair share of the traces, so it cannot be many standard deviations out, whatever the drift.
const GROWTH_BETWEEN_PIVOTS: u64 = 8;

#[derive(Clone)]
pub struct Moments {
    width: usize,
    highest: usize,
    count: u64,
    count_at_pivot: u64,
    /// A type that can hold every pivot, as the kernels need. No trace of that type is nearer to the
    /// mean than the type's nearest value, so rounding moves a pivot by at most a standard deviation.
    pivot_type: Option<Native>,
    /// `highest + 1` planes of `width`: the pivots, then each power's sums. Empty until the first trace.
    planes: Vec<f64>,
}

impl Moments {
    pub fn new(width: usize, highest: usize) -> Self {
        Self { width, highest, count: 0, count_at_pivot: 0, pivot_type: None, planes: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    #[inline(always)]
    pub fn sums(&self, sample: usize) -> Sums {
        let mut sums = Sums { pivot: 0.0, powers: [0.0; MAX_POWER + 1], highest: self.highest };
        if self.count > 0 {
            sums.pivot = self.planes[sample];
            sums.powers[0] = self.count as f64;
            for power in 1..self.highest + 1 {
                sums.powers[power] = self.planes[power * self.width + sample];
            }
        }
        sums
    }

    fn store(&mut self, sample: usize, sums: &Sums) {
        self.pivot_type = None;
        self.planes[sample] = sums.pivot;
        for power in 1..self.highest + 1 {
            self.planes[power * self.width + sample] = sums.powers[power];
        }
    }

    /// `rows` holds at least one trace, of this stripe's width.
    pub fn add(&mut self, rows: &Rows, scratch: &mut Scratch) {
        if self.count == 0 {
            self.planes = vec![0.0; (self.highest + 1) * self.width];
            for (column, pivot) in self.planes[..self.width].iter_mut().enumerate() {
                *pivot = rows.value(0, column);
            }
            self.pivot_type = Some(rows.native);
        } else if self.pivot_type != Some(rows.native) {
            self.move_pivots(rows.native);
        }
        rows.add_powers(&mut self.planes, self.highest, scratch);
        self.count += rows.starts.len() as u64;
        if self.count >= GROWTH_BETWEEN_PIVOTS * self.count_at_pivot.max(GROWTH_BETWEEN_PIVOTS) {
            self.move_pivots(rows.native);
        }
    }

    #[inline(never)]
    fn move_pivots(&mut self, native: Native) {
        for sample in 0..self.width {
            let sums = self.sums(sample);
            self.store(sample, &sums.about(native.nearest(sums.mean())));
        }
        (self.count_at_pivot, self.pivot_type) = (self.count, Some(native));
    }

    pub fn merge(&mut self, other: &Self) {
        if self.count == 0 {
            self.clone_from(other);
        } else if other.count > 0 {
            for sample in 0..self.width {
                self.store(sample, &self.sums(sample).merged(&other.sums(sample)));
            }
            self.count += other.count;
            self.count_at_pivot = self.count;
        }
    }

    /// Sets one sample's sums, which are about their mean or one of their values, but not the count.
    pub fn replace(&mut self, sample: usize, sums: &Sums) {
        if sums.count() > 0.0 {
            self.planes.resize((self.highest + 1) * self.width, 0.0);
            self.store(sample, sums);
        }
    }

    pub fn add_count(&mut self, count: u64) {
        self.count += count;
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.count.to_le_bytes());
        bytes.extend(self.planes.iter().flat_map(|value| value.to_le_bytes()));
    }

    /// Reads what `write` wrote for a stripe of the same shape, and moves past it.
    pub fn read_like(&self, bytes: &mut &[u8]) -> Result<Self, LeakageError> {
        let (count, rest) = bytes.split_first_chunk().ok_or(LeakageError::Damaged)?;
        let count = u64::from_le_bytes(*count);
        let length = if count == 0 { 0 } else { 8 * (self.highest + 1) * self.width };
        let (planes, rest) = rest.split_at_checked(length).ok_or(LeakageError::Damaged)?;
        *bytes = rest;
        let planes = planes.as_chunks().0.iter().map(|value| f64::from_le_bytes(*value)).collect();
        Ok(Self { count, count_at_pivot: 0, pivot_type: None, planes, ..*self })
    }
}
