//! The t-test on traces that are stored sample by sample.
//!
//! Each column holds one sample of every trace, so its sums are complete before the next is read. What
//! needs a whole trace, such as its lowest and highest value, is kept for each trace until the end.

use crate::differences::{COLUMNS, followed_columns};
use crate::kernel::vector::*;
use crate::sample::whole_classes;
use crate::sums::{MAX_POWER, Sums};
use crate::welch::welch;
use crate::{Assessment, Block, Group, LeakageError, Order};

/// The state of the test after some of the traces.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    pub class_counts: [u64; 2],
    /// The largest |t| at each order.
    pub max_t: Vec<f64>,
}

/// The traces from one checkpoint to the next.
struct Segment {
    /// The rows of each group.
    rows: [Vec<u32>; 4],
    max_t: Vec<f64>,
}

/// Adds consecutive traces to an [`Assessment`], which must not be used until the pass has finished.
pub struct ColumnPass {
    groups: Vec<Group>,
    segments: Vec<Segment>,
    next_column: usize,
    /// These have a value for each trace.
    lowest: Vec<f64>,
    highest: Vec<f64>,
    first_not_finite: Vec<Option<u32>>,
    followed: [Vec<f64>; COLUMNS],
    decoded: Vec<f64>,
    limits: Option<[f64; 2]>,
}

impl ColumnPass {
    /// There is a group for each trace. A checkpoint follows each of the ascending `counts` of traces,
    /// the last of which is all of them.
    pub fn new(order: Order, groups: Vec<Group>, counts: &[u32]) -> Self {
        assert!(counts.is_sorted() && counts.last() == Some(&(groups.len() as u32)));
        let starts = [0].iter().chain(counts);
        let segment = |(&start, &end): (&u32, &u32)| {
            let mut rows: [Vec<u32>; 4] = Default::default();
            (start..end).for_each(|row| rows[groups[row as usize].index()].push(row));
            Segment { rows, max_t: vec![f64::NAN; order as usize] }
        };
        Self {
            segments: starts.zip(counts).map(segment).collect(),
            next_column: 0,
            lowest: vec![f64::INFINITY; groups.len()],
            highest: vec![f64::NEG_INFINITY; groups.len()],
            first_not_finite: vec![None; groups.len()],
            followed: Default::default(),
            decoded: Vec::new(),
            limits: None,
            groups,
        }
    }

    /// Adds the next samples of all the traces.
    pub fn update(&mut self, target: &mut Assessment, block: &Block) -> Result<(), LeakageError> {
        let (rows, columns) = (block.layout.rows, block.layout.columns);
        if rows != self.groups.len() {
            return Err(LeakageError::Groups { rows, groups: self.groups.len() });
        }
        let (found, expected) = (self.next_column + columns, target.window().sample_count);
        if found > expected {
            return Err(LeakageError::Columns { found, expected });
        }
        self.limits = block.limits();
        let by_column = block.transposed();
        for column in 0..columns {
            by_column.decode(column..column + 1, 0..rows, &mut self.decoded);
            let is_finite = self.add_sums(target);
            self.inspect(expected, is_finite);
            self.next_column += 1;
        }
        Ok(())
    }

    /// Returns whether the sums are finite, which they are only if every value is.
    fn add_sums(&mut self, target: &mut Assessment) -> bool {
        let order = target.order();
        let mut sums = target.sums(self.next_column);
        for Segment { rows, max_t } in &mut self.segments {
            for (sums, rows) in sums.as_flattened_mut().iter_mut().zip(rows) {
                if !rows.is_empty() {
                    *sums = sums.merged(&match order {
                        Order::First => power_sums::<2>(&self.decoded, rows),
                        Order::Second => power_sums::<4>(&self.decoded, rows),
                        Order::Third => power_sums::<6>(&self.decoded, rows),
                    });
                }
            }
            let classes = whole_classes(&sums);
            for (peak, order) in max_t.iter_mut().zip(order.and_below()) {
                *peak = peak.max(welch(&classes, order).t.abs());
            }
        }
        target.replace_sums(self.next_column, &sums);
        sums.as_flattened().iter().all(|sums| sums.powers[1].is_finite())
    }

    fn inspect(&mut self, width: usize, is_finite: bool) {
        let values = &self.decoded;
        for ((low, high), &value) in self.lowest.iter_mut().zip(&mut self.highest).zip(values) {
            *low = if value < *low { value } else { *low };
            *high = if *high < value { value } else { *high };
        }
        if !is_finite {
            let places = self.first_not_finite.iter_mut().zip(values);
            for (place, _) in places.filter(|(_, value)| !value.is_finite()) {
                place.get_or_insert(self.next_column as u32);
            }
        }
        for (kept, column) in self.followed.iter_mut().zip(followed_columns(width)) {
            if column == self.next_column {
                kept.clone_from(values);
            }
        }
    }

    /// Warnings call the first row trace `first_trace`.
    pub fn finish(
        &self,
        target: &mut Assessment,
        first_trace: u64,
    ) -> Result<Vec<Checkpoint>, LeakageError> {
        let window = target.window().clone();
        if self.next_column != window.sample_count {
            let (found, expected) = (self.next_column, window.sample_count);
            return Err(LeakageError::Columns { found, expected });
        }
        let (quality, differences) = target.checks_mut();
        for (row, group) in self.groups.iter().enumerate() {
            let trace = first_trace + row as u64;
            if let Some(column) = self.first_not_finite[row] {
                quality.add_not_finite(trace, window.first_sample + column as usize);
            } else {
                let range = [self.lowest[row], self.highest[row]];
                quality.add_range(trace, range, window.sample_count, self.limits);
            }
            differences.add_values(self.followed.each_ref().map(|kept| kept[row]), group.class());
        }
        let checkpoint = |Segment { rows, max_t }: &Segment| {
            target.add_counts(rows.each_ref().map(|rows| rows.len() as u64));
            Checkpoint { class_counts: target.class_counts(), max_t: max_t.clone() }
        };
        Ok(self.segments.iter().map(checkpoint).collect())
    }
}

/// The sums of the values in `rows`, about the first of them.
#[inline(always)]
fn power_sums<const HIGHEST: usize>(values: &[f64], rows: &[u32]) -> Sums {
    let value = |row: u32| values[row as usize];
    let pivot = value(rows[0]);
    let pivots = f64x2_splat(pivot);
    let add = |sums: &mut [v128; HIGHEST], pair: [f64; 2]| {
        let first = f64x2_sub(load_pair(&pair), pivots);
        let mut power = first;
        for sum in sums {
            *sum = f64x2_add(*sum, power);
            power = f64x2_mul(power, first);
        }
    };
    // Two sets of sums, so that an addition does not wait for the one before it.
    let [mut even, mut odd] = [[f64x2_splat(0.0); HIGHEST]; 2];
    let (fours, rest) = rows.as_chunks();
    for &[first, second, third, fourth] in fours {
        add(&mut even, [value(first), value(second)]);
        add(&mut odd, [value(third), value(fourth)]);
    }
    rest.iter().for_each(|&row| add(&mut even, [value(row), pivot]));

    let mut powers = [0.0; MAX_POWER + 1];
    powers[0] = rows.len() as f64;
    for power in 0..HIGHEST {
        let [left, right]: [f64; 2] = bytemuck::cast(f64x2_add(even[power], odd[power]));
        powers[power + 1] = left + right;
    }
    Sums { pivot, powers, highest: HIGHEST }
}
