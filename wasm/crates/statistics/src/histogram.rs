//! Both classes' values at one sample, in one pass and in constant memory.

use crate::{Block, Group, LeakageError, Window};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_BINS: f64 = 64.0;

pub struct Histogram {
    column: usize,
    tally: Tally,
}

/// Bins are a power of two wide, and are joined in pairs whenever the range of the values needs more of
/// them. So the counts do not depend on the order of the values, or of merges.
#[derive(Clone, Serialize, Deserialize)]
struct Tally {
    bin_width: f64,
    counts: BTreeMap<i64, [u32; 2]>,
    low: f64,
    high: f64,
    all_whole: bool,
}

pub struct Bins {
    /// One more than there are bins.
    pub edges: Vec<f64>,
    pub counts: [Vec<u32>; 2],
}

impl Histogram {
    /// Of this column of each block.
    pub fn new(column: usize) -> Self {
        let tally = Tally {
            bin_width: f64::MIN_POSITIVE,
            counts: BTreeMap::new(),
            low: f64::INFINITY,
            high: f64::NEG_INFINITY,
            all_whole: true,
        };
        Self { column, tally }
    }

    /// Values that are not finite are left out.
    pub fn update(&mut self, block: &Block, groups: &[Group]) -> Result<(), LeakageError> {
        Window::whole(self.column + 1).check(block, groups.len())?;
        let mut values = Vec::new();
        block.decode(0..groups.len(), self.column..self.column + 1, &mut values);
        self.tally.add(&values, groups);
        Ok(())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&self.tally).expect("plain data can be serialised")
    }

    /// Adds the counts of another histogram, given as its [`Self::to_bytes`].
    pub fn merge_bytes(&mut self, bytes: &[u8]) -> Result<(), LeakageError> {
        self.tally.merge(postcard::from_bytes(bytes).map_err(|_| LeakageError::Damaged)?);
        Ok(())
    }

    pub fn bins(&self) -> Bins {
        self.tally.clone().into_bins()
    }
}

impl Tally {
    fn add(&mut self, values: &[f64], groups: &[Group]) {
        let finite = || values.iter().zip(groups).filter(|(value, _)| value.is_finite());
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for (&value, _) in finite() {
            low = if value < low { value } else { low };
            high = if value > high { value } else { high };
            self.all_whole &= value.trunc() == value;
        }
        if low > high {
            return;
        }
        self.cover(low, high);
        self.widen_to(low.abs().max(high.abs()) * f64::EPSILON);
        let bin_of = |value: f64| (value / self.bin_width).floor();
        let first = bin_of(low);
        let mut counts = vec![[0; 2]; (bin_of(high) - first) as usize + 1];
        for (&value, group) in finite() {
            counts[(bin_of(value) - first) as usize][group.class()] += 1;
        }
        for (bin, counts) in (first as i64..).zip(counts).filter(|(_, counts)| *counts != [0; 2]) {
            self.add_counts(bin, counts);
        }
    }

    fn merge(&mut self, mut other: Self) {
        self.cover(other.low, other.high);
        self.all_whole &= other.all_whole;
        self.widen_to(other.bin_width);
        other.widen_to(self.bin_width);
        for (bin, counts) in other.counts {
            self.add_counts(bin, counts);
        }
    }

    fn cover(&mut self, low: f64, high: f64) {
        (self.low, self.high) = (self.low.min(low), self.high.max(high));
        self.widen_to(self.high / MOST_BINS - self.low / MOST_BINS);
    }

    fn add_counts(&mut self, bin: i64, [fixed, random]: [u32; 2]) {
        let counts = self.counts.entry(bin).or_default();
        *counts = [counts[0] + fixed, counts[1] + random];
    }

    fn widen_to(&mut self, width: f64) {
        while self.bin_width < width {
            self.bin_width *= 2.0;
            for (bin, counts) in std::mem::take(&mut self.counts) {
                self.add_counts(bin >> 1, counts);
            }
        }
    }

    fn into_bins(mut self) -> Bins {
        let total: f64 = self.counts.values().flatten().map(|&count| f64::from(count)).sum();
        if self.low >= self.high {
            let level = if total > 0.0 { self.low } else { 0.0 };
            let counts = self.counts.into_values().next().unwrap_or_default();
            return Bins {
                edges: vec![level - 0.5, level + 0.5],
                counts: counts.map(|count| vec![count]),
            };
        }
        let bins = (2.0 * total.sqrt()).max(16.0);
        self.widen_to(self.high / bins - self.low / bins);
        // Whole numbers lie in the middle of their bins, and leave no empty bins between them.
        let margin = if self.all_whole { 0.5 } else { 0.0 };
        self.widen_to(2.0 * margin);
        let [first, last] =
            [self.low, self.high].map(|value| (value / self.bin_width).floor() as i64);
        let count = |bin, class: usize| self.counts.get(&bin).map_or(0, |counts| counts[class]);
        Bins {
            edges: (first..=last + 1).map(|bin| bin as f64 * self.bin_width - margin).collect(),
            counts: [0, 1].map(|class| (first..=last).map(|bin| count(bin, class)).collect()),
        }
    }
}
