//! Leakage of particular values: the signal-to-noise ratio, and the specific t-test.
//!
//! Each variable puts every trace in one of up to 256 groups. Both statistics follow from each group's
//! sum at each sample, so any number of variables take one pass. docs/reference/snr.md has the formulas.

mod batch;
pub mod kernel;
mod plan;
mod report;
mod tails;
mod tile;
mod verdict;

use crate::kernel::{Native, Rows};
use crate::quality::Quality;
use crate::{Block, Glitches, Layout, LeakageError, Pipeline, Window};
use batch::{Batch, Tiles, bias_of, sorted};
use kernel::{Lanes, TILE};
pub use plan::{CipherOperand, Grouping, Intermediate, ValuePlan, Variable};
pub use report::{ValueFinding, ValuePeak, ValueReport};
use serde::{Deserialize, Serialize};
use std::array::from_fn;
use std::ops::Range;
use tile::Tile;

const PIECE_BYTES: usize = 2 << 20;

/// What does not depend on the samples.
#[derive(Clone, Serialize, Deserialize)]
struct Counts {
    traces: u64,
    /// For each variable, each group's traces and the sum of their numbers.
    groups: Vec<Vec<(u64, f64)>>,
    /// The sum of the squares of the traces' numbers.
    squared_numbers: f64,
    /// How often a digest of all the variables' bytes has each value. It shows a repeated input.
    digests: Vec<u64>,
    quality: Quality,
    glitches: Glitches,
}

/// An accumulator, whose size depends on the samples and the variables alone.
pub struct ValueSums {
    plan: ValuePlan,
    window: Window,
    /// Each variable's rows in a tile.
    places: Vec<Range<usize>>,
    counts: Counts,
    /// Empty until a trace has been summed.
    tiles: Vec<Tile>,
    batch: Option<Batch>,
}

/// The powers of `count` values about a pivot that is `step` lower.
fn shifted([first, second, third, fourth]: [f64; 4], count: f64, step: f64) -> [f64; 4] {
    [
        first + step * count,
        second + step * (2.0 * first + step * count),
        third + step * (3.0 * second + step * (3.0 * first + step * count)),
        fourth + step * (4.0 * third + step * (6.0 * second + step * (4.0 * first + step * count))),
    ]
}

impl ValueSums {
    pub fn new(plan: ValuePlan, window: Window) -> Result<Self, LeakageError> {
        plan.check()?;
        let mut next = 0;
        let place = |variable: &Variable| {
            let start = next;
            next += variable.compared() * if variable.is_t_test() { 2 } else { 1 };
            start..next
        };
        let places = plan.variables.iter().map(place).collect();
        let groups = plan.variables.iter().map(|each| vec![(0, 0.0); each.group_count()]).collect();
        let counts = Counts {
            traces: 0,
            groups,
            squared_numbers: 0.0,
            digests: vec![0; 256],
            quality: Quality::default(),
            glitches: Glitches::default(),
        };
        Ok(Self { plan, window, places, counts, tiles: Vec::new(), batch: None })
    }

    fn group_rows(&self) -> usize {
        self.places.last().map_or(0, |place| place.end)
    }

    fn tile_count(&self) -> usize {
        self.window.sample_count.div_ceil(TILE)
    }

    /// Notes a trace that is constant, which swells the variance. Few need more than a glance.
    fn inspect(&mut self, block: &Block, row: usize, trace: u64) {
        let Layout { columns, row_stride, column_stride, element, .. } = block.layout;
        let at = |column: usize| {
            &block.bytes[row * row_stride + column * column_stride..][..element.size()]
        };
        if (1..columns.min(16)).all(|column| at(column) == at(0)) {
            let mut values = Vec::new();
            block.decode(row..row + 1, 0..columns, &mut values);
            let row = Rows {
                bytes: bytemuck::cast_slice(&values),
                native: Native::F64,
                starts: &[0],
                width: columns,
            };
            self.counts.quality.inspect(&row, trace, self.window.first_sample, None);
        }
    }

