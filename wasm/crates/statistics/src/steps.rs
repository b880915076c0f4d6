//! How far the signal moves from one trace to the next of its class, at a few samples.
//!
//! Beside the variance, that shows how much of the noise is slow (von Neumann's ratio), even where the
//! two halves of a capture have the same level.

use crate::kernel::Rows;
use crate::sample::Sample;
use serde::{Deserialize, Serialize};

const PROBES: usize = 4;

/// The columns that are followed, spread evenly over the window.
fn probes(width: usize) -> [usize; PROBES] {
    std::array::from_fn(|probe| (2 * probe + 1) * width / (2 * PROBES))
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct ClassSteps {
    count: u64,
    squares: [f64; PROBES],
    #[serde(skip)]
    last: Option<[f64; PROBES]>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Steps([ClassSteps; 2]);

impl Steps {
    /// Takes the only trace in `row`.
    pub fn add(&mut self, row: &Rows, class: usize) {
        let steps = &mut self.0[class];
        let values = row.values(0, probes(row.width));
        if let Some(last) = steps.last.replace(values) {
            steps.count += 1;
            for probe in 0..PROBES {
                steps.squares[probe] += (values[probe] - last[probe]).powi(2);
            }
        }
    }

    /// Version 1 of the partial results has no steps.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|steps| steps.count == 0)
    }

    pub fn swap_classes(&mut self) {
        self.0.swap(0, 1);
    }

    pub fn merge(&mut self, other: &Self) {
        for (steps, more) in self.0.iter_mut().zip(&other.0) {
            steps.count += more.count;
            steps.squares.iter_mut().zip(more.squares).for_each(|(sum, more)| *sum += more);
        }
    }

    /// The share of the variance that neighbouring traces have in common, or 0 if chance explains it.
    pub fn slow_share(&self, width: usize, sample_at: impl Fn(usize) -> Sample) -> f64 {
        const STANDARD_ERRORS: f64 = 5.0;
        if self.is_empty() {
            return 0.0;
        }
        let count = (self.0[0].count + self.0[1].count) as f64;
        let share = |(probe, column): (usize, usize)| {
            let classes = sample_at(column).classes;
            let if_independent =
                |class: usize| 2.0 * self.0[class].count as f64 * classes[class].variance();
            1.0 - (self.0[0].squares[probe] + self.0[1].squares[probe])
                / (if_independent(0) + if_independent(1))
        };
        let shares: Vec<_> = probes(width)
            .into_iter()
            .enumerate()
            .map(share)
            .filter(|share| share.is_finite())
            .collect();
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        if mean * count.sqrt() > STANDARD_ERRORS { mean } else { 0.0 }
    }
}
