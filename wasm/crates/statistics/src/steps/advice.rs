//! Looks for drift and jitter in a few traces, by trying the steps that mend them.

use super::align::Alignment;
use super::resync::{Resync, clock_phase};
use super::{mean_spectrum, remove_mean};
use rustfft::num_complex::Complex64;
use serde::Serialize;
use std::f64::consts::TAU;

const FEWEST_TRACES: usize = 8;
const FEWEST_SAMPLES: usize = 32;
/// A step is worth offering if it removes this share of the variance between the traces.
const WORTHWHILE: f64 = 0.1;
/// Peaks of noise alone give resynchronising some gain, so it must do better than that.
const WORTHWHILE_RESYNC: f64 = 0.2;
/// A larger shift must remove this much more of the variance. A clock looks alike a whole period on.
const WORTH_A_LARGER_SHIFT: f64 = 0.03;
const LARGEST_SHIFT: usize = 256;
const LONGEST_PATTERN: usize = 1000;
/// The clock's line in the spectrum has at least this many times the power of the lines around it.
const CLOCK_PROMINENCE: f64 = 4.0;
/// The variance of its power, over the square of its mean. Noise has 1.
const MOST_UNSTEADINESS: f64 = 0.5;

/// `share` is how much of the variance between the traces the step removed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Advice {
    Dc {
        share: f64,
    },
    /// On these columns of this one of the traces.
    Align {
        share: f64,
        trace: usize,
        start: usize,
        end: usize,
        max_shift: usize,
    },
    Resync {
        share: f64,
        period: f64,
    },
}

fn variance(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    remove_mean(&mut values);
    values.iter().map(|value| value * value).sum::<f64>() / (values.len() - 1) as f64
}

/// The variance between the traces, averaged over their samples.
fn spread(traces: &[impl AsRef<[f64]>]) -> f64 {
    let columns = traces[0].as_ref().len();
    let at = |column: usize| variance(traces.iter().map(|trace| trace.as_ref()[column]));
    (0..columns).map(at).sum::<f64>() / columns as f64
}

fn drift(traces: &[&[f64]]) -> Option<Advice> {
    let columns = traces[0].len() as f64;
    let levels: Vec<_> = traces.iter().map(|trace| trace.iter().sum::<f64>() / columns).collect();
    let level_variance = variance(levels.iter().copied());
    let share = level_variance / spread(traces);
    // Drift that is small beside the noise still matters once neighbours are averaged. It shows as
    // levels that successive traces have in common.
    let is_slow = variance(levels.windows(2).map(|pair| pair[1] - pair[0])) < level_variance;
    (share > WORTHWHILE.max(4.0 / columns) || (is_slow && share > 4.0 / columns))
        .then_some(Advice::Dc { share })
}

/// The trace that is most like their mean. The others' shifts from it are the smallest.
fn typical(traces: &[Vec<f64>]) -> usize {
    let total = |column: usize| traces.iter().map(|trace| trace[column]).sum::<f64>();
    let totals: Vec<_> = (0..traces[0].len()).map(total).collect();
    let likeness = |trace: &Vec<f64>| {
        let with_others = trace.iter().zip(&totals).map(|(value, total)| value * (total - value));
        with_others.sum::<f64>()
    };
    let likenesses = traces.iter().map(likeness).enumerate();
    likenesses.max_by(|left, right| left.1.total_cmp(&right.1)).map_or(0, |(index, _)| index)
}

/// Shifts are found on one stretch and judged on the rest, since they always fit the noise of their own.
fn trigger_jitter(traces: &[Vec<f64>]) -> Option<Advice> {
    let (columns, trace) = (traces[0].len(), typical(traces));
    let margin = LARGEST_SHIFT.min(columns / 8);
    let length = LONGEST_PATTERN.min((columns - 2 * margin) / 2);
    let shifts = |start: usize, max_shift: usize| {
        let alignment =
            Alignment::new(&traces[trace][start..start + length], start, max_shift).ok()?;
        let mut spare = Vec::new();
        Some(traces.iter().map(|each| alignment.best_shift(each, &mut spare)).collect::<Vec<_>>())
    };
    let spread_with = |shifts: &[isize], first: usize, length: usize| {
        let shifted = traces.iter().zip(shifts);
        let kept =
            shifted.map(|(trace, &shift)| &trace[first.saturating_add_signed(shift)..][..length]);
        spread(&kept.collect::<Vec<_>>())
    };

    let (mut best, mut best_share) = (None, WORTHWHILE - WORTH_A_LARGER_SHIFT);
    for (start, judged) in
        [(margin, margin + length), (columns - margin - length, columns - margin - 2 * length)]
    {
        let before = spread_with(&vec![0; traces.len()], judged, length);
        let larger = |&shift: &usize| Some(shift + shift.div_ceil(2));
        for max_shift in std::iter::successors(Some(2), larger).take_while(|&shift| shift <= margin)
        {
            let Some(shifts) = shifts(start, max_shift) else { break };
            let share = 1.0 - spread_with(&shifts, judged, length) / before;
            if share > best_share + WORTH_A_LARGER_SHIFT {
                (best, best_share) = (Some((start, max_shift)), share);
            }
        }
    }

    // The last few samples of shift gain little, but without them some traces would stop at the limit.
    let (start, least) = best?;
    let is_enough = |&max_shift: &usize| {
        shifts(start, max_shift)
            .is_some_and(|all| all.iter().all(|shift| shift.unsigned_abs() < max_shift))
    };
    let mut larger = (least + 1..=2 * least + 1).step_by(least.div_ceil(8));
    let max_shift = larger.find(is_enough).unwrap_or(least + 1);
    let after = spread_with(&shifts(start, max_shift)?, max_shift, columns - 2 * max_shift);
    let share = 1.0 - after / spread(traces);
    (share > 0.0).then_some(Advice::Align { share, trace, start, end: start + length, max_shift })
}

