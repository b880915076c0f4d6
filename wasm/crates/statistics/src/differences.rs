//! Squared differences between successive traces of a class, at a few samples.
//!
//! Their ratio to the variance (von Neumann's ratio) shows slow drift, even where the two halves of a
//! capture have the same mean.

use crate::kernel::Rows;
use crate::sample::Sample;
use serde::{Deserialize, Serialize};

pub const COLUMNS: usize = 4;

/// The columns that are followed, spread evenly over the window.
pub fn followed_columns(width: usize) -> [usize; COLUMNS] {
    std::array::from_fn(|index| (2 * index + 1) * width / (2 * COLUMNS))
}

type Followed = [f64; COLUMNS];

#[inline(always)]
fn with_difference(squares: Followed, last: Followed, values: Followed) -> Followed {
    let sum = |index: usize| squares[index] + (values[index] - last[index]).powi(2);
    [sum(0), sum(1), sum(2), sum(3)]
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct ClassDifferences {
    count: u64,
    squares: Followed,
    #[serde(skip)]
    last: Option<Followed>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Differences([ClassDifferences; 2]);

impl Differences {
    /// `rows` are the next traces of `class`.
    #[inline(never)]
    pub fn add(&mut self, rows: &Rows, class: usize) {
        let columns = followed_columns(rows.width);
        self.add_values(columns.map(|column| rows.value(0, column)), class);
        let ClassDifferences { count, squares, last } = &mut self.0[class];
        let later = Rows { starts: &rows.starts[1..], ..*rows };
        *count += later.starts.len() as u64;
        let state = (*squares, last.expect("there has been a trace"));
        let (sums, values) = later.fold_values(columns, state, |(sums, last), values| {
            (with_difference(sums, last, values), values)
        });
        (*squares, *last) = (sums, Some(values));
    }

    /// Takes one trace's values in the followed columns.
    pub fn add_values(&mut self, values: Followed, class: usize) {
        let differences = &mut self.0[class];
        if let Some(last) = differences.last.replace(values) {
            differences.count += 1;
            differences.squares = with_difference(differences.squares, last, values);
        }
    }

    /// Version 1 of the partial results has no differences.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|differences| differences.count == 0)
    }

    pub fn swap_classes(&mut self) {
        self.0.swap(0, 1);
    }

    pub fn merge(&mut self, other: &Self) {
        for (differences, more) in self.0.iter_mut().zip(&other.0) {
            differences.count += more.count;
            differences.squares.iter_mut().zip(more.squares).for_each(|(sum, more)| *sum += more);
        }
    }

    /// The correlation of successive traces of a class, or 0 if chance explains it.
    #[inline(never)]
    pub fn autocorrelation(&self, width: usize, sample_at: impl Fn(usize) -> Sample) -> f64 {
        const STANDARD_ERRORS: f64 = 5.0;
        if self.is_empty() {
            return 0.0;
        }
        let count = (self.0[0].count + self.0[1].count) as f64;
        let share = |(index, column): (usize, usize)| {
            let classes = sample_at(column).classes;
            let if_independent =
                |class: usize| 2.0 * self.0[class].count as f64 * classes[class].variance();
            1.0 - (self.0[0].squares[index] + self.0[1].squares[index])
                / (if_independent(0) + if_independent(1))
        };
        let shares: Vec<_> = followed_columns(width)
            .into_iter()
            .enumerate()
            .map(share)
            .filter(|share| share.is_finite())
            .collect();
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        if mean * count.sqrt() > STANDARD_ERRORS { mean } else { 0.0 }
    }
}
