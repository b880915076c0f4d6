//! The shortlisted samples of the first traces, which the search needs in memory.

use crate::RecoveryError;
use crate::products::Rows;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// With at most 192 samples each, these take at most 101 MB.
pub const MOST_TRACES: usize = 1 << 17;

#[derive(Serialize, Deserialize)]
pub struct Kept {
    columns: Vec<usize>,
    /// Each sample is kept less its pivot.
    pivots: Vec<f64>,
    samples: Vec<Vec<f32>>,
    public: Vec<[u32; 4]>,
}

impl Kept {
    pub fn new(columns: Vec<usize>) -> Self {
        let samples = vec![Vec::new(); columns.len()];
        Self { columns, pivots: Vec::new(), samples, public: Vec::new() }
    }

    pub fn room(&self) -> usize {
        MOST_TRACES - self.public.len()
    }

    pub fn update(&mut self, source: &Rows, rows: &[usize], public: &[[u32; 4]]) {
        let rows = &rows[..rows.len().min(self.room())];
        if self.public.is_empty() && !rows.is_empty() {
            self.pivots = self.columns.iter().map(|&column| source.pivot(rows, column)).collect();
        }
        for ((values, &column), pivot) in
            self.samples.iter_mut().zip(&self.columns).zip(&self.pivots)
        {
            values.extend(rows.iter().map(|&row| (source.value(row, column) - pivot) as f32));
        }
        self.public.extend(&public[..rows.len()]);
    }

    /// Appends the traces that follow ours.
    pub fn merge(&mut self, other: Self) -> Result<(), RecoveryError> {
        if other.columns != self.columns {
            return Err(RecoveryError::Damaged);
        }
        if self.public.is_empty() {
            self.pivots.clone_from(&other.pivots);
        }
        let taken = other.public.len().min(self.room());
        let shifts = other.pivots.iter().zip(&self.pivots).map(|(new, old)| (new - old) as f32);
        for ((values, more), shift) in self.samples.iter_mut().zip(&other.samples).zip(shifts) {
            values.extend(more.iter().take(taken).map(|value| value + shift));
        }
        self.public.extend(&other.public[..taken]);
        Ok(())
    }

    /// The samples and public words of the first trace with each input. Repeats of one input, such
    /// as a t-test's fixed class, would let any guess fit their mean.
    pub fn into_distinct(mut self) -> (Vec<Vec<f32>>, Vec<[u32; 4]>) {
        let mut seen = HashSet::new();
        let is_new: Vec<_> = self.public.iter().map(|&words| seen.insert(words)).collect();
        fn keep<T>(values: &mut Vec<T>, is_new: &[bool]) {
            let mut flags = is_new.iter();
            values.retain(|_| flags.next() == Some(&true));
        }
        self.samples.iter_mut().for_each(|values| keep(values, &is_new));
        keep(&mut self.public, &is_new);
        (self.samples, self.public)
    }
}
