//! The mergeable sums behind every correlation: of features of each trace's labels, of its samples,
//! and of their products. Their size does not depend on the number of traces.

mod batch;
mod features;
mod grouping;
pub mod lanes;
mod whole;

use crate::RecoveryError;
use batch::Batch;
use grouping::Grouping;
use lanes::{Lanes, Row, TILE, ZERO, add, add_scaled};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use whole::WholeBatch;

pub use batch::{BATCH_BYTES, Rows};
pub use features::{Bits, Classes, Features, Labels, Value};

/// The most that the products may take.
pub const STATE_BYTES: usize = 1 << 28;
const PIECE_BYTES: usize = 1 << 22;

/// Everything but the products. Samples are taken less their pivots.
#[derive(Default, Serialize, Deserialize)]
struct Margins {
    count: u64,
    /// Empty until there is a trace.
    pivots: Vec<f64>,
    /// The sum and the sum of squares of each sample, and of each feature.
    samples: Vec<[f64; 2]>,
    features: Vec<[f64; 2]>,
}

impl Margins {
    /// Sorts a batch by each label byte, and counts its traces and features.
    fn tally<'a>(&mut self, features: &dyn Features, bytes: &'a [u8], width: usize) -> Labels<'a> {
        let sorted = |byte| Grouping::new(bytes[byte..].iter().step_by(width).copied());
        let labels = Labels { bytes, width, groupings: (0..width).map(sorted).collect() };
        for (byte, totals) in self.features.chunks_mut(features.per_byte()).enumerate() {
            features.tally(&labels, byte, totals);
        }
        self.count += (bytes.len() / width) as u64;
        labels
    }
}

pub struct Products {
    features: Box<dyn Features>,
    width: usize,
    pub columns: Range<usize>,
    margins: Margins,
    /// By tile, then label byte, then feature.
    products: Vec<Lanes>,
    whole: WholeBatch,
    batch: Batch,
    labels: Vec<u8>,
}

/// One tile's samples. A sample that never varies has a scale of 0.
pub struct TileMoments {
    pub means: Lanes,
    /// One over the root of the sum of squared deviations.
    pub scales: Lanes,
}

/// One over the root of the sum of squared deviations, or 0 if that is only rounding.
pub fn scale_of([sum, squares]: [f64; 2], count: f64) -> f32 {
    let spread = squares - sum * sum / count;
    if spread > 1e-6 * squares { spread.sqrt().recip() as f32 } else { 0.0 }
}

impl Products {
    pub fn new(features: impl Features + 'static, width: usize, columns: Range<usize>) -> Self {
        let (rows, tiles) = (width * features.per_byte(), columns.len().div_ceil(TILE));
        let samples = vec![[0.0; 2]; tiles * TILE];
        Self {
            features: Box::new(features),
            width,
            margins: Margins { samples, features: vec![[0.0; 2]; rows], ..Margins::default() },
            products: vec![ZERO; tiles * rows],
            whole: WholeBatch::new(columns.len()),
            batch: Batch::new(columns.len()),
            columns,
            labels: Vec::new(),
        }
    }

    /// Adds these rows, which have `width` labels each.
    pub fn update(&mut self, source: &Rows, mut rows: &[usize], mut labels: &[u8]) {
        if self.margins.pivots.is_empty() && !rows.is_empty() {
            self.margins.pivots = self.columns.clone().map(|at| source.pivot(rows, at)).collect();
        }
        let is_whole =
            self.features.are_classes() && WholeBatch::takes(source, &self.margins.pivots);
        while !rows.is_empty() {
            let room = if is_whole { self.whole.room() } else { self.batch.room() };
            let taken = rows.len().min(room);
            let (these, theirs) = (&rows[..taken], &labels[..taken * self.width]);
            if is_whole {
                self.whole.push(source, these, &self.columns);
                self.whole.labels.extend(theirs);
            } else {
                self.batch.push(source, these, self.columns.start, &self.margins.pivots);
                self.labels.extend(theirs);
            }
            (rows, labels) = (&rows[taken..], &labels[taken * self.width..]);
            if taken == room {
                self.flush();
            }
        }
    }

    /// Sums the traces that are waiting. The methods that read the sums need this first.
    pub fn flush(&mut self) {
        if self.whole.rows > 0 {
            let labels = self.margins.tally(&*self.features, &self.whole.labels, self.width);
            let (groupings, Margins { pivots, samples, .. }) =
                (labels.groupings, &mut self.margins);
            self.whole.drain(&groupings, pivots, &mut self.products, samples);
        }
        if self.batch.rows == 0 {
            return;
        }
        let (width, per_byte) = (self.width, self.features.per_byte());
        let labels = self.margins.tally(&*self.features, &self.labels, width);
        let states = self.products.chunks_mut(width * per_byte);
        let margins = self.margins.samples.chunks_mut(TILE);
        for ((tile, state), samples) in self.batch.tiles().zip(states).zip(margins) {
            add_margins(tile, samples);
            for (byte, sums) in state.chunks_mut(per_byte).enumerate() {
                self.features.accumulate(&labels, byte, tile, sums);
            }
        }
        self.batch.clear();
        self.labels.clear();
    }

    pub fn count(&self) -> u64 {
        self.margins.count + (self.batch.rows + self.whole.rows) as u64
    }

    pub fn tile_count(&self) -> usize {
        self.columns.len().div_ceil(TILE)
    }

