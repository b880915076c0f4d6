//! Compares guesses by their likelihood under the leaks that one guess has revealed.

use super::explain::Explanation;
use super::signals::{Signals, add_scaled, centred, dot};
use crate::annealing::neighbour;
use crate::column::Secret;
use crate::leaks::{CHUNK, LEAKS, Words, predict};
use fastrand::Rng;

/// A comparison stops once the rival is this many standard errors behind.
const STOP_BEHIND_ERRORS: f64 = 4.0;
const CHUNKS_PER_CHECK: usize = 4;
const ANNEALING_STEPS: usize = 3000;
/// The first temperature, as a fraction of the log-likelihood ratio.
const HOT: f64 = 0.015;
/// A climb ends after this many moves without a gain.
const MOVES_WITHOUT_GAIN: usize = 1000;

/// One leak, with every sample that holds it pooled by slope over noise: a matched filter.
pub(super) struct Term {
    pub leak: usize,
    pub predicted: Vec<f32>,
    mean: f32,
    /// The pooled samples are this times the prediction, plus noise.
    pub gain: f32,
    pub pooled: Vec<f32>,
}

pub(super) struct Fit<'a> {
    pub a: u32,
    pub public: &'a [u32],
    pub terms: Vec<Term>,
}

/// A running sum of differences in log-likelihood, one for each trace.
#[derive(Clone, Copy, Default)]
pub(super) struct Lead {
    pub sum: f64,
    squares: f64,
}

impl Lead {
    pub fn add(&mut self, rival: &[f32; CHUNK], current: &[f32; CHUNK]) {
        let differences: [f32; CHUNK] = std::array::from_fn(|at| rival[at] - current[at]);
        self.sum += f64::from(differences.iter().sum::<f32>());
        self.squares += f64::from(differences.iter().map(|step| step * step).sum::<f32>());
    }

    /// Vuong's test, which holds however the samples' noise is correlated.
    pub fn is_behind(self, standard_errors: f64) -> bool {
        self.sum < -standard_errors * self.squares.sqrt()
    }
}

impl<'a> Fit<'a> {
    pub fn new(signals: &Signals<'a>, Explanation { secret, matches, .. }: &Explanation) -> Self {
        let Signals { a, public, .. } = *signals;
        let mut terms: Vec<Term> = Vec::new();
        for found in matches.chunk_by(|left, right| left.sample == right.sample) {
            let mut rest = signals.samples[found[0].sample].clone();
            let least = super::LEAST_NOISE * dot(&rest, &rest);
            let mut slopes: Vec<(usize, f64)> = Vec::new();
            for one in found {
                let place =
                    terms.iter().position(|term| term.leak == one.leak).unwrap_or_else(|| {
                        let (predicted, mean) = centred(&predict(one.leak, a, *secret, public));
                        let pooled = vec![0.0; public.len()];
                        terms.push(Term { leak: one.leak, predicted, mean, gain: 0.0, pooled });
                        terms.len() - 1
                    });
                add_scaled(&mut rest, &terms[place].predicted, -one.slope);
                match slopes.iter_mut().find(|(other, _)| *other == place) {
                    Some((_, slope)) => *slope += one.slope,
                    None => slopes.push((place, one.slope)),
                }
            }
            let noise = dot(&rest, &rest).max(least) / public.len() as f64;
            for (place, slope) in slopes {
                let term = &mut terms[place];
                term.gain += (slope * slope / noise) as f32;
                add_scaled(&mut term.pooled, &rest, slope / noise);
                add_scaled(&mut term.pooled, &term.predicted, slope * slope / noise);
            }
        }
        Self { a, public, terms }
    }

    /// The log-likelihood ratio of each trace, a chunk at a time.
    pub fn likelihoods(&self, secret: Secret) -> impl Iterator<Item = [f32; CHUNK]> {
        let mut words = Words::new(self.a, secret);
        self.public.as_chunks::<CHUNK>().0.iter().enumerate().map(move |(index, chunk)| {
            words.run(chunk);
            let mut sums = [0.0; CHUNK];
            for term in &self.terms {
                let counts = LEAKS[term.leak].count(&words);
                let pooled = &term.pooled.as_chunks::<CHUNK>().0[index];
                for at in 0..CHUNK {
                    let predicted = counts[at] as i32 as f32 - term.mean;
                    sums[at] += predicted * (pooled[at] - 0.5 * term.gain * predicted);
                }
            }
            sums
        })
    }

    /// The rival's lead over the guess whose likelihoods are `current`. Returns `None` as soon as
    /// it is clearly below `least`.
    pub fn lead(&self, rival: Secret, current: &[[f32; CHUNK]], least: f64) -> Option<Lead> {
        let mut lead = Lead::default();
        for (index, (theirs, ours)) in self.likelihoods(rival).zip(current).enumerate() {
            lead.add(&theirs, ours);
            let sum = lead.sum - least * (index + 1) as f64 / current.len() as f64;
            if (index + 1) % CHUNKS_PER_CHECK == 0
                && (Lead { sum, ..lead }).is_behind(STOP_BEHIND_ERRORS)
            {
                return None;
            }
        }
        Some(lead)
    }

    /// Anneals briefly from `start`, and then climbs from the best guess visited.
    pub fn improve(&self, start: Secret, heat: f64, rng: &mut Rng) -> Secret {
        let (mut guess, mut current) = (start, self.likelihoods(start).collect::<Vec<_>>());
        let mut score: f64 = current.as_flattened().iter().copied().map(f64::from).sum();
        let (mut best, mut best_score) = (guess, score);
        let (mut step, mut last_gain) = (0, 0);
        while step < ANNEALING_STEPS.max(last_gain) + MOVES_WITHOUT_GAIN {
            if step == ANNEALING_STEPS {
                (guess, score, current) = (best, best_score, self.likelihoods(best).collect());
            }
            let warmth = ANNEALING_STEPS.saturating_sub(step) as f64 / ANNEALING_STEPS as f64;
            let least = heat * HOT * warmth * best_score.abs() * (1.0 - rng.f64()).ln();
            let next = neighbour(self.a, guess, rng);
            step += 1;
            if let Some(lead) = self.lead(next, &current, least).filter(|lead| lead.sum > least) {
                (guess, score, current) =
                    (next, score + lead.sum, self.likelihoods(next).collect());
                if score > best_score + 1e-6 * best_score.abs() {
                    (best, best_score, last_gain) = (guess, score, step);
                }
            }
        }
        best
    }
}
