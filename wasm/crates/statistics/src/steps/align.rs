//! Static alignment: each trace is shifted to where it correlates best with a reference.

use crate::LeakageError;

pub struct Alignment {
    /// The reference window, less its mean.
    pattern: Vec<f64>,
    /// Where the pattern lies in a trace that needs no shift.
    column: usize,
    max_shift: usize,
}

impl Alignment {
    pub fn new(reference: &[f64], column: usize, max_shift: usize) -> Result<Self, LeakageError> {
        let mean = reference.iter().sum::<f64>() / reference.len() as f64;
        if !mean.is_finite() || reference.iter().all(|&value| value == reference[0]) {
            return Err(LeakageError::FlatReference);
        }
        let pattern = reference.iter().map(|value| value - mean).collect();
        Ok(Self { pattern, column, max_shift })
    }

    pub fn is_limit(&self, shift: isize) -> bool {
        shift != 0 && shift.unsigned_abs() == self.max_shift
    }

    /// The shift with the highest Pearson correlation; of equals, the smallest. `values` is room to
    /// work in.
    pub fn best_shift(&self, trace: &[f64], values: &mut Vec<f64>) -> isize {
        let length = self.pattern.len();
        let first = self.column.saturating_sub(self.max_shift);
        let end = trace.len().min(self.column + length + self.max_shift);
        values.clear();
        values.extend(trace[first..end].iter().map(|value| value - trace[first]));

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
