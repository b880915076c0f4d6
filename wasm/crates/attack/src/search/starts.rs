//! First guesses of a column, from the attack by pieces and from annealing.

use super::signals::{Signals, centred, dot};
use crate::annealing::{Objective, random_guess};
use crate::column::Secret;
use crate::leaks::predict;
use crate::pieces::guess_sums;
use crate::traces::Traces;
use fastrand::Rng;

/// The likeliest samples, at each of which the pieces start.
const STARTING_SAMPLES: usize = 16;
const GUESSES_KEPT: usize = 6;
/// A sample's variance is at most 1, and the pieces take integers.
const CODES_PER_UNIT: f32 = 2048.0;

/// The best few guesses. `numbers` gives each sample's place in time. See [`guess_sums`] for `reach`.
pub(super) fn by_pieces(
    signals: &Signals,
    column: usize,
    numbers: &[usize],
    reach: usize,
) -> Vec<Secret> {
    let coded = |values: &Vec<f32>| values.iter().map(|y| (y * CODES_PER_UNIT) as i16).collect();
    let traces = Traces::of_column(signals.samples.iter().map(coded), column, signals.public);
    let mut in_time: Vec<_> = (0..numbers.len()).collect();
    in_time.sort_by_key(|&sample| numbers[sample]);
    // A narrow adder spreads each word over several samples.
    let count = if reach > 0 { 2 * STARTING_SAMPLES } else { STARTING_SAMPLES };
    let starts = (0..in_time.len()).filter(|&at| in_time[at] < count);
    let mut guesses: Vec<_> =
        starts.flat_map(|at| guess_sums(&traces, column, &in_time[at..], reach)).collect();
    guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept = Vec::new();
    for (_, secret) in guesses {
        if kept.len() < GUESSES_KEPT && !kept.contains(&secret) {
            kept.push(secret);
        }
    }
    kept
}

/// The hypothesis that a sample holds one of the wide leaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hypothesis {
    pub leak: usize,
    pub sample: usize,
    pub sign: f64,
}

/// One run of annealing, and the correlation that it reached. `heat` scales its temperature.
pub(super) fn by_annealing(
    signals: &Signals,
    Hypothesis { leak, sample, sign }: Hypothesis,
    heat: f64,
    rng: &mut Rng,
) -> Option<(f64, Secret)> {
    let values = &signals.samples[sample];
    let measured: Vec<_> = values.iter().map(|&value| sign * f64::from(value)).collect();
    let objective = Objective::new(signals.a, signals.public, &measured, heat * heat)?.of(leak);
    let secret = objective.anneal(random_guess(rng), rng);
    let predicted = centred(&predict(leak, signals.a, secret, signals.public)).0;
    let spread = (dot(&predicted, &predicted) * dot(values, values)).sqrt();
    Some((sign * dot(&predicted, values) / spread, secret))
}