    /// `inputs` has a row for each trace. Only the traces that are `wanted` count. A `pipeline` that
    /// made the block has looked for faults before its steps.
    pub fn update(
        &mut self,
        block: &Block,
        pipeline: Option<&mut Pipeline>,
        inputs: &[u8],
        wanted: impl Fn(usize) -> bool,
        first_trace: u64,
    ) -> Result<(), LeakageError> {
        let (rows, width) = (block.layout.rows, self.plan.input_width);
        let (found, expected) = (block.layout.columns, self.window.sample_count);
        if found != expected {
            return Err(LeakageError::Columns { found, expected });
        }
        if inputs.len() != rows * width {
            return Err(LeakageError::Inputs { rows, bytes: inputs.len(), width });
        }
        // Integers are summed as such only about whole pivots, and squares are summed as floats.
        let bias = bias_of(block).filter(|_| !self.plan.variables.iter().any(Variable::is_t_test));
        if self.batch.as_ref().is_some_and(|batch| batch.bias().is_some() && batch.bias() != bias) {
            self.flush();
            self.batch = None;
        }
        if self.batch.is_none() {
            let pivots = || self.tiles.iter().flat_map(|tile| tile.pivots);
            let bias = bias.filter(|bias| {
                pivots().all(|pivot| f64::from((pivot - bias) as i16) + bias == pivot)
            });
            self.batch = Some(Batch::new(expected, self.places.len(), self.group_rows(), bias));
        }

        let all: Vec<usize> = (0..rows).filter(|&row| wanted(row)).collect();
        match pipeline {
            Some(pipeline) => self.counts.quality.merge(&pipeline.take_quality()),
            None => all.iter().for_each(|&row| self.inspect(block, row, first_trace + row as u64)),
        }
        for &row in &all {
            self.counts.glitches.inspect(
                block,
                row,
                first_trace + row as u64,
                self.window.first_sample,
            );
        }
        let mut left = all.as_slice();
        while let Some(batch) = self.batch.as_mut().filter(|_| !left.is_empty()) {
            let (now, later) = left.split_at(left.len().min(batch.capacity - batch.rows));
            batch.add(block, now);
            for &row in now {
                let number = (first_trace + row as u64) as f64;
                self.counts.add(
                    &self.plan,
                    &inputs[row * width..][..width],
                    number,
                    &mut batch.groups,
                );
            }
            if batch.rows == batch.capacity {
                self.flush();
            }
            left = later;
        }
        Ok(())
    }

    /// Sums the traces that wait.
    fn flush(&mut self) {
        let (tile_count, group_rows) = (self.tile_count(), self.group_rows());
        let Some(batch) = self.batch.as_mut().filter(|batch| batch.rows > 0) else { return };
        let lists: Vec<_> = (batch.groups.iter().zip(&self.plan.variables))
            .map(|(groups, variable)| sorted(groups, variable.group_count()))
            .collect();
        let runs: Vec<_> =
            lists.iter().map(|(members, ends)| kernel::runs_of(members, ends)).collect();
        let ends = lists.iter().map(|(_, ends)| ends);
        let sizes = ends.flat_map(|ends| {
            ends.iter().scan(0, |start, &end| Some(end - std::mem::replace(start, end)))
        });
        let largest_group = u64::from(sizes.max().unwrap_or(0));
        for index in 0..tile_count {
            if index == self.tiles.len() {
                let pivots = pivots_of(&batch.tiles, index, batch.rows);
                self.tiles.push(Tile::new(pivots, [[0.0; TILE]; 4], Vec::new()));
            }
            let tile = &mut self.tiles[index];
            let variables = self.plan.variables.iter().zip(&self.places).zip(&lists);
            let powers = match &mut batch.tiles {
                Tiles::Codes { tiles, bias, work } => {
                    let powers =
                        work.load(&tiles[index], tile.pivots.map(|pivot| (pivot - *bias) as i16));
                    let sums = tile.whole_rows(group_rows, largest_group * work.reach());
                    for (((_, place), (_, ends)), runs) in variables.zip(&runs) {
                        work.add(runs, ends, &mut sums[place.clone()]);
                    }
                    powers
                }
                Tiles::Values(tiles) => {
                    let rows = &mut tiles[index];
                    let powers = kernel::centre(rows, &tile.pivots);
                    for ((variable, place), (members, ends)) in variables {
                        let (sums, squares) = tile.real_rows(group_rows)[place.clone()]
                            .split_at_mut(variable.compared());
                        kernel::add_values::<false>(rows, (members, ends), sums);
                        kernel::add_values::<true>(rows, (members, ends), squares);
                    }
                    powers
                }
            };
            for (sum, more) in tile.powers.as_flattened_mut().iter_mut().zip(powers.as_flattened())
            {
                *sum += more;
            }
        }
        batch.clear();
    }

    fn tiles_per_piece(&self) -> usize {
        PIECE_BYTES.div_ceil((self.group_rows() + 5) * size_of::<Lanes>())
    }

    pub fn piece_count(&self) -> usize {
        self.tile_count().div_ceil(self.tiles_per_piece())
    }

    fn tiles_in(&self, piece: usize) -> Range<usize> {
        piece * self.tiles_per_piece()..self.tile_count().min((piece + 1) * self.tiles_per_piece())
    }

    /// The counts, then some tiles as little-endian `f64`.
    pub fn piece(&mut self, index: usize) -> Vec<u8> {
        self.flush();
        let mut bytes = postcard::to_allocvec(&self.counts).expect("numbers can be serialised");
        for tile in self.tiles.get(self.tiles_in(index)).unwrap_or(&[]) {
            let groups = (0..self.group_rows()).map(|row| tile.row(row));
            for lanes in [tile.pivots].into_iter().chain(tile.powers).chain(groups) {
                bytes.extend(lanes.map(f64::to_le_bytes).as_flattened());
            }
        }
        bytes
    }

