//! Whether a guess is the key, or only resembles it.
//!
//! A guess that is partly right passes any test against chance once there are enough traces. So a
//! key word is sure only if the leaks that fit *in every bit* rule out each neighbouring guess.

use super::explain::{Explanation, explain};
use super::fit::{Fit, Term};
use super::signals::{Signals, add_scaled, bit_of, dot, remove};
use crate::annealing::neighbour;
use crate::column::Secret;
use crate::leaks::{CHUNK, LEAKS, Words};
use fastrand::Rng;

/// How far behind each rival must be, in standard errors.
const MARGIN: f64 = 3.0;
/// Enough draws for nearly every move to come up.
const NEIGHBOUR_DRAWS: usize = 4000;
/// The variance that the bits' weights may have, relative to the square of their mean.
const UNEVENNESS: f64 = 0.1;

/// Inverting both operands of `c += d` inverts their sum, or nearly so, and keeps its toggles.
pub(super) fn mirror_images(a: u32, Secret { b, c }: Secret) -> [Secret; 2] {
    let b = (!a.wrapping_add(b)).wrapping_sub(a);
    [Secret { b, c: c.wrapping_neg() }, Secret { b, c: !c }]
}

/// Whether the leak's bits all correlate about equally. A wrong guess predicts some and not others.
fn fits_every_bit(fit: &Fit, term: &Term, secret: Secret) -> bool {
    let mut noise = term.pooled.clone();
    add_scaled(&mut noise, &term.predicted, -f64::from(term.gain));
    let traces = noise.len() as f64;
    let variance = (dot(&noise, &noise) / traces).max(f64::from(term.gain) * 0.1);
    let signal = f64::from(term.gain).powi(2) * dot(&term.predicted, &term.predicted) / variance;
    let (leak, mut words) = (&LEAKS[term.leak], Words::new(fit.a, secret));
    let (mut chi_squared, mut degrees) = (0.0, 0.0_f64);
    for &pair in &leak.pairs {
        let mut differences = Vec::with_capacity(noise.len());
        for chunk in fit.public.as_chunks::<CHUNK>().0 {
            words.run(chunk);
            differences.extend((0..CHUNK).map(|at| words.difference(pair, at)));
        }
        for bit in (0..32).filter(|bit| leak.mask >> bit & 1 == 1) {
            let values = bit_of(&differences, bit);
            chi_squared +=
                dot(&values, &noise).powi(2) / (dot(&values, &values).max(1.0) * variance);
            degrees += 1.0;
        }
    }
    chi_squared <= degrees + 3.0 * (2.0 * degrees).sqrt() + UNEVENNESS * signal
}

/// The correlation that is left when the public word's own bits are taken out of the prediction.
/// A register that merely loads that word has none.
fn nonlinear_correlation(fit: &Fit, term: &Term) -> f64 {
    let (mut predicted, mut pooled) = (term.predicted.clone(), term.pooled.clone());
    for bit in (0..32).chain(0..32) {
        let values = bit_of(fit.public, bit);
        remove(&mut predicted, &values);
        remove(&mut pooled, &values);
    }
    let spread = dot(&predicted, &predicted);
    if spread < 0.1 * dot(&term.predicted, &term.predicted) {
        return 0.0;
    }
    dot(&predicted, &pooled) / (spread * dot(&pooled, &pooled)).sqrt()
}

/// Whether `b` and `c` are sure. `threshold` is the correlation that rules out chance.
pub(super) fn judge(signals: &Signals, found: &Explanation, threshold: f64) -> [bool; 2] {
    let secret = found.secret;
    if !found.reaches(threshold) {
        return [false; 2];
    }
    let mut fit = Fit::new(signals, found);
    let terms = std::mem::take(&mut fit.terms).into_iter();
    fit.terms = terms.filter(|term| fits_every_bit(&fit, term, secret)).collect();
    let explains_as_much = |image| explain(signals, image).score > 0.95 * found.score - 20.0;
    if !fit.terms.iter().any(|term| nonlinear_correlation(&fit, term) >= threshold)
        || mirror_images(fit.a, secret).into_iter().any(explains_as_much)
    {
        return [false; 2];
    }

    let Secret { b, c } = secret;
    let mut rng = Rng::with_seed(0);
    let flips =
        (0..32).flat_map(|bit| [Secret { b: b ^ 1 << bit, c }, Secret { b, c: c ^ 1 << bit }]);
    let mut rivals: Vec<_> =
        (0..NEIGHBOUR_DRAWS).map(|_| neighbour(fit.a, secret, &mut rng)).chain(flips).collect();
    rivals.sort_by_key(|rival| (rival.b, rival.c));
    rivals.dedup();
    let current: Vec<_> = fit.likelihoods(secret).collect();
    let mut sure = [true; 2];
    for rival in rivals.into_iter().filter(|&rival| rival != secret) {
        match fit.lead(rival, &current, 0.0) {
            // A better guess lies beyond this one, and may differ in both words.
            Some(lead) if lead.sum > 0.0 => return [false; 2],
            Some(lead) if !lead.is_behind(MARGIN) => {
                sure = [sure[0] && rival.b == b, sure[1] && rival.c == c];
            }
            _ => {}
        }
    }
    sure
}
