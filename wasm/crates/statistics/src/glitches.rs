//! Traces that are far larger than the rest. One such trace swells the variance, and hides any leak.

use crate::kernel::{Native, Range};
use crate::text::count;
use crate::{Block, Layout};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A glitch is at least this many powers of two above the median trace.
const LEAST_DOUBLINGS: i32 = 5;

fn power_of(size: f64) -> i32 {
    (size.to_bits() >> 52) as i32
}

fn sizes_of([low, high]: [f64; 2]) -> [f64; 2] {
    [(high - low).abs(), low.abs().max(high.abs())]
}

/// For each power of two, how many traces have that size, and the first with its furthest sample.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Sizes(BTreeMap<i32, (u64, (u64, usize))>);

impl Sizes {
    fn add(&mut self, size: f64, trace: u64, sample: impl Fn() -> usize) {
        if size > 0.0 && size.is_finite() {
            self.0.entry(power_of(size)).or_insert_with(|| (0, (trace, sample()))).0 += 1;
        }
    }

    fn merge(&mut self, other: &Self) {
        for (&power, &(traces, first)) in &other.0 {
            let ours = self.0.entry(power).or_insert((0, first));
            *ours = (ours.0 + traces, ours.1.min(first));
        }
    }

    fn total(&self) -> u64 {
        self.0.values().map(|(traces, _)| traces).sum()
    }

    fn median(&self) -> Option<i32> {
        let (total, mut below) = (self.total(), 0);
        let (&median, _) = self.0.iter().find(|(_, (traces, _))| {
            below += traces;
            2 * below >= total
        })?;
        Some(median)
    }

    /// How many glitches there are, and the largest, if together they outweigh the rest of `total` traces.
    fn glitches(&self, total: u64) -> Option<(u64, (u64, usize))> {
        let median = self.median()?;
        let far = self.0.range(median + LEAST_DOUBLINGS..);
        let energy: f64 = (far.clone())
            .map(|(power, &(traces, _))| traces as f64 * 4_f64.powi(power - median))
            .sum();
        let (_, &(_, largest)) = far.clone().next_back()?;
        // A trace's size is at least twice the noise's standard deviation.
        (4.0 * energy >= total as f64).then(|| (far.map(|(_, (traces, _))| traces).sum(), largest))
    }
}

/// Each trace's size, as its span and as its distance from zero.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Glitches([Sizes; 2]);

fn values_of(block: &Block, row: usize) -> Vec<f64> {
    let mut values = Vec::new();
    block.decode(row..row + 1, 0..block.layout.columns, &mut values);
    values
}

/// A row's lowest and highest value, in either order.
fn extremes_of(block: &Block, row: usize) -> Range {
    let Layout { columns, row_stride, column_stride, .. } = block.layout;
    let Some(native) = Native::of(&Layout { scale: None, ..block.layout }) else {
        return Native::F64.finite_range(bytemuck::cast_slice(&values_of(block, row)));
    };
    let codes = native.finite_range(&block.bytes[row * row_stride..][..columns * column_stride])?;
    Some(codes.map(|code| block.scaled(code)))
}

impl Glitches {
    /// Looks at one row, which is `trace`. The block's first column is `first_sample`.
    pub fn inspect(&mut self, block: &Block, row: usize, trace: u64, first_sample: usize) {
        let Some(range) = extremes_of(block, row) else { return };
        let furthest = || {
            let values = values_of(block, row);
            let mean = values.iter().sum::<f64>() / values.len() as f64;
            let away = |&column: &usize| (values[column] - mean).abs();
            let columns = (0..values.len()).rev();
            first_sample + columns.max_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0)
        };
        for (sizes, size) in self.0.iter_mut().zip(sizes_of(range)) {
            sizes.add(size, trace, furthest);
        }
    }

    /// Takes a trace's lowest and highest value, for `rare`. It is enough to give a fair sample of the
    /// traces, and all those that `could_hold_one` does not rule out.
    pub(crate) fn add_range(&mut self, trace: u64, range: [f64; 2]) {
        for (sizes, size) in self.0.iter_mut().zip(sizes_of(range)) {
            sizes.add(size, trace, || 0);
        }
    }

    /// Whether a trace within this range could be a glitch, beside those so far.
    pub(crate) fn could_hold_one(&self, range: [f64; 2]) -> bool {
        self.0.iter().zip(sizes_of(range)).any(|(sizes, size)| {
            sizes.median().is_some_and(|median| power_of(size) >= median + LEAST_DOUBLINGS)
        })
    }

    /// How many of `traces` are glitches, if no more than `most` are, and the largest.
    pub(crate) fn rare(&self, traces: u64, most: u64) -> Option<(u64, u64)> {
        let found = self.0.iter().filter_map(|sizes| sizes.glitches(traces));
        found.filter(|&(count, _)| count <= most).max().map(|(count, (trace, _))| (count, trace))
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    /// The fault in sentences, if there is one.
    pub fn doubt(&self) -> Option<String> {
        let (traces, (trace, sample)) =
            self.0.iter().filter_map(|sizes| sizes.glitches(sizes.total())).max()?;
        let (others, them) = match traces - 1 {
            0 => (String::new(), "it"),
            more => (format!(", like {}", count(more, "other trace")), "them"),
        };
        Some(format!(
            "Trace {trace} is far larger than the rest at sample {sample}{others}. Such a glitch \
             can hide any leak, so remove {them}, or choose a range of traces without {them}."
        ))
    }
}
