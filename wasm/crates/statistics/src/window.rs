//! Which samples of each trace are tested, after any alignment.

use crate::LeakageError;
use crate::block::Block;

/// Static alignment: each trace is shifted to where it correlates best with a reference.
#[derive(Clone, Debug, PartialEq)]
pub struct Alignment {
    /// The reference window, less its mean.
    pattern: Vec<f64>,
    /// The column of a block at which the pattern lies in a trace that needs no shift.
    column: usize,
    max_shift: usize,
}

impl Alignment {
    pub fn new(reference: &[f64], column: usize, max_shift: usize) -> Result<Self, LeakageError> {
        let mean = reference.iter().sum::<f64>() / reference.len() as f64;
        if !mean.is_finite() || reference.iter().all(|&value| value == reference[0]) {
            return Err(LeakageError::FlatReference);
        }
        Ok(Self {
            pattern: reference.iter().map(|value| value - mean).collect(),
            column,
            max_shift,
        })
    }

    /// The shift with the highest Pearson correlation; of equals, the smallest.
    fn best_shift(&self, block: &Block, row: usize) -> isize {
        let length = self.pattern.len();
        let first = self.column.saturating_sub(self.max_shift);
        let end = block.layout.columns.min(self.column + length + self.max_shift);
        let mut decoded = Vec::new();
        block.decode(row..row + 1, first..end, &mut decoded);
        let mut values: Vec<_> = decoded.into_iter().map(f64::from_le_bytes).collect();
        let level = values[0];
        values.iter_mut().for_each(|value| *value -= level);

        let mut sum: f64 = values[..length - 1].iter().sum();
        let mut squares = dot(&values[..length - 1], &values[..length - 1]);
        let mut best = (f64::NEG_INFINITY, 0isize);
        for (index, candidate) in values.windows(length).enumerate() {
            let (oldest, newest) = (candidate[0], candidate[length - 1]);
            sum += newest;
            squares += newest * newest;
            let spread = squares - sum * sum / length as f64;
            let score = dot(candidate, &self.pattern) / spread.sqrt();
            let shift = (first + index) as isize - self.column as isize;
            let better = score > best.0 || (score == best.0 && shift.abs() < best.1.abs());
            if better && score.is_finite() {
                best = (score, shift);
            }
            sum -= oldest;
            squares -= oldest * oldest;
        }
        best.1
    }
}

/// In independent lanes, so that the compiler may use SIMD.
fn dot(left: &[f64], right: &[f64]) -> f64 {
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<8>(), right.as_chunks::<8>());
    let mut lanes = [0.0; 8];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    let rest = left_rest.iter().zip(right_rest).map(|(left, right)| left * right);
    lanes.into_iter().chain(rest).sum()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    /// The number by which the first tested sample is reported.
    pub first_sample: usize,
    pub sample_count: usize,
    /// The column of a block that holds that sample. Alignment needs its largest shift on either side.
    pub first_column: usize,
    pub alignment: Option<Alignment>,
}

impl Window {
    pub fn whole(sample_count: usize) -> Self {
        Self { first_sample: 0, sample_count, first_column: 0, alignment: None }
    }

    pub(crate) fn check(&self, block: &Block, groups: usize) -> Result<(), LeakageError> {
        let (rows, found) = (block.layout.rows, block.layout.columns);
        let end = self.first_column + self.sample_count;
        let expected = self.alignment.as_ref().map_or(end, |alignment| {
            (end + alignment.max_shift).max(alignment.column + alignment.pattern.len())
        });
        if found < expected {
            return Err(LeakageError::Columns { found, expected });
        }
        if rows != groups {
            return Err(LeakageError::Groups { rows, groups });
        }
        Ok(())
    }

    /// The column at which the tested samples start in a row, and whether the shift is at its limit.
    pub(crate) fn locate(&self, block: &Block, row: usize) -> (usize, bool) {
        let Some(alignment) = &self.alignment else { return (self.first_column, false) };
        let shift = alignment.best_shift(block, row);
        let at_limit = shift != 0 && shift.unsigned_abs() == alignment.max_shift;
        (self.first_column.saturating_add_signed(shift), at_limit)
    }
}
