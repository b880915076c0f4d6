//! How large a correlation must be before chance is ruled out.

use chacha_statistics::score_for;

/// The chance that any guess of a whole attack passes the threshold on leak-free traces.
pub const FALSE_ALARM: f64 = 1e-3;

/// The standard normal score of a squared correlation. Unlike Fisher's transformation, this keeps
/// to the tail of Student's t when there are few traces.
pub fn normal_score(square: f64, traces: f64) -> f64 {
    (-(traces - 2.5).max(0.0) * (-square.clamp(0.0, 1.0 - 1e-7)).ln_1p()).sqrt()
}

/// The |correlation| that the largest of `tests` passes with the chance `FALSE_ALARM`.
pub fn threshold(tests: f64, traces: f64) -> f64 {
    let score = score_for(FALSE_ALARM, tests);
    (-(-score * score / (traces - 2.5).max(1e-9)).exp_m1()).sqrt()
}
