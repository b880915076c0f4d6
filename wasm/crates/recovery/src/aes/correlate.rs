//! From the sums to Pearson's correlation of every guess with every sample, a tile at a time.

use super::models::{AesModel, Model};
use crate::products::lanes::{Lanes, TILE, add_scaled, spectrum, table, transform};
use crate::products::{Products, TileMoments, scale_of};

/// For each guess, one over the root of its predictions' sum of squared deviations.
fn guess_scales(products: &Products, model: Model, byte: usize) -> [f32; 256] {
    let (totals, count) = (products.totals(byte), products.count() as f64);
    if model.name == AesModel::StateDistance {
        return std::array::from_fn(|guess| scale_of(totals[256 + guess], count));
    }
    let weights: [f64; 256] = std::array::from_fn(|value| model.weight(value as u8, 0).into());
    std::array::from_fn(|guess| {
        let sums = (0..256).fold([0.0; 2], |[sum, squares], value| {
            let (members, weight) = (totals[value][0], weights[value ^ guess] - 4.0);
            [sum + members * weight, squares + members * weight * weight]
        });
        scale_of(sums, count)
    })
}

#[inline(always)]
fn centre(rows: &mut [Lanes; 256], sums: &[Lanes], totals: &[[f64; 2]], means: &Lanes) {
    for ((row, sum), total) in rows.iter_mut().zip(sums).zip(totals) {
        *row = *sum;
        add_scaled(row, means, -total[0] as f32);
    }
}

/// Calls `visit` with a model's index, a byte, a tile, and a row of correlations for each guess.
pub fn correlate(
    products: &Products,
    models: &[Model],
    mut visit: impl FnMut(usize, usize, usize, &[Lanes; 256]),
) {
    let spectra: Vec<_> = (models.iter())
        .map(|model| spectrum(|value| f32::from(model.weight(value, 0)) - 4.0))
        .collect();
    let moments: Vec<_> = (0..products.tile_count()).map(|tile| products.moments(tile)).collect();
    let (mut classes, mut rows) = (table(), table());
    for byte in 0..16 {
        let totals = products.totals(byte);
        let by_guess: Vec<_> = models.iter().map(|&m| guess_scales(products, m, byte)).collect();
        for (tile, TileMoments { means, scales }) in moments.iter().enumerate() {
            let sums = products.sums(tile, byte);
            centre(&mut classes, sums, totals, means);
            transform(&mut classes);
            for (index, model) in models.iter().enumerate() {
                if model.name == AesModel::StateDistance {
                    centre(&mut rows, &sums[256..], &totals[256..], means);
                } else {
                    for ((row, class), factor) in
                        rows.iter_mut().zip(&*classes).zip(&spectra[index])
                    {
                        (0..TILE).for_each(|lane| row[lane] = class[lane] * factor);
                    }
                    transform(&mut rows);
                }
                for (row, scale) in rows.iter_mut().zip(&by_guess[index]) {
                    (0..TILE).for_each(|lane| row[lane] *= scale * scales[lane]);
                }
                visit(index, byte, tile, &rows);
            }
        }
    }
}
