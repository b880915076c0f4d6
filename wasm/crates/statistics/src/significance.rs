//! How likely chance alone is to give a value of t.

use statrs::distribution::{ContinuousCDF, DiscreteCDF, Normal, Poisson, StudentsT};

/// The customary threshold for |t|.
pub const THRESHOLD: f64 = 4.5;

/// The chance of a false alarm that ±4.5 stands for, at one sample.
pub const FALSE_ALARM: f64 = 1e-5;

/// Beyond this the distribution hardly changes, and computing it loses more digits than it gains.
const MOST_DEGREES: f64 = 1e8;

/// Two-sided.
pub fn p_value(t: f64, degrees_of_freedom: f64) -> f64 {
    if t.is_infinite() {
        return 0.0;
    }
    match StudentsT::new(0.0, 1.0, degrees_of_freedom.clamp(0.0, MOST_DEGREES)) {
        Ok(student) if !t.is_nan() => 2.0 * student.sf(t.abs()),
        _ => f64::NAN,
    }
}

/// The chance that any of `tests` independent tests does what one does with chance `p`.
fn chance_in_any(p: f64, tests: f64) -> f64 {
    -(tests * (-p).ln_1p()).exp_m1()
}

/// The chance of at least `events` rare events, where `expected` are expected.
pub fn chance_of_at_least(events: u64, expected: f64) -> f64 {
    match Poisson::new(expected) {
        Ok(poisson) if events > 0 => poisson.sf(events - 1),
        _ => 1.0,
    }
}

/// Two-sided, for a standard normal variable.
pub fn normal_p(score: f64) -> f64 {
    2.0 * Normal::standard().sf(score.abs())
}

/// The size of a standard normal variable whose two-sided p has this logarithm.
pub fn normal_score(ln_p: f64) -> f64 {
    if ln_p > -600.0 {
        return -Normal::standard().inverse_cdf(ln_p.exp() / 2.0);
    }
    (-2.0 * ln_p - (-ln_p * std::f64::consts::PI).ln()).sqrt()
}

/// The level that any of `tests` standard normal variables passes, either way, with this chance: Šidák's
/// correction.
pub fn score_for(chance: f64, tests: f64) -> f64 {
    -Normal::standard().inverse_cdf(chance_in_any(chance, tests.max(1.0).recip()) / 2.0)
}

/// The |t| that a whole leak-free trace crosses as rarely as one sample crosses ±4.5.
pub fn corrected_threshold(sample_count: usize) -> f64 {
    THRESHOLD.max(score_for(FALSE_ALARM, sample_count as f64))
}
