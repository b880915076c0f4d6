//! Given a guess, finds which leaks each sample holds, by matching pursuit.

use super::signals::{Signals, centred, dot};
use crate::column::Secret;
use crate::leaks::{CHUNK, LEAKS, Words};

/// A leak must raise twice the log-likelihood by this much: five standard errors.
const LEAST_GAIN: f64 = 25.0;
const MOST_PER_SAMPLE: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    pub leak: usize,
    /// Its place among the column's samples.
    pub sample: usize,
    pub slope: f64,
    /// With the sample, before any other match is subtracted.
    pub correlation: f64,
}

#[derive(Clone)]
pub(super) struct Explanation {
    pub secret: Secret,
    pub matches: Vec<Match>,
    /// Twice the log-likelihood ratio against no leak, less `LEAST_GAIN` for each match.
    pub score: f64,
}

fn predict_all(signals: &Signals, secret: Secret) -> Vec<Vec<u8>> {
    let mut words = Words::new(signals.a, secret);
    let mut counts = vec![vec![0; signals.public.len()]; LEAKS.len()];
    for (index, chunk) in signals.public.as_chunks::<CHUNK>().0.iter().enumerate() {
        words.run(chunk);
        for (leak, counts) in LEAKS.iter().zip(&mut counts) {
            let place = counts[index * CHUNK..].iter_mut();
            place.zip(&leak.count(&words)).for_each(|(place, &count)| *place = count as u8);
        }
    }
    counts
}

pub(super) fn explain(signals: &Signals, secret: Secret) -> Explanation {
    explain_by(signals, secret, LEAKS.len())
}

/// Tries only the first `leak_count` leaks.
pub(super) fn explain_by(signals: &Signals, secret: Secret, leak_count: usize) -> Explanation {
    let traces = signals.public.len() as f64;
    let counts = predict_all(signals, secret);
    // For each leak, its sum of squares and its sum of products with each sample.
    let sums: Vec<(f64, Vec<f64>)> = (counts.iter().map(|counts| centred(counts).0))
        .map(|leak| (dot(&leak, &leak), signals.samples.iter().map(|y| dot(&leak, y)).collect()))
        .collect();
    let mut overlaps: Vec<Option<Vec<f64>>> = vec![None; LEAKS.len()];
    let overlaps_of = |leak: usize| {
        let chosen = centred(&counts[leak]).0;
        counts.iter().map(|other| dot(&chosen, &centred(other).0)).collect()
    };

    let mut explanation = Explanation { secret, matches: Vec::new(), score: 0.0 };
    for (sample, values) in signals.samples.iter().enumerate() {
        let total = dot(values, values);
        let mut joint: Vec<_> = sums.iter().map(|(_, joint)| joint[sample]).collect();
        let mut left = total;
        for _ in 0..MOST_PER_SAMPLE {
            let explained = |leak: usize| joint[leak].powi(2) / sums[leak].0.max(1.0);
            // Of equal leaks the first is taken, which is the more usual.
            let leak = (0..leak_count).rev().max_by(|&a, &b| explained(a).total_cmp(&explained(b)));
            let leak = leak.expect("there are leaks");
            let rest = (left - explained(leak)).max(total * super::LEAST_NOISE);
            let gain = traces * (left / rest).ln();
            if gain.is_nan() || gain < LEAST_GAIN {
                break;
            }
            let (spread, slope) = (sums[leak].0, joint[leak] / sums[leak].0);
            let correlation = sums[leak].1[sample] / (spread * total).sqrt();
            explanation.matches.push(Match { leak, sample, slope, correlation });
            explanation.score += gain - LEAST_GAIN;
            left = rest;
            let shared = overlaps[leak].get_or_insert_with(|| overlaps_of(leak));
            joint.iter_mut().zip(shared).for_each(|(joint, shared)| *joint -= slope * *shared);
        }
    }
    explanation
}

impl Explanation {
    pub fn strongest(&self) -> Option<Match> {
        let size = |found: &&Match| found.correlation.abs();
        self.matches.iter().max_by(|a, b| size(a).total_cmp(&size(b))).copied()
    }

    /// Whether any match correlates this strongly.
    pub fn reaches(&self, correlation: f64) -> bool {
        self.strongest().is_some_and(|found| found.correlation.abs() >= correlation)
    }

    /// Of two guesses that explain as much, the one whose samples rise with its leaks is preferred.
    pub fn merit(&self) -> f64 {
        let rises = self.strongest().is_some_and(|found| found.slope > 0.0);
        self.score * if rises { 1.001 } else { 1.0 }
    }
}
