//! Chooses the samples worth attacking, without guessing the key.
//!
//! Carries are biased, so the words of round one correlate a little with single bits of the public
//! word, whatever the key. `d ^= a; d <<<= 16` shows instead in the XOR of the word's two halves.

use crate::products::{Bits, Products};
use chacha_attack::Candidates;
use serde::{Deserialize, Serialize};

/// For each column, the four bytes of its public word and the two of that XOR.
const LABELS_PER_COLUMN: usize = 6;
const PER_COLUMN: usize = 48;
/// In standard deviations above chance.
const DEPENDENT: f32 = 4.0;
/// A pulse that spans many samples gets only this many of them, which leaves room for others.
const MOST_ALIKE: usize = 3;
const ALIKE_CORRELATION: f32 = 0.85;

pub const BYTES_PER_SAMPLE: usize = 4 * LABELS_PER_COLUMN * 8 * size_of::<f32>();

#[derive(Clone, Serialize, Deserialize)]
pub struct Shortlist {
    /// Columns of the window, in order. The candidates are places in this list.
    pub kept: Vec<usize>,
    pub candidates: [Candidates; 4],
    /// The columns of the cipher whose public word is not random enough to attack.
    pub unvaried: Vec<usize>,
    pub trace_count: usize,
}

pub fn products(sample_count: usize) -> Products {
    Products::new(Bits, 4 * LABELS_PER_COLUMN, 0..sample_count)
}

pub fn labels(public: &[[u32; 4]]) -> Vec<u8> {
    let bytes = public.as_flattened().iter().map(|word| word.to_le_bytes());
    bytes.flat_map(|[a, b, c, d]| [a, b, c, d, a ^ c, b ^ d]).collect()
}

/// For each sample, its correlation with each of a column's 48 bits, in standard errors.
fn signatures(products: &Products, column: usize) -> Vec<[f32; 48]> {
    let mut signatures = vec![[0.0; 48]; products.columns.len()];
    let root = (products.count() as f32).sqrt();
    for bit in 0..48 {
        let correlations = products.correlations(LABELS_PER_COLUMN * column + bit / 8, bit % 8);
        signatures.iter_mut().zip(correlations).for_each(|(all, one)| all[bit] = one * root);
    }
    // The word's own Hamming weight says nothing of the key.
    for signature in &mut signatures {
        let mean = signature[..32].iter().sum::<f32>() / 32.0;
        signature[..32].iter_mut().for_each(|value| *value -= mean);
    }
    signatures
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// A χ² as a standard normal score, after Wilson and Hilferty.
fn normal(chi_squared: f32, degrees: f32) -> f32 {
    let variance = 2.0 / (9.0 * degrees);
    ((chi_squared / degrees).cbrt() - 1.0 + variance) / variance.sqrt()
}

/// The two strongest samples, and the two that depend most on their two weakest bytes.
fn widest(signatures: &[[f32; 48]], samples: &[usize]) -> Vec<usize> {
    let breadth = |&place: &usize| {
        let bytes = signatures[samples[place]].as_chunks::<8>().0;
        let mut energies: [f32; 4] = std::array::from_fn(|byte| dot(&bytes[byte], &bytes[byte]));
        energies.sort_by(f32::total_cmp);
        energies[0] + energies[1]
    };
    let mut places: Vec<_> = (0..samples.len()).collect();
    places[samples.len().min(2)..].sort_by(|a, b| breadth(b).total_cmp(&breadth(a)));
    places.truncate(4);
    places
}

/// The dependent samples from the strongest, and then their neighbours, where later words may leak.
fn choose(signatures: &[[f32; 48]], scores: &[f32]) -> Candidates {
    let mut order: Vec<_> = (0..scores.len()).collect();
    order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    let mut samples: Vec<usize> = Vec::new();
    for &sample in order.iter().take_while(|&&sample| scores[sample] > DEPENDENT) {
        let ours = &signatures[sample];
        let is_alike = |&&other: &&usize| {
            let theirs = &signatures[other];
            dot(ours, theirs).abs()
                > ALIKE_CORRELATION * (dot(ours, ours) * dot(theirs, theirs)).sqrt()
        };
        if samples.len() < PER_COLUMN && samples.iter().filter(is_alike).count() < MOST_ALIKE {
            samples.push(sample);
        }
    }
    let dependent = samples.len();
    let leaders = order[..order.len().min(dependent.clamp(4, 8))].to_vec();
    let nearby = (0..=PER_COLUMN).flat_map(|distance| {
        leaders.iter().flat_map(move |&at| [at + distance, at.wrapping_sub(distance)])
    });
    for sample in nearby.filter(|&sample| sample < scores.len()) {
        if samples.len() < PER_COLUMN && !samples.contains(&sample) {
            samples.push(sample);
        }
    }
    Candidates { wide: widest(signatures, &samples[..dependent]), samples, dependent }
}

fn is_random(products: &Products, column: usize) -> bool {
    let count = products.count() as f64;
    let mut bits = (0..4).flat_map(|byte| products.totals(LABELS_PER_COLUMN * column + byte));
    bits.all(|[ones, _]| (0.1..=0.9).contains(&(ones / count)))
}

pub fn shortlist(products: &Products) -> Shortlist {
    let energies: [Vec<f32>; 4] = std::array::from_fn(|column| {
        signatures(products, column).iter().map(|bits| dot(&bits[..32], &bits[..32])).collect()
    });
    let unvaried: Vec<_> = (0..4).filter(|&column| !is_random(products, column)).collect();
    let mut candidates: [Candidates; 4] = std::array::from_fn(|column| {
        if unvaried.contains(&column) {
            return Candidates::default();
        }
        let signatures = signatures(products, column);
        let score = |(sample, bits): (usize, &[f32; 48])| {
            let own = normal(energies[column][sample], 31.0);
            // Where four units work at once, the columns' evidence adds up. It must not raise a
            // sample that holds another column alone, so the largest share counts as the second.
            let mut shares = energies.each_ref().map(|energies| energies[sample]);
            shares.sort_by(f32::total_cmp);
            let together = normal(shares[0] + shares[1] + 2.0 * shares[2], 124.0) + 1.0;
            own.max(together).max(normal(dot(&bits[32..], &bits[32..]), 16.0))
        };
        choose(&signatures, &signatures.iter().enumerate().map(score).collect::<Vec<_>>())
    });
    let mut kept: Vec<_> = candidates.iter().flat_map(|column| column.samples.clone()).collect();
    kept.sort_unstable();
    kept.dedup();
    for sample in candidates.iter_mut().flat_map(|column| &mut column.samples) {
        *sample = kept.partition_point(|&other| other < *sample);
    }
    Shortlist { kept, candidates, unvaried, trace_count: products.count() as usize }
}
