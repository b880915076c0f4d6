//! Preprocessing: a chain of steps that each trace goes through alone, before any statistic.

mod advice;
mod align;
mod filter;
mod resync;
mod spectrum;

pub use advice::{Advice, advise};
pub use resync::clock_phase;
pub use spectrum::mean_spectrum;

use crate::kernel::{Native, Rows};
use crate::quality::Quality;
use crate::{Block, LeakageError};
use align::Alignment;
use filter::Filter;
use resync::Resync;
use serde::Deserialize;
use std::ops::Range;

/// Frequencies are in cycles a sample, and columns count from the first value that the step receives.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TraceStep {
    /// Subtracts the trace's own mean.
    Dc,
    Abs,
    /// The mean of each `length` neighbours, which leaves `length - 1` values fewer.
    Average {
        length: usize,
    },
    /// Keeps the first value, and every `factor`-th after it.
    Decimate {
        factor: usize,
    },
    Lowpass {
        cutoff: f64,
    },
    Highpass {
        cutoff: f64,
    },
    Bandpass {
        low: f64,
        high: f64,
    },
    Bandstop {
        low: f64,
        high: f64,
    },
    Notch {
        centre: f64,
        width: f64,
    },
    /// Shifts the trace until its values from `column` on match `reference` best, and keeps `count`
    /// values from `first` on.
    Align {
        reference: Vec<f64>,
        column: usize,
        max_shift: usize,
        first: usize,
        count: usize,
    },
    /// Cuts a piece around each of `cycles` peaks of the clock, of which the first is near `phase`.
    Resync {
        period: f64,
        phase: f64,
        cycles: usize,
    },
}

enum Stage {
    Dc,
    Abs,
    Average(usize),
    Decimate(usize),
    Filter(Filter),
    Align(Alignment, Range<usize>),
    Resync(Resync),
}

impl Stage {
    /// Also gives how many values the step makes of `columns`.
    fn new(step: &TraceStep, columns: usize) -> Result<(Self, usize), LeakageError> {
        let filter = |filter: Option<Filter>| Some((Self::Filter(filter?), columns));
        let stage = match *step {
            TraceStep::Dc => Some((Self::Dc, columns)),
            TraceStep::Abs => Some((Self::Abs, columns)),
            TraceStep::Average { length } => (1..=columns)
                .contains(&length)
                .then(|| (Self::Average(length), columns + 1 - length)),
            TraceStep::Decimate { factor } => {
                (factor > 0).then(|| (Self::Decimate(factor), columns.div_ceil(factor)))
            }
            TraceStep::Lowpass { cutoff } => filter(Filter::lowpass(cutoff)),
            TraceStep::Highpass { cutoff } => filter(Filter::highpass(cutoff)),
            TraceStep::Bandpass { low, high } => filter(Filter::bandpass(low, high)),
            TraceStep::Bandstop { low, high } => filter(Filter::bandstop(low, high)),
            TraceStep::Notch { centre, width } => filter(Filter::notch(centre, width)),
            TraceStep::Align { ref reference, column, max_shift, first, count } => {
                let alignment = Alignment::new(reference, column, max_shift)?;
                let end = (first + count + max_shift).max(column + reference.len());
                (first >= max_shift && end <= columns)
                    .then_some((Self::Align(alignment, first..first + count), count))
            }
            TraceStep::Resync { period, phase, cycles } => Resync::new(period, phase, cycles)
                .map(|resync| (Self::Resync(resync), resync.length())),
        };
        stage.filter(|&(_, columns)| columns > 0).ok_or(LeakageError::Step { columns })
    }

