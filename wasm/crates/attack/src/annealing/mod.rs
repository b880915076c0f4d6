//! Guesses a column's 64 key bits together, for circuits that register only a whole quarter round.
//!
//! A bit of the result depends mostly on a few key bits, because carry chains are short. So a guess
//! that is partly right correlates a little, and simulated annealing can improve it from there.

mod kernel;
mod moves;
mod run;

use crate::column::{COLUMNS, CONSTANTS, Secret, round_distance};
use crate::correlation::{Scatter, as_floats, centred_products};
use crate::traces::Traces;
use fastrand::Rng;

pub(crate) use moves::{neighbour, random_guess};
pub(crate) use run::Objective;

/// Annealing runs for each column, each time that traces are added.
const RUNS: usize = 4;

#[derive(Clone, Copy)]
struct Best {
    secret: Secret,
    /// Whether two runs have ended at this guess. After that, the column gets one run at a time.
    repeated: bool,
}

pub(crate) struct Annealer {
    best: [Best; COLUMNS],
    rng: Rng,
}

fn predictions(traces: &Traces, column: usize, secret: Secret) -> Vec<f64> {
    let distance = |&d: &u32| f64::from(round_distance(CONSTANTS[column], secret, d));
    traces.public(column).iter().map(distance).collect()
}

impl Annealer {
    pub fn new() -> Self {
        // A fixed seed. The attack must not use the oscilloscope's, which determines the masks.
        let mut rng = Rng::with_seed(0);
        let start = |_| Best { secret: moves::random_guess(&mut rng), repeated: false };
        Self { best: std::array::from_fn(start), rng }
    }

    pub fn secrets(&self) -> [Secret; COLUMNS] {
        self.best.map(|best| best.secret)
    }

    pub fn correlations(&self, traces: &Traces, sample: usize) -> Vec<f64> {
        let measured = as_floats(traces.sample(sample));
        let correlation = |(column, secret)| {
            Scatter::of(&predictions(traces, column, secret), &measured).correlation()
        };
        self.secrets().into_iter().enumerate().map(correlation).collect()
    }

    /// Subtracts what the other columns' guesses explain, since they are most of a column's noise.
    fn without_others(&self, traces: &Traces, column: usize, measured: &[f64]) -> Vec<f64> {
        let mut rest = measured.to_vec();
        for other in (0..COLUMNS).filter(|&other| other != column) {
            let predicted = predictions(traces, other, self.best[other].secret);
            let slope = Scatter::of(&predicted, &rest).slope();
            rest.iter_mut().zip(predicted).for_each(|(value, toggles)| *value -= slope * toggles);
        }
        rest
    }

    /// Returns how many guesses it scored.
    pub fn improve(&mut self, traces: &Traces, sample: usize) -> u64 {
        let measured = as_floats(traces.sample(sample));
        let variance = centred_products(&measured, &measured) / measured.len() as f64;
        let mut tried = 0;
        for (column, a) in CONSTANTS.into_iter().enumerate() {
            let rest = self.without_others(traces, column, &measured);
            let Some(objective) = Objective::new(a, traces.public(column), &rest, variance) else {
                continue;
            };
            let correlation =
                |secret| Scatter::of(&predictions(traces, column, secret), &rest).correlation();
            let best = &mut self.best[column];
            for run in 0..RUNS {
                // The first run resumes from the best guess, which more traces may improve.
                let resumes = run == 0 && !best.repeated;
                let start = if resumes { best.secret } else { moves::random_guess(&mut self.rng) };
                let secret = objective.anneal(start, &mut self.rng);
                tried += objective.steps as u64;
                if secret == best.secret {
                    best.repeated |= !resumes;
                } else if correlation(secret) > correlation(best.secret) {
                    *best = Best { secret, repeated: false };
                }
                if best.repeated {
                    break;
                }
            }
        }
        tried
    }
}
