//! One run of simulated annealing over a column's guesses.
//!
//! Predictions vary about equally under every guess, so a walk climbs their covariance with the
//! sample, which is a sum over traces. Traces far from the mean weigh most in that sum. They are
//! taken first, the rest are left out, and a move is dropped as soon as it is clearly losing.

use super::kernel::{BLOCK, Block};
use super::moves::neighbour;
use crate::column::Secret;
use crate::correlation::mean;
use fastrand::Rng;

/// A long walk is wasted on few traces, which cannot yet tell the key from chance.
const STEPS_PER_TRACE: usize = 10;
const MOST_STEPS: usize = 50_000;
/// Temperatures at the start and the end, as differences in correlation with the sample.
const HOT: f64 = 0.0058;
const COLD: f64 = 0.0040;
/// With few traces chance roughens the landscape, and `COLD` rises to this part of its deviation.
const COLD_IN_NOISE: f64 = 0.33;
/// Of the sum of 128 fair bits.
const PREDICTION_DEVIATION: f64 = 5.66;
/// Of the change in a prediction after a typical move. A move gets this much benefit of the doubt.
const MOVE_DEVIATION: f64 = 4.0;
const LARGEST_WEIGHT: f64 = 255.0;

/// For a normal sample, the outer 40% of traces hold 87% of the variance, and the outer eighth half.
fn kept_of(trace_count: usize) -> usize {
    (trace_count * 2 / 5).min((trace_count / 8).clamp(4096, 16_384))
}

struct Stage {
    block: Block,
    /// The part of the squared weights that lies in this block and those before it.
    share: f64,
    /// How far the sum so far may stray by chance from that part of the whole.
    doubt: f64,
}

pub(super) struct Landscape {
    a: u32,
    stages: Vec<Stage>,
    pub steps: usize,
    /// In the units of a block's sum.
    cold: f64,
}

impl Landscape {
    /// `variance` is the sample's own, before anything was taken away to leave `measured`.
    /// There is no landscape if nothing varies.
    pub fn new(a: u32, public: &[u32], measured: &[f64], variance: f64) -> Option<Self> {
        let centre = mean(measured);
        let mut traces: Vec<_> =
            public.iter().zip(measured).map(|(&d, y)| (d, y - centre)).collect();
        let rest_variance = traces.iter().map(|(_, y)| y * y).sum::<f64>() / traces.len() as f64;
        traces.sort_by(|left, right| right.1.abs().total_cmp(&left.1.abs()));
        traces.truncate(kept_of(traces.len()).next_multiple_of(BLOCK));
        let gain = LARGEST_WEIGHT / traces.first().map(|(_, y)| y.abs()).filter(|&y| y > 0.0)?;

        let weighted: Vec<_> =
            traces.iter().map(|&(d, y)| (d, (gain * y).round() as i16)).collect();
        let squares_of = |traces: &[(u32, i16)]| -> f64 {
            traces.iter().map(|&(_, weight)| f64::from(weight).powi(2)).sum()
        };
        let (squares, mut so_far) = (squares_of(&weighted), 0.0);
        let stages = weighted.chunks(BLOCK).map(|traces| {
            so_far += squares_of(traces);
            let share = so_far / squares;
            let doubt = MOVE_DEVIATION * (so_far * (1.0 - share)).sqrt();
            Stage { block: Block::new(traces), share, doubt }
        });

        let per_covariance = squares / (gain * rest_variance);
        let cold =
            f64::max(COLD * variance.sqrt() * per_covariance, COLD_IN_NOISE * squares.sqrt());
        let steps = MOST_STEPS.min(STEPS_PER_TRACE.saturating_mul(public.len()));
        Some(Self { a, stages: stages.collect(), steps, cold: PREDICTION_DEVIATION * cold })
    }

    /// How much higher `secret` is than the guess with the sums `current`, if by `least` or more.
    fn rise(&self, secret: Secret, current: &[i32], least: f64, sums: &mut [i32]) -> Option<f64> {
        let mut rise = 0.0;
        for ((stage, before), sum) in self.stages.iter().zip(current).zip(sums) {
            *sum = stage.block.weighted_distance(self.a, secret);
            rise += f64::from(*sum - before);
            if rise < least * stage.share - stage.doubt {
                return None;
            }
        }
        Some(rise)
    }

    /// The highest guess on the way.
    pub fn walk(&self, start: Secret, rng: &mut Rng) -> Secret {
        let mut current: Vec<_> =
            self.stages.iter().map(|stage| stage.block.weighted_distance(self.a, start)).collect();
        let mut proposed = current.clone();
        let (mut here, mut height) = (start, 0.0);
        let (mut best, mut best_height) = (start, 0.0);
        let mut temperature = self.cold * HOT / COLD;
        let cooling = (COLD / HOT).powf((self.steps as f64).recip());
        for _ in 0..self.steps {
            temperature *= cooling;
            let next = neighbour(self.a, here, rng);
            // Metropolis's rule, drawn first, so that the sum can stop once it falls short.
            let least = temperature * (1.0 - rng.f64()).ln();
            let Some(rise) = self.rise(next, &current, least, &mut proposed) else { continue };
            std::mem::swap(&mut current, &mut proposed);
            (here, height) = (next, height + rise);
            if height > best_height {
                (best, best_height) = (here, height);
            }
        }
        best
    }
}
