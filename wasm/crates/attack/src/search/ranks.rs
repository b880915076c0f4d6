//! A key word's rank against the number of traces. All 2⁶⁴ guesses of a column cannot be ranked,
//! so a word is ranked among its near misses, with the rest of the key given.

use super::explain::{Explanation, Match, explain};
use super::fit::{Fit, Lead};
use super::signals::Signals;
use crate::column::Secret;
use crate::leaks::{CHUNK, predict};

/// How many guesses a word is ranked among: itself, and those that differ from it in one byte.
pub const WORD_GUESSES: u32 = 1 + 4 * 255;

/// From this many standard errors behind, a guess does not catch up.
const STOP_BEHIND_ERRORS: f64 = 6.0;

/// 4, 6, 8, 12, 16, … and the total.
pub(super) fn checkpoints(total: usize) -> Vec<usize> {
    let counts = (1..24).flat_map(|power| [2 << power, 3 << power]);
    counts.take_while(|&count| count < total).chain([total]).collect()
}

/// The strongest leak that depends on every key bit, as a textbook attack would use. Failing that, all.
fn ranking_leaks(signals: &Signals, secret: Secret) -> Explanation {
    let mut found = explain(signals, secret);
    let (Secret { b, c }, some) = (secret, &signals.public[..signals.public.len().min(256)]);
    let tells_apart = |one: &&Match| {
        let predicted = |guess| predict(one.leak, signals.a, guess, some);
        let flips = |bit: u32| [Secret { b: b ^ 1 << bit, c }, Secret { b, c: c ^ 1 << bit }];
        (0..32).flat_map(flips).all(|guess| predicted(guess) != predicted(secret))
    };
    found.matches.sort_by(|a, b| b.correlation.abs().total_cmp(&a.correlation.abs()));
    match found.matches.iter().find(tells_apart) {
        Some(&one) => found.matches = vec![one],
        None => found.matches.sort_by_key(|one| one.sample),
    }
    found
}

/// For `b` and `c`, the rank at each checkpoint. Ties count against the word.
pub(super) fn ranks(signals: &Signals, secret: Secret, checkpoints: &[usize]) -> [Vec<u32>; 2] {
    let fit = Fit::new(signals, &ranking_leaks(signals, secret));
    if fit.terms.is_empty() {
        return [(); 2].map(|()| vec![WORD_GUESSES; checkpoints.len()]);
    }
    let current: Vec<_> = fit.likelihoods(secret).collect();
    [[1, 0], [0, 1]].map(|[in_b, in_c]: [u32; 2]| {
        let mut ranks = vec![1; checkpoints.len()];
        for change in (0..4).flat_map(|byte| (1..256).map(move |bits| bits << (8 * byte))) {
            let rival = Secret { b: secret.b ^ (in_b * change), c: secret.c ^ (in_c * change) };
            let (mut lead, mut next) = (Lead::default(), 0);
            for (index, (theirs, ours)) in fit.likelihoods(rival).zip(&current).enumerate() {
                while let Some(count) = checkpoints.get(next).filter(|&&n| n <= (index + 1) * CHUNK)
                {
                    let more: f32 =
                        (0..count - index * CHUNK).map(|at| theirs[at] - ours[at]).sum();
                    ranks[next] += u32::from(lead.sum + f64::from(more) >= 0.0);
                    next += 1;
                }
                lead.add(&theirs, ours);
                if lead.is_behind(STOP_BEHIND_ERRORS) {
                    break;
                }
            }
        }
        ranks
    })
}
