//! Resynchronising on the clock: a piece of equal length is cut around each of its peaks, so that a
//! cycle lies at the same samples in every trace, although the clock's period wanders.

/// The reference's first peak is found from this many cycles together.
const CYCLES_FOR_PHASE: usize = 4;
/// A peak is sought this share of a period to either side of where it is expected.
const REACH: f64 = 0.35;
/// The next peak is expected from this mix of the last one and of where that was expected, so that one
/// misread peak does not lose the count of cycles.
const TRUST: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct Resync {
    period: f64,
    phase: f64,
    cycles: usize,
}

/// The trace around `column`, under a triangle about half a period wide, so that noise moves a peak less.
fn smoothed(values: &[f64], column: isize, period: f64) -> f64 {
    let reach = (period / 5.0) as isize;
    let weighted = |offset: isize| (reach + 1 - offset.abs()) as f64 * at(values, column + offset);
    (-reach..=reach).map(weighted).sum()
}

/// Beyond its ends, a trace keeps its end values.
fn at(values: &[f64], column: isize) -> f64 {
    values[column.clamp(0, values.len() as isize - 1) as usize]
}

/// Of equals, the first.
fn highest(columns: impl Iterator<Item = isize>, height: impl Fn(isize) -> f64) -> Option<isize> {
    let heights = columns.map(|column| (column, height(column)));
    heights.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(column, _)| column)
}

/// Where the first peak lies that has half a period before it.
pub fn clock_phase(reference: &[f64], period: f64) -> f64 {
    let height = |column: isize| {
        let later = |cycle: usize| column + (cycle as f64 * period).round() as isize;
        (0..CYCLES_FOR_PHASE).map(|cycle| smoothed(reference, later(cycle), period)).sum()
    };
    highest((period / 2.0) as isize..(1.5 * period) as isize, height).unwrap_or(0) as f64
}

impl Resync {
    pub fn new(period: f64, phase: f64, cycles: usize) -> Option<Self> {
        (period >= 3.0 && phase >= 0.0).then_some(Self { period, phase, cycles })
    }

    fn piece(&self) -> isize {
        self.period.round() as isize
    }

    pub fn length(&self) -> usize {
        self.cycles * self.piece() as usize
    }

    /// `pieces` is room to work in. The answer is whether the trace ended before its last peak.
    pub fn apply(&self, values: &mut Vec<f64>, pieces: &mut Vec<f64>) -> bool {
        pieces.clear();
        let mut expected = self.phase;
        for cycle in 0..self.cycles {
            // The trigger may put the first peak anywhere in its period.
            let (reach, trust) = if cycle == 0 { (0.5, 1.0) } else { (REACH, TRUST) };
            let [first, last] =
                [-reach, reach].map(|side| (expected + side * self.period).round() as isize);
            let peak = highest(first..=last, |column| smoothed(values, column, self.period));
            let peak = peak.unwrap_or(first);
            let start = peak - self.piece() / 3;
            pieces.extend((start..start + self.piece()).map(|column| at(values, column)));
            expected += trust * (peak as f64 - expected) + self.period;
        }
        let ended = expected - self.period >= values.len() as f64;
        std::mem::swap(values, pieces);
        ended
    }
}
