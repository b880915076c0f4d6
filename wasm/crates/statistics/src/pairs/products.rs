//! The sums of one class, from which each pair's centred product gets its mean and variance.

use super::Band;
use super::kernel::Batch;

/// A sample's pivot, and the sums of a and of a², where a is the sample less its pivot.
pub type Column = [f64; 3];
/// Σab, Σa²b, Σab² and Σa²b², where b is the later sample less its pivot.
pub type PairSums = [f64; 4];

/// Traces wait until there are enough for the kernel, unless they would take more values than this.
const MOST_WAITING: usize = 1 << 21;
/// More would cost the kernel's `f32` sums their precision, and its columns their place in the cache.
const MOST_ROWS: usize = 512;

/// A column's sums, and what must be added to its values to take them about another pivot.
#[derive(Clone, Copy)]
pub struct Shift {
    by: f64,
    before: [f64; 2],
    after: [f64; 2],
}

impl Shift {
    pub fn new(count: f64, [pivot, sum, squares]: Column, new_pivot: f64) -> Self {
        let by = pivot - new_pivot;
        let after = [sum + count * by, squares + by * (2.0 * sum + count * by)];
        Self { by, before: [sum, squares], after }
    }

    /// The sum of the squares about the new pivot.
    pub fn squares(&self) -> f64 {
        self.after[1]
    }
}

/// By the binomial theorem, first in a and then in b.
#[inline(always)]
pub fn shifted([ab, aab, abb, aabb]: PairSums, a: &Shift, b: &Shift) -> PairSums {
    let step = |[low, high]: [f64; 2], by: f64, other: f64| {
        [low + by * other, high + by * (2.0 * low + by * other)]
    };
    let [ab, aab] = step([ab, aab], a.by, b.before[0]);
    let [abb, aabb] = step([abb, aabb], a.by, b.before[1]);
    let [ab, abb] = step([ab, abb], b.by, a.after[0]);
    let [aab, aabb] = step([aab, aabb], b.by, a.after[1]);
    [ab, aab, abb, aabb]
}

pub struct Products {
    band: Band,
    /// These three leave out the traces that wait. The last two are empty until there is a trace.
    pub count: u64,
    pub columns: Vec<Column>,
    pub sums: Vec<PairSums>,
    waiting: Vec<f64>,
}

impl Products {
    pub fn new(band: Band) -> Self {
        Self { band, count: 0, columns: Vec::new(), sums: Vec::new(), waiting: Vec::new() }
    }

    pub fn add(&mut self, trace: &[f64]) {
        self.waiting.extend_from_slice(trace);
        let rows = self.waiting.len() / trace.len();
        if rows == MOST_ROWS || (self.waiting.len() >= MOST_WAITING && rows.is_multiple_of(8)) {
            self.flush();
        }
    }

    /// Adds the traces that wait.
    pub fn flush(&mut self) {
        if self.waiting.is_empty() {
            return;
        }
        let rows = (self.waiting.len() / self.band.samples()) as u64;
        let batch = Batch::new(&self.waiting, self.band.samples());
        self.waiting.clear();
        self.add_columns(rows, &batch.columns);
        let shifts = self.shifts(rows, &batch.columns, 0..self.band.samples());
        batch.for_each_pair(self.band, |place, first, second, more| {
            add_to(&mut self.sums[place], shifted(more, &shifts[first], &shifts[second]));
        });
    }

    fn shifts(&self, count: u64, other: &[Column], range: std::ops::Range<usize>) -> Vec<Shift> {
        range.map(|at| Shift::new(count as f64, other[at], self.columns[at][0])).collect()
    }

    /// Adds the single samples' sums of `count` other traces. Their pairs must follow.
    pub fn add_columns(&mut self, count: u64, other: &[Column]) {
        if self.count == 0 && count > 0 {
            self.columns = other.iter().map(|&[pivot, ..]| [pivot, 0.0, 0.0]).collect();
            self.sums = vec![[0.0; 4]; self.band.count()];
        }
        self.count += count;
        for (own, &other) in self.columns.iter_mut().zip(other) {
            let [sum, squares] = Shift::new(count as f64, other, own[0]).after;
            *own = [own[0], own[1] + sum, own[2] + squares];
        }
    }

    /// Adds the sums of those traces' pairs from `place` on.
    pub fn add_pairs(&mut self, count: u64, other: &[Column], place: usize, more: &[PairSums]) {
        let pairs: Vec<_> = self.band.pairs_from(place).take(more.len()).collect();
        let (low, high) = (pairs[0].0, self.band.seconds(pairs[pairs.len() - 1].0).end);
        let shifts = self.shifts(count, other, low..high);
        for ((own, &more), (first, second)) in self.sums[place..].iter_mut().zip(more).zip(pairs) {
            add_to(own, shifted(more, &shifts[first - low], &shifts[second - low]));
        }
    }

    /// For each column, the shift to its mean.
    pub fn centring(&self) -> Vec<Shift> {
        let count = self.count as f64;
        let centring =
            |&[_, sum, squares]: &Column| Shift::new(count, [0.0, sum, squares], sum / count);
        self.columns.iter().map(centring).collect()
    }
}

#[inline(always)]
fn add_to(sums: &mut PairSums, more: PairSums) {
    *sums = [sums[0] + more[0], sums[1] + more[1], sums[2] + more[2], sums[3] + more[3]];
}
