//! Faults of single traces, found from the lowest and highest value of each.

use crate::Glitches;
use crate::differences::followed_columns;
use crate::kernel::{Range, Rows};
use crate::text::{Positions, count};
use serde::{Deserialize, Serialize};

/// The two highest peaks of any trace, highest first, with the traces that peak there.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Peaks(Vec<(f64, Positions)>);

impl Peaks {
    fn at(&mut self, level: f64) -> Option<&mut Positions> {
        let place = self.0.partition_point(|(other, _)| *other > level);
        if place < 2 && self.0.get(place).is_none_or(|(other, _)| *other != level) {
            self.0.insert(place, (level, Positions::default()));
            self.0.truncate(2);
        }
        self.0.get_mut(place).map(|(_, traces)| traces)
    }

    /// A trace that peaks below this changes nothing.
    fn least(&self) -> f64 {
        self.0.get(1).map_or(f64::NEG_INFINITY, |(level, _)| *level)
    }

    /// With noise alone, few traces reach the extreme level. If many do, the converter has saturated.
    fn saturation(&self) -> Option<&(f64, Positions)> {
        let next = self.0.get(1).map_or(0, |(_, traces)| traces.total);
        self.0.first().filter(|(_, traces)| traces.total >= 10 + 4 * next)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Quality {
    not_finite: Positions,
    /// The trace and sample of the first value that is not finite.
    first_not_finite: Option<(u64, u64)>,
    zero: Positions,
    flat: Positions,
    at_type_limit: Positions,
    /// Of the negated traces, and of the traces.
    peaks: [Peaks; 2],
    at_shift_limit: Positions,
    /// It is saved apart, because the partial results before version 4 lack it.
    #[serde(skip)]
    pub glitches: Glitches,
}

/// Fewer samples than this are often all equal by chance, and their range says little of the noise.
const SHORTEST_FLAT_TRACE: usize = 8;
/// An extreme is rare if at most one trace in this many reaches it.
const TRACES_PER_OUTLIER: u64 = 100;

impl Quality {
    /// Looks at many traces, whose values are all in `range` if there is one. Mostly that shows that
    /// none reaches an extreme, and then only those that may be constant are read again.
    #[inline(never)]
    pub fn inspect_all(
        &mut self,
        rows: &Rows,
        range: Range,
        trace_at: impl Fn(usize) -> u64,
        first_sample: usize,
        limits: Option<[f64; 2]>,
    ) {
        let [floor, ceiling] = limits.unwrap_or([f64::NEG_INFINITY, f64::INFINITY]);
        let bottom = floor.min(ceiling).max(-self.peaks[0].least());
        let top = floor.max(ceiling).min(self.peaks[1].least());
        let is_ordinary =
            |range: Range| range.is_some_and(|[low, high]| bottom < low && high < top);
        let is_long = rows.width >= SHORTEST_FLAT_TRACE;
        let is_plain =
            is_ordinary(range) && !range.is_some_and(|range| self.glitches.could_hold_one(range));
        let mut inspect = |row: usize| {
            let trace = || trace_at(rows.starts[row]);
            match rows.finite_range(row) {
                Some([low, high]) if !is_long && is_ordinary(Some([low, high])) => {}
                Some(range) => self.add_range(trace(), range, rows.width, limits),
                None => {
                    let row = Rows { starts: &rows.starts[row..=row], ..*rows };
                    self.inspect(&row, trace(), first_sample, limits);
                }
            }
        };
        if !is_plain {
            (0..rows.starts.len()).for_each(inspect);
        } else if is_long {
            rows.fold_values(followed_columns(rows.width), 0, |row, [a, b, c, d]| {
                if (a == b) & (b == c) & (c == d) {
                    inspect(row);
                }
                row + 1
            });
        }
    }

    /// Looks at `trace`, which is the only one in `row`.
    #[inline(never)]
    pub fn inspect(
        &mut self,
        row: &Rows,
        trace: u64,
        first_sample: usize,
        limits: Option<[f64; 2]>,
    ) {
        if let Some(range) = row.finite_range(0) {
            self.add_range(trace, range, row.width, limits);
        } else if let Some(column) = (0..row.width).position(|at| !row.value(0, at).is_finite()) {
            self.add_not_finite(trace, first_sample + column);
        }
    }

    /// Takes a trace whose first NaN or infinity is at `sample`.
    pub fn add_not_finite(&mut self, trace: u64, sample: usize) {
        self.not_finite.add(trace);
        self.note_not_finite(Some((trace, sample as u64)));
    }

    /// Takes the lowest and highest of a trace's `width` values, which are all finite.
    #[inline(never)]
    pub fn add_range(
        &mut self,
        trace: u64,
        [low, high]: [f64; 2],
        width: usize,
        limits: Option<[f64; 2]>,
    ) {
        if low == high && width >= SHORTEST_FLAT_TRACE {
            if low == 0.0 {
                self.zero.add(trace)
            } else {
                self.flat.add(trace)
            }
            return;
        }
        if width >= SHORTEST_FLAT_TRACE {
            self.glitches.add_range(trace, [low, high]);
        }
        if limits.is_some_and(|limits| limits.contains(&low) || limits.contains(&high)) {
            self.at_type_limit.add(trace);
        }
        for (peaks, level) in self.peaks.iter_mut().zip([-low, high]) {
            if let Some(traces) = peaks.at(level) {
                traces.add(trace);
            }
        }
    }

    fn note_not_finite(&mut self, place: Option<(u64, u64)>) {
        self.first_not_finite = self.first_not_finite.into_iter().chain(place).min();
    }

    pub fn note_shift_limit(&mut self, trace: u64) {
        self.at_shift_limit.add(trace);
    }

    pub fn merge(&mut self, other: &Self) {
        self.not_finite.merge(&other.not_finite);
        self.note_not_finite(other.first_not_finite);
        self.zero.merge(&other.zero);
        self.glitches.merge(&other.glitches);
        self.flat.merge(&other.flat);
        self.at_type_limit.merge(&other.at_type_limit);
        self.at_shift_limit.merge(&other.at_shift_limit);
        for (peaks, others) in self.peaks.iter_mut().zip(&other.peaks) {
            for (level, more) in &others.0 {
                if let Some(traces) = peaks.at(*level) {
                    traces.merge(more);
                }
            }
        }
    }

    /// Such traces swell the variance, and can hide a leak in all the others.
    pub fn failed_traces(&self) -> impl Iterator<Item = String> {
        [
            self.zero.listed("trace").map(|traces| {
                format!("Every sample is zero in {traces}. The capture may have failed there.")
            }),
            self.flat.listed("trace").map(|traces| {
                format!(
                    "The signal is constant throughout {traces}. The capture may have failed there."
                )
            }),
        ]
        .into_iter()
        .flatten()
    }

    /// Rare traces that swell the variance.
    pub fn outliers(&self, traces: u64) -> Option<String> {
        self.lone_extreme(traces).or_else(|| {
            let (found, trace) = self.glitches.rare(traces, traces.div_ceil(TRACES_PER_OUTLIER))?;
            let others = match found - 1 {
                0 => String::new(),
                more => format!(", like {}", count(more, "other trace")),
            };
            Some(format!(
                "Trace {trace} is far larger than the rest{others}. That swells the variance. Leave \
                 out such traces."
            ))
        })
    }

    /// A rare extreme that is further beyond all other traces than their whole range, as a glitch or a
    /// scope's mark for overrange is. Among more `traces`, it must be further out to swell a variance.
    fn lone_extreme(&self, traces: u64) -> Option<String> {
        let is_rare = |own: &Positions| own.total <= traces.div_ceil(TRACES_PER_OUTLIER);
        let usual = |Peaks(peaks): &Peaks| {
            peaks.get(usize::from(is_rare(&peaks.first()?.1))).map(|(level, _)| *level)
        };
        let [low, high] = [usual(&self.peaks[0])?, usual(&self.peaks[1])?];
        let reach = (low + high) * ((traces as f64).powf(0.25) / 10.0).max(1.0);
        let sides = self.peaks.iter().zip([(low, -1.0), (high, 1.0)]);
        sides.filter(|_| reach > 0.0).find_map(|(Peaks(peaks), (usual, sign))| {
            let (level, own) = peaks.first().filter(|(level, _)| level - usual > reach)?;
            Some(format!(
                "The signal reaches {:?} in {}, far outside the range of all the other traces. That \
                 swells the variance. Leave out such traces.",
                (sign * level) as f32,
                own.listed("trace")?
            ))
        })
    }

    pub fn reaches_type_limit(&self) -> bool {
        self.at_type_limit.total > 0
    }

    /// The lowest and highest level, if the converter seems to saturate there.
    pub fn saturation_levels(&self) -> Vec<f64> {
        let levels = self.peaks.iter().zip([-1.0, 1.0]);
        levels.filter_map(|(peaks, sign)| Some(sign * peaks.saturation()?.0)).collect()
    }

    /// `clipping_levels` are those of `saturation_levels` that have no other explanation.
    pub fn warnings(&self, clipping_levels: &[f64]) -> Vec<String> {
        let not_finite = self.not_finite.listed("trace").zip(self.first_not_finite);
        let mut warnings = vec![
            not_finite.map(|(traces, (trace, sample))| {
                let others = match self.not_finite.total {
                    1 => String::new(),
                    _ => format!(" Such values are in {traces}."),
                };
                format!(
                    "NaN or infinity at trace {trace}, sample {sample}.{others} t is undefined at \
                     each sample that has one, or that a preprocessing step makes from one."
                )
            }),
            self.at_type_limit.listed("trace").map(|traces| {
                format!("The signal may be clipped: it reaches the limit of its type in {traces}.")
            }),
            self.at_shift_limit.listed("trace").map(|traces| {
                format!(
                    "Alignment needed the largest shift allowed in {traces}. Allow a larger one, or, to \
                     resynchronise, give a longer period."
                )
            }),
        ];
        warnings.splice(1..1, self.failed_traces().map(Some));
        if !self.reaches_type_limit() {
            for (peaks, sign) in self.peaks.iter().zip([-1.0, 1.0]) {
                warnings.push(peaks.saturation().and_then(|(level, traces)| {
                    let (level, traces) = (sign * level, traces.listed("trace")?);
                    clipping_levels.contains(&level).then(|| {
                        format!(
                            "The signal may be clipped: it stops at exactly {} in {traces}.",
                            level as f32
                        )
                    })
                }));
            }
        }
        warnings.into_iter().flatten().collect()
    }
}
