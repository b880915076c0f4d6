//! One run of simulated annealing over a column's guesses.
//!
//! Predictions have about the same variance under every guess, so a run maximises their covariance
//! with the sample, which is a sum over traces. The traces furthest from the mean dominate that
//! sum. Only those are used, the furthest first, and a move is rejected as soon as its partial sum
//! is clearly too low.

use super::kernel::{BLOCK, Block};
use super::moves::neighbour;
use crate::column::Secret;
use crate::correlation::mean;
use crate::leaks::ROUND_DISTANCE;
use fastrand::Rng;

/// Runs are short while there are too few traces to tell the key from chance.
const STEPS_PER_TRACE: usize = 10;
const MAX_STEPS: usize = 50_000;
/// Temperatures at the start and the end, as differences in correlation with the sample.
const HOT: f64 = 0.0058;
const COLD: f64 = 0.0040;
/// With few traces the score is noisy, so `COLD` is raised to this fraction of that noise.
const COLD_IN_NOISE: f64 = 0.33;
/// The standard deviation of a prediction, which is a sum of 128 random bits.
const PREDICTION_DEVIATION: f64 = 5.66;
/// The standard deviation of the change that a typical move makes in a prediction.
const MOVE_DEVIATION: f64 = 4.0;
const LARGEST_WEIGHT: f64 = 255.0;

/// For a normal sample, the outer 40% of traces hold 87% of the variance, and the outer eighth half.
fn kept_count(trace_count: usize) -> usize {
    (trace_count * 2 / 5).min((trace_count / 8).clamp(4096, 16_384))
}

struct Stage {
    block: Block,
    /// The fraction of the sum of squared weights that lies in this block and those before it.
    fraction: f64,
    /// How far the partial sum may differ by chance from that fraction of the whole sum.
    margin: f64,
}

pub(crate) struct Objective {
    a: u32,
    leak: usize,
    stages: Vec<Stage>,
    pub steps: usize,
    /// The final temperature, in the units of a block's sum.
    cold: f64,
}

impl Objective {
    /// `variance` is that of the raw sample, before the other columns were subtracted to give
    /// `measured`. Returns `None` if `measured` is constant.
    pub fn new(a: u32, public: &[u32], measured: &[f64], variance: f64) -> Option<Self> {
        let centre = mean(measured);
        let mut traces: Vec<_> =
            public.iter().zip(measured).map(|(&d, y)| (d, y - centre)).collect();
        let rest_variance = traces.iter().map(|(_, y)| y * y).sum::<f64>() / traces.len() as f64;
        traces.sort_by(|left, right| right.1.abs().total_cmp(&left.1.abs()));
        traces.truncate(kept_count(traces.len()).next_multiple_of(BLOCK));
        let gain = LARGEST_WEIGHT / traces.first().map(|(_, y)| y.abs()).filter(|&y| y > 0.0)?;

        let weighted: Vec<_> =
            traces.iter().map(|&(d, y)| (d, (gain * y).round() as i16)).collect();
        let squares_of = |traces: &[(u32, i16)]| -> f64 {
            traces.iter().map(|&(_, weight)| f64::from(weight).powi(2)).sum()
        };
        let (squares, mut so_far) = (squares_of(&weighted), 0.0);
        let stages = weighted.chunks(BLOCK).map(|traces| {
            so_far += squares_of(traces);
            let fraction = so_far / squares;
            let margin = MOVE_DEVIATION * (so_far * (1.0 - fraction)).sqrt();
            Stage { block: Block::new(traces), fraction, margin }
        });

        let per_covariance = squares / (gain * rest_variance);
        let cold =
            f64::max(COLD * variance.sqrt() * per_covariance, COLD_IN_NOISE * squares.sqrt());
        let steps = MAX_STEPS.min(STEPS_PER_TRACE.saturating_mul(public.len()));
        let cold = PREDICTION_DEVIATION * cold;
        Some(Self { a, leak: ROUND_DISTANCE, stages: stages.collect(), steps, cold })
    }

    /// Predicts another leak of about 128 bits, in place of the round's toggles.
    pub fn of(self, leak: usize) -> Self {
        Self { leak, ..self }
    }

    /// The score of `secret` less that of the guess whose block sums are `current`. Returns `None`
    /// as soon as it is clearly below `least`.
    fn score_change(
        &self,
        secret: Secret,
        current: &[i32],
        least: f64,
        sums: &mut [i32],
    ) -> Option<f64> {
        let mut change = 0.0;
        for ((stage, before), sum) in self.stages.iter().zip(current).zip(sums) {
            *sum = stage.block.weighted(self.leak, self.a, secret);
            change += f64::from(*sum - before);
            if change < least * stage.fraction - stage.margin {
                return None;
            }
        }
        Some(change)
    }

    /// Anneals from `start`, and returns the best guess visited.
    pub fn anneal(&self, start: Secret, rng: &mut Rng) -> Secret {
        let mut current: Vec<_> = self
            .stages
            .iter()
            .map(|stage| stage.block.weighted(self.leak, self.a, start))
            .collect();
        let mut proposed = current.clone();
        let (mut guess, mut score) = (start, 0.0);
        let (mut best, mut best_score) = (start, 0.0);
        let mut temperature = self.cold * HOT / COLD;
        let cooling = (COLD / HOT).powf((self.steps as f64).recip());
        for _ in 0..self.steps {
            temperature *= cooling;
            let next = neighbour(self.a, guess, rng);
            // The Metropolis threshold is drawn first, so that the sum can stop early.
            let least = temperature * (1.0 - rng.f64()).ln();
            let Some(change) = self.score_change(next, &current, least, &mut proposed) else {
                continue;
            };
            std::mem::swap(&mut current, &mut proposed);
            (guess, score) = (next, score + change);
            if score > best_score {
                (best, best_score) = (guess, score);
            }
        }
        best
    }
}