    /// Another accumulator's pieces must all be merged, in order.
    pub fn merge_piece(&mut self, index: usize, bytes: &[u8]) -> Result<(), LeakageError> {
        self.flush();
        // Its pivots may not suit the kind of batch.
        self.batch = None;
        let (counts, rest) =
            postcard::take_from_bytes::<Counts>(bytes).or(Err(LeakageError::Damaged))?;
        let (places, size) = (self.tiles_in(index), (self.group_rows() + 5) * size_of::<Lanes>());
        if counts.traces == 0 {
            return Ok(());
        }
        if !counts.is_like(&self.counts)
            || rest.len() != places.len() * size
            || places.start > self.tiles.len()
        {
            return Err(LeakageError::Mismatch);
        }
        for (place, bytes) in places.zip(rest.chunks_exact(size)) {
            let values = bytes.as_chunks::<8>().0.as_chunks::<TILE>().0;
            let lanes = |row: usize| values[row].map(f64::from_le_bytes);
            let groups = (5..values.len()).map(lanes).collect();
            let other = Tile::new(lanes(0), from_fn(|power| lanes(1 + power)), groups);
            if place == self.tiles.len() {
                self.tiles.push(other);
            } else {
                self.merge_tile(place, &other, &counts);
            }
        }
        if index + 1 == self.piece_count() {
            self.counts.merge(&counts);
        }
        Ok(())
    }

    fn merge_tile(&mut self, index: usize, other: &Tile, counts: &Counts) {
        let count = self.group_rows();
        let tile = &mut self.tiles[index];
        let steps: Lanes = from_fn(|lane| other.pivots[lane] - tile.pivots[lane]);
        for (lane, &step) in steps.iter().enumerate() {
            let powers =
                shifted(from_fn(|power| other.powers[power][lane]), counts.traces as f64, step);
            tile.powers.iter_mut().zip(powers).for_each(|(sums, more)| sums[lane] += more);
        }
        let rows = tile.real_rows(count);
        for ((variable, place), sizes) in
            self.plan.variables.iter().zip(&self.places).zip(&counts.groups)
        {
            for (row, &(size, _)) in place.clone().zip(&sizes[..variable.compared()]) {
                let (sums, size) = (other.row(row), size as f64);
                for (lane, step) in steps.iter().enumerate() {
                    rows[row][lane] += sums[lane] + step * size;
                }
                if variable.is_t_test() {
                    for (lane, step) in steps.iter().enumerate() {
                        rows[row + 2][lane] +=
                            other.at(row + 2, lane) + step * (2.0 * sums[lane] + step * size);
                    }
                }
            }
        }
    }
}

/// The mean of the first few traces. It is exact for a constant, and whole for integers.
fn pivots_of(tiles: &Tiles, index: usize, rows: usize) -> Lanes {
    let rows = 0..rows.min(64);
    let mean = |value: &dyn Fn(usize) -> f64| {
        let first = value(rows.start);
        first + rows.clone().map(|row| value(row) - first).sum::<f64>() / rows.len() as f64
    };
    from_fn(|lane| match tiles {
        Tiles::Codes { tiles, bias, .. } => {
            mean(&|row| tiles[index][row].0[lane].into()).round() + bias
        }
        Tiles::Values(tiles) => mean(&|row| tiles[index][row][lane]),
    })
}

impl Counts {
    /// Also appends the trace's group for each variable.
    fn add(&mut self, plan: &ValuePlan, inputs: &[u8], number: f64, groups: &mut [Vec<u8>]) {
        let word = plan.intermediate.as_ref().map(|intermediate| intermediate.of(inputs));
        let subject = word.as_ref().map_or(inputs, |word| word);
        let mut digest = 0u8;
        let mut seen = 0;
        for ((variable, sizes), groups) in plan.variables.iter().zip(&mut self.groups).zip(groups) {
            let group = variable.group_of(subject);
            let (size, numbers) = &mut sizes[usize::from(group)];
            (*size, *numbers) = (*size + 1, *numbers + number);
            groups.push(group);
            for &byte in subject.get(variable.start.max(seen)..variable.end).unwrap_or(&[]) {
                digest = digest.wrapping_mul(31).wrapping_add(byte);
            }
            seen = seen.max(variable.end);
        }
        self.digests[usize::from(digest)] += 1;
        self.traces += 1;
        self.squared_numbers += number * number;
    }

    fn is_like(&self, other: &Self) -> bool {
        self.groups.iter().map(Vec::len).eq(other.groups.iter().map(Vec::len))
    }

    fn merge(&mut self, other: &Self) {
        self.traces += other.traces;
        self.glitches.merge(&other.glitches);
        self.quality.merge(&other.quality);
        self.squared_numbers += other.squared_numbers;
        for (own, more) in self.groups.iter_mut().flatten().zip(other.groups.iter().flatten()) {
            *own = (own.0 + more.0, own.1 + more.1);
        }
        self.digests.iter_mut().zip(&other.digests).for_each(|(own, more)| *own += more);
    }
}