/// From the strongest line that stands out, or from a lower line of which that is a harmonic.
fn clock_period(traces: &[&[f64]]) -> Option<f64> {
    let powers = mean_spectrum(traces);
    let lines = powers.len() - 1;
    let stands_out = |&line: &usize| {
        let mut around = powers[line / 2..(line + line / 2).min(lines)].to_vec();
        let middle = around.len() / 2;
        powers[line] > CLOCK_PROMINENCE * *around.select_nth_unstable_by(middle, f64::total_cmp).1
    };
    let strongest = |first: usize, end: usize| {
        (first.max(6)..end.min(lines * 2 / 3))
            .filter(stands_out)
            .max_by(|&left, &right| powers[left].total_cmp(&powers[right]))
    };
    let top = strongest(0, lines)?;
    let below = |harmonic: usize| strongest((top / harmonic).saturating_sub(1), top / harmonic + 2);
    let line = (1..=4).rev().find_map(below)?;
    let near = line - 2..=line + 2;
    let weighted: f64 = near.clone().map(|line| line as f64 * powers[line]).sum();
    let period = 2.0 * lines as f64 * powers[near].iter().sum::<f64>() / weighted;
    Some((period * 100.0).round() / 100.0)
}

/// A clock has the same power in every trace. That of noise in a narrow band varies as much as its mean.
fn is_steady(traces: &[Vec<f64>], period: f64) -> bool {
    let length = (4.0 * period).round() as usize;
    let turns: Vec<_> = (0..length).map(|at| Complex64::cis(TAU * at as f64 / period)).collect();
    let stretches = traces[0].len() / length;
    let unsteadiness = |stretch: usize| {
        let power = |trace: &Vec<f64>| {
            let values = trace[stretch * length..].iter();
            turns.iter().zip(values).map(|(turn, value)| turn * value).sum::<Complex64>().norm_sqr()
        };
        let mean = traces.iter().map(power).sum::<f64>() / traces.len() as f64;
        variance(traces.iter().map(power)) / (mean * mean)
    };
    (0..stretches).map(unsteadiness).sum::<f64>() < MOST_UNSTEADINESS * stretches as f64
}

fn clock_jitter(traces: &[Vec<f64>]) -> Option<Advice> {
    let period = clock_period(&traces.iter().map(Vec::as_slice).collect::<Vec<_>>())
        .filter(|&period| is_steady(traces, period))?;
    let cycles = (0.9 * traces[0].len() as f64 / period) as usize;
    let resync = Resync::new(period, clock_phase(&traces[0], period), cycles)?;
    let mut cut = traces.to_vec();
    for trace in &mut cut {
        resync.apply(trace, &mut Vec::new());
    }
    Some(Advice::Resync { share: 1.0 - spread(&cut) / spread(traces), period })
}

/// `traces` are of one length, and in the order that they were captured. At most one step is for jitter.
pub fn advise(traces: &[&[f64]]) -> Vec<Advice> {
    let is_finite = |&index: &usize| traces[index].iter().all(|value| value.is_finite());
    let kept: Vec<_> = (0..traces.len()).filter(is_finite).collect();
    let traces: Vec<_> = kept.iter().map(|&index| traces[index]).collect();
    if traces.len() < FEWEST_TRACES || traces[0].len() < FEWEST_SAMPLES {
        return Vec::new();
    }
    let mut level: Vec<_> = traces.iter().map(|trace| trace.to_vec()).collect();
    level.iter_mut().for_each(|trace| remove_mean(trace));
    let mut align = trigger_jitter(&level);
    if let Some(Advice::Align { trace, .. }) = &mut align {
        *trace = kept[*trace];
    }
    let left = if let Some(Advice::Align { share, .. }) = align { 1.0 - share } else { 1.0 };
    let does_better = |advice: &Advice| matches!(advice, Advice::Resync { share, .. } if 1.0 - share < left * (1.0 - WORTHWHILE_RESYNC));
    drift(&traces).into_iter().chain(clock_jitter(&level).filter(does_better).or(align)).collect()
}