    /// `spare` is room to work in. The answer is whether the step reached its limit on this trace.
    fn apply(&self, values: &mut Vec<f64>, spare: &mut Vec<f64>) -> bool {
        match self {
            Self::Dc => remove_mean(values),
            Self::Abs => values.iter_mut().for_each(|value| *value = value.abs()),
            Self::Average(length) => average(values, *length),
            Self::Decimate(factor) => {
                let count = values.len().div_ceil(*factor);
                (0..count).for_each(|index| values[index] = values[index * factor]);
                values.truncate(count);
            }
            Self::Filter(filter) => filter.apply(values, spare),
            Self::Align(alignment, kept) => {
                let shift = alignment.best_shift(values, spare);
                let first = kept.start.saturating_add_signed(shift);
                values.copy_within(first..first + kept.len(), 0);
                values.truncate(kept.len());
                return alignment.is_limit(shift);
            }
            Self::Resync(resync) => return resync.apply(values, spare),
        }
        false
    }
}

/// In independent lanes, so that the compiler may use SIMD.
fn sum_about(values: &[f64], level: f64) -> f64 {
    let (chunks, rest) = values.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    for chunk in chunks {
        for lane in 0..8 {
            lanes[lane] += chunk[lane] - level;
        }
    }
    lanes.into_iter().chain(rest.iter().map(|value| value - level)).sum()
}

/// Sums are taken about the first value, so that a large offset costs no digits.
fn remove_mean(values: &mut [f64]) {
    let level = values[0];
    let excess = sum_about(values, level) / values.len() as f64;
    values.iter_mut().for_each(|value| *value = (*value - level) - excess);
}

fn average(values: &mut Vec<f64>, length: usize) {
    let count = values.len() + 1 - length;
    let share = (length as f64).recip();
    let mut index = 0;
    // A running sum starts afresh now and then. It would carry rounding errors, or NaN, to the end.
    while index < count {
        let level = values[index];
        let mut sum = sum_about(&values[index..index + length], level);
        let end = count.min(index + 16 * length);
        while index < end {
            let oldest = std::mem::replace(&mut values[index], level + sum * share);
            index += 1;
            sum += values.get(index + length - 1).map_or(0.0, |newest| newest - oldest);
            if !sum.is_finite() {
                break;
            }
        }
    }
    values.truncate(count);
}

/// Takes traces through the steps. It looks for faults in each first, since the steps would hide them.
pub struct Pipeline {
    stages: Vec<Stage>,
    /// The number by which the first column is reported.
    first_sample: usize,
    columns: usize,
    made: usize,
    quality: Quality,
    buffers: [Vec<f64>; 3],
}

impl Pipeline {
    /// For traces of `columns` values, of which the first is called `first_sample`.
    pub fn new(
        steps: &[TraceStep],
        first_sample: usize,
        columns: usize,
    ) -> Result<Self, LeakageError> {
        let (mut stages, mut made) = (Vec::new(), columns);
        for step in steps {
            let stage;
            (stage, made) = Stage::new(step, made)?;
            stages.push(stage);
        }
        let (quality, buffers) = Default::default();
        Ok(Self { stages, first_sample, columns, made, quality, buffers })
    }

    /// How many values each trace has after the steps.
    pub fn columns_made(&self) -> usize {
        self.made
    }

    /// Replaces `output` with these rows after the steps, as packed little-endian `f64`. Warnings call
    /// the first of them trace `first_trace`.
    pub fn apply(
        &mut self,
        block: &Block,
        rows: Range<usize>,
        first_trace: u64,
        output: &mut Vec<u8>,
    ) -> Result<(), LeakageError> {
        block.require_columns(self.columns)?;
        let [decoded, values, spare] = &mut self.buffers;
        block.decode(rows, 0..self.columns, decoded);
        output.clear();
        for (trace, row) in (first_trace..).zip(decoded.chunks_exact(self.columns)) {
            let bytes = bytemuck::cast_slice(row);
            let raw = Rows { bytes, native: Native::F64, starts: &[0], width: row.len() };
            self.quality.inspect(&raw, trace, self.first_sample, block.limits());
            row.clone_into(values);
            let mut at_limit = false;
            for stage in &self.stages {
                at_limit |= stage.apply(values, spare);
            }
            if at_limit {
                self.quality.note_shift_limit(trace);
            }
            output.extend_from_slice(bytemuck::cast_slice(values));
        }
        Ok(())
    }

    pub(crate) fn take_quality(&mut self) -> Quality {
        std::mem::take(&mut self.quality)
    }
}