    pub fn moments(&self, tile: usize) -> TileMoments {
        let (samples, count) = (&self.margins.samples[tile * TILE..], self.count().max(1) as f64);
        TileMoments {
            means: std::array::from_fn(|lane| (samples[lane][0] / count) as f32),
            scales: std::array::from_fn(|lane| scale_of(samples[lane], count)),
        }
    }

    /// The sum and the sum of squares of each of a byte's features.
    pub fn totals(&self, byte: usize) -> &[[f64; 2]] {
        let per_byte = self.features.per_byte();
        &self.margins.features[byte * per_byte..][..per_byte]
    }

    pub fn sums(&self, tile: usize, byte: usize) -> &[Lanes] {
        let per_byte = self.features.per_byte();
        &self.products[(tile * self.width + byte) * per_byte..][..per_byte]
    }

    /// Pearson's correlation of one feature with each sample.
    pub fn correlations(&self, byte: usize, feature: usize) -> Vec<f32> {
        let total = self.totals(byte)[feature];
        let scale = scale_of(total, self.count() as f64);
        let tiles = (0..self.tile_count()).flat_map(|tile| {
            let TileMoments { means, scales } = self.moments(tile);
            let mut joint = self.sums(tile, byte)[feature];
            add_scaled(&mut joint, &means, -total[0] as f32);
            (0..TILE).map(move |lane| joint[lane] * scale * scales[lane])
        });
        tiles.take(self.columns.len()).collect()
    }

    fn tiles_per_piece(&self) -> usize {
        (PIECE_BYTES / size_of::<Lanes>() / self.margins.features.len().max(1)).max(1)
    }

    pub fn piece_count(&self) -> usize {
        self.tile_count().div_ceil(self.tiles_per_piece())
    }

    fn tiles_of(&self, piece: usize) -> Range<usize> {
        let step = self.tiles_per_piece();
        (piece * step).min(self.tile_count())..((piece + 1) * step).min(self.tile_count())
    }

    fn columns_of(&self, tiles: &Range<usize>) -> Range<usize> {
        tiles.start * TILE..(tiles.end * TILE).min(self.columns.len())
    }

    /// Some tiles' margins, followed by their products as little-endian `f32`.
    pub fn piece(&mut self, index: usize) -> Vec<u8> {
        self.flush();
        let (tiles, rows) = (self.tiles_of(index), self.margins.features.len());
        let columns = self.columns_of(&tiles);
        let margins = Margins {
            count: self.margins.count,
            pivots: self.margins.pivots.get(columns.clone()).unwrap_or_default().to_vec(),
            samples: self.margins.samples[columns].to_vec(),
            features: self.margins.features.clone(),
        };
        let mut bytes = postcard::to_allocvec(&margins).expect("it is plain data");
        let products = self.products[tiles.start * rows..tiles.end * rows].as_flattened();
        bytes.extend_from_slice(bytemuck::cast_slice(products));
        bytes
    }

    /// Another accumulator's pieces must all be merged, in order, before anything else is done.
    pub fn merge(&mut self, piece: &[u8], index: usize) -> Result<(), RecoveryError> {
        self.flush();
        let (other, products) =
            postcard::take_from_bytes::<Margins>(piece).map_err(|_| RecoveryError::Damaged)?;
        let (tiles, rows) = (self.tiles_of(index), self.margins.features.len());
        let columns = self.columns_of(&tiles);
        let fits = other.features.len() == rows
            && other.samples.len() == columns.len()
            && (other.count == 0 || other.pivots.len() == columns.len())
            && products.len() == tiles.len() * rows * size_of::<Lanes>();
        if !fits || tiles.is_empty() {
            return Err(RecoveryError::Damaged);
        }
        if other.count == 0 {
            return Ok(());
        }
        if self.margins.pivots.len() == columns.start {
            self.margins.pivots.extend(&other.pivots);
        }
        let pivots = self.margins.pivots.get(columns.clone()).ok_or(RecoveryError::Damaged)?;
        let mut shifts = vec![ZERO; tiles.len()];
        for (at, ours) in self.margins.samples[columns].iter_mut().enumerate() {
            let ([sum, squares], shift) = (other.samples[at], other.pivots[at] - pivots[at]);
            let moved = other.count as f64 * shift;
            *ours = [ours[0] + sum + moved, ours[1] + squares + shift * (2.0 * sum + moved)];
            shifts[at / TILE][at % TILE] = shift as f32;
        }
        let theirs = products.chunks_exact(size_of::<Lanes>()).map(bytemuck::pod_read_unaligned);
        for (at, (ours, mut theirs)) in
            self.products[tiles.start * rows..].iter_mut().zip(theirs).enumerate()
        {
            add_scaled(&mut theirs, &shifts[at / rows], other.features[at % rows][0] as f32);
            add(ours, &theirs);
        }
        if index == 0 {
            self.margins.count += other.count;
            for (ours, theirs) in self.margins.features.iter_mut().zip(other.features) {
                *ours = [ours[0] + theirs[0], ours[1] + theirs[1]];
            }
        }
        Ok(())
    }
}

/// A few traces are summed in `f32`, and those sums in `f64`.
#[inline(never)]
fn add_margins(tile: &[Row], margins: &mut [[f64; 2]]) {
    for rows in tile.chunks(64) {
        let (mut sums, mut squares) = (ZERO, ZERO);
        for Row(row) in rows {
            add(&mut sums, row);
        }
        for Row(row) in rows {
            (0..TILE).for_each(|lane| squares[lane] += row[lane] * row[lane]);
        }
        for (lane, margin) in margins.iter_mut().enumerate() {
            *margin = [margin[0] + f64::from(sums[lane]), margin[1] + f64::from(squares[lane])];
        }
    }
}
