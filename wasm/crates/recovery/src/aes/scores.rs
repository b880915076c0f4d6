//! Each guess's best evidence over the samples, with ghost peaks discounted.
//!
//! A sample that leaks something else about the same byte, such as the plaintext, correlates with
//! many wrong guesses at once, and more traces do not shrink those ghost peaks. A true leak raises
//! one guess. So a guess's score is its squared correlation, less a multiple of what the other
//! guesses at that sample have beyond chance.

use super::models::Model;
use crate::products::lanes::{Lanes, TILE, ZERO};
use serde::{Deserialize, Serialize};

/// A peak must be this many times the root mean square of the ghosts at its sample.
const ABOVE_GHOSTS: f32 = 5.5;
/// One that is only this many times is ranked first, but is never sure. One bit's leak gives that.
const NEARLY_ABOVE_GHOSTS: f32 = 4.5;
/// Such a peak's score, and that of the text's own leak, as shares of the least significant score.
pub const NEAR_MISS_SCORE: f32 = 0.9;
pub const TEXT: f32 = 0.98;
/// The mean square of 255 chance correlations is 1 ÷ traces, give or take 9%.
const CHANCE_ALLOWANCE: f32 = 1.2;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Peak {
    /// On the scale of a squared correlation.
    pub score: f32,
    pub correlation: f32,
    pub column: u32,
}

/// The two strongest guesses at one sample, from which the envelope of the wrong guesses is drawn.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Leaders {
    pub guess: u8,
    pub sizes: [f32; 2],
}

#[inline(always)]
fn larger(left: f32, right: f32) -> f32 {
    if left < right { right } else { left }
}

/// Where a tile lies, and what it is compared with.
pub struct Context {
    pub model: Model,
    pub first_column: usize,
    pub traces: f32,
    /// The least significant score.
    pub threshold: f32,
}

/// Raises each guess's peak to its best in this tile, and gives the ghosts' mean square at each sample.
/// A linear model's guesses are too alike to show that, so it takes `nonlinear_ghosts`.
#[inline(never)]
pub fn raise(
    peaks: &mut [Peak],
    rows: &[Lanes; 256],
    nonlinear_ghosts: &Lanes,
    context: &Context,
) -> Lanes {
    let (mut total, mut top) = (ZERO, ZERO);
    for row in rows {
        for lane in 0..TILE {
            let square = row[lane] * row[lane];
            total[lane] += square;
            top[lane] = larger(top[lane], square);
        }
    }
    let is_linear = context.model.is_linear();
    let Context { traces, threshold, .. } = *context;
    let own = |lane: usize| (total[lane] - top[lane]) / 255.0 - CHANCE_ALLOWANCE / traces;
    let ghosts = if is_linear {
        *nonlinear_ghosts
    } else {
        std::array::from_fn(|lane| larger(own(lane), 0.0))
    };
    let mut discounts = ghosts.map(|square| ABOVE_GHOSTS * ABOVE_GHOSTS * square);
    for lane in (0..TILE).filter(|&lane| top[lane] > threshold) {
        let mut offer = |guess: usize, share: f32| {
            let (score, column) = (threshold * share, (context.first_column + lane) as u32);
            if score > peaks[guess].score {
                peaks[guess] = Peak { score, correlation: rows[guess][lane], column };
            }
        };
        if !is_linear {
            if top[lane] - NEARLY_ABOVE_GHOSTS.powi(2) * ghosts[lane] > threshold {
                let best = rows.iter().position(|row| row[lane] * row[lane] == top[lane]);
                offer(best.unwrap_or(0), NEAR_MISS_SCORE + 0.05 * top[lane]);
            }
        } else if top[lane].sqrt() - rows[0][lane].abs() < traces.sqrt().recip() {
            // The text itself leaks here, which looks like a key of 00 or ff. Those stay as a last resort.
            if top[lane] - discounts[lane] > threshold / 2.0 {
                for guess in [0, 255] {
                    offer(guess, TEXT + if rows[guess][lane] > 0.0 { 0.01 } else { 0.0 });
                }
            }
            discounts[lane] = 2.0;
        } else if 2.0 * top[lane] < total[lane] / 32.0 {
            // The byte's weight explains less than half of what its single bits do.
            discounts[lane] = 2.0;
        }
    }
    // A linear model's negative peak is its complement's positive one.
    let floor = if is_linear { 0.0 } else { -1.0 };
    let score = |row: &Lanes, lane: usize| larger(row[lane], floor).powi(2) - discounts[lane];
    for (peak, row) in peaks.iter_mut().zip(rows) {
        if (0..TILE).fold(0, |any, lane| any | i32::from(score(row, lane) > peak.score)) == 0 {
            continue;
        }
        for lane in 0..TILE {
            if score(row, lane) > peak.score {
                let column = (context.first_column + lane) as u32;
                *peak = Peak { score: score(row, lane), correlation: row[lane], column };
            }
        }
    }
    ghosts
}

pub fn leaders(rows: &[Lanes; 256], is_linear: bool) -> [Leaders; TILE] {
    let (mut first, mut second, mut guesses) = (ZERO, ZERO, [0_u32; TILE]);
    let floor = if is_linear { 0.0 } else { -1.0 };
    for (guess, row) in rows.iter().enumerate() {
        for lane in 0..TILE {
            let size = larger(row[lane], floor).abs();
            let leads = size > first[lane];
            second[lane] = larger(second[lane], if leads { first[lane] } else { size });
            guesses[lane] = if leads { guess as u32 } else { guesses[lane] };
            first[lane] = larger(first[lane], size);
        }
    }
    std::array::from_fn(|at| Leaders { guess: guesses[at] as u8, sizes: [first[at], second[at]] })
}

/// From 1, with ties counted against the guess.
pub fn rank(peaks: &[Peak], guess: u8) -> u32 {
    peaks.iter().filter(|peak| peak.score >= peaks[usize::from(guess)].score).count() as u32
}

/// The guesses from the best to the worst.
pub fn ordered(peaks: &[Peak]) -> Vec<u8> {
    let mut guesses: Vec<u8> = (0..=255).collect();
    guesses.sort_by(|&a, &b| peaks[usize::from(b)].score.total_cmp(&peaks[usize::from(a)].score));
    guesses
}
