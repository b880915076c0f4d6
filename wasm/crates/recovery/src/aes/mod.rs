//! AES's first or last round, a key byte at a time, under each of the usual leakage models.

mod cipher;
mod correlate;
mod models;
mod scores;
mod toggles;
mod verdict;
mod verify;

use crate::Target;
use crate::products::lanes::{TILE, ZERO};
use crate::products::{Classes, Products, STATE_BYTES};
use crate::significance::threshold;
use correlate::correlate;
use scores::{Context, Leaders, Peak};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use toggles::Toggles;

pub use cipher::Bytes;
pub use models::{AesModel, Model};
pub use verdict::conclude;

pub fn bytes_per_sample(target: Target) -> usize {
    16 * size_of::<f32>() * if target == Target::AesLastRound { 512 } else { 256 }
}

/// A longer window takes several passes over the traces.
pub fn samples_per_pass(target: Target) -> usize {
    STATE_BYTES / bytes_per_sample(target)
}

pub fn products(target: Target, columns: Range<usize>) -> Products {
    if target == Target::AesLastRound {
        Products::new(Toggles::new(), 16, columns)
    } else {
        Products::new(Classes, 16, columns)
    }
}

/// One model's correlations by byte, guess and sample, written over `all`.
pub fn correlations(products: &Products, model: Model, all: &mut Vec<f32>) {
    let samples = products.columns.len();
    all.resize(16 * 256 * samples, 0.0);
    correlate(products, &[model], |_, byte, tile, rows| {
        let width = TILE.min(samples - tile * TILE);
        for (guess, row) in rows.iter().enumerate() {
            let place = &mut all[(256 * byte + guess) * samples + tile * TILE..];
            match place.first_chunk_mut().filter(|_| width == TILE) {
                Some(whole) => *whole = *row,
                None => place[..width].copy_from_slice(&row[..width]),
            }
        }
    });
}

/// One guess for each byte, and its correlation at each sample.
pub fn curves(products: &Products, model: Model, key: Bytes) -> Vec<Vec<f32>> {
    let mut curves = vec![Vec::new(); 16];
    correlate(products, &[model], |_, byte, _, rows| {
        curves[byte].extend(rows[usize::from(key[byte])]);
    });
    curves.iter_mut().for_each(|curve| curve.truncate(products.columns.len()));
    curves
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    traces: usize,
    /// By model, byte and guess.
    peaks: Vec<Peak>,
}

impl Checkpoint {
    fn of(&self, model: usize, byte: usize) -> &[Peak] {
        &self.peaks[256 * (16 * model + byte)..][..256]
    }
}

/// What the passes so far have shown.
#[derive(Serialize, Deserialize)]
pub struct Evidence {
    models: Vec<Model>,
    sample_count: usize,
    checkpoints: Vec<Checkpoint>,
    /// By model and byte, for each sample.
    leaders: Vec<Vec<Leaders>>,
}

impl Evidence {
    pub fn new(target: Target, sample_count: usize) -> Self {
        let models = Model::all(target);
        let leaders = vec![Vec::new(); 16 * models.len()];
        Self { models, sample_count, checkpoints: Vec::new(), leaders }
    }

    fn threshold(&self, traces: usize) -> f64 {
        threshold((16 * 256 * self.models.len()) as f64 * self.sample_count as f64, traces as f64)
    }

    /// Scores the guesses on the traces so far. Each pass must do so at the same numbers of traces.
    pub fn record(&mut self, products: &mut Products, ends_pass: bool) {
        products.flush();
        let traces = products.count() as usize;
        let threshold = self.threshold(traces).powi(2) as f32;
        let place = self.checkpoints.partition_point(|point| point.traces < traces);
        if self.checkpoints.get(place).is_none_or(|point| point.traces != traces) {
            let peaks = vec![Peak::default(); 16 * 256 * self.models.len()];
            self.checkpoints.insert(place, Checkpoint { traces, peaks });
        }
        let (peaks, columns) = (&mut self.checkpoints[place].peaks, &products.columns);
        // The linear model comes last at each tile, and is held to the first model's ghosts.
        let mut ghosts = ZERO;
        correlate(products, &self.models, |index, byte, tile, rows| {
            let (model, first_column) = (self.models[index], columns.start + tile * TILE);
            let context = Context { model, first_column, traces: traces as f32, threshold };
            let own = scores::raise(
                &mut peaks[256 * (16 * index + byte)..][..256],
                rows,
                &ghosts,
                &context,
            );
            if index == 0 {
                ghosts = own;
            }
            if ends_pass {
                let leaders = &mut self.leaders[16 * index + byte];
                leaders.truncate(first_column);
                let found = scores::leaders(rows, model.is_linear());
                leaders.extend(found.iter().take(columns.end - first_column));
            }
        });
    }
}
