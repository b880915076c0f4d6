//! How far chance alone puts the groups' means apart.

use statrs::function::beta::checked_beta_reg;
use statrs::function::gamma::checked_gamma_ur;

/// A mean within this many standard errors is counted in full, whatever the noise.
const ORDINARY_ERRORS: f64 = 2.0;

/// The chance of so high an SNR in normal noise: the F-test of a one-way analysis of variance.
pub fn snr_p(snr: f64, groups: f64, traces: f64) -> f64 {
    checked_beta_reg((traces - groups) / 2.0, (groups - 1.0) / 2.0, (1.0 + snr).recip())
        .unwrap_or(f64::NAN)
}

pub fn chi_squared_p(statistic: f64, degrees: f64) -> f64 {
    checked_gamma_ur(degrees / 2.0, statistic / 2.0).unwrap_or(if statistic > 0.0 {
        0.0
    } else {
        1.0
    })
}

/// The positive level at which a falling `p` reaches `chance`.
pub fn level_for(chance: f64, p: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (-40f64, 40f64);
    for _ in 0..56 {
        let middle = (low + high) / 2.0;
        *(if p(middle.exp()) > chance { &mut low } else { &mut high }) = middle;
    }
    high.exp()
}

/// The noise at one sample, taken on each side as a gamma variable with at least its skewness and its
/// kurtosis. These are the scales of the lower and the upper tail, and are 0 for a normal variable.
pub struct Tails([f64; 2]);

impl Tails {
    /// From the central moments 2 to 4.
    pub fn new([second, third, fourth]: [f64; 3]) -> Self {
        let skewed = third / second.powf(1.5) / 2.0;
        let heavy = ((fourth / (second * second) - 3.0).max(0.0) / 6.0).sqrt();
        Self([heavy.max(-skewed), heavy.max(skewed)])
    }

    /// What a group adds to a χ² statistic, if its mean lies `errors` standard errors from that of all.
    /// In normal noise that is their square. Heavy tails put a small group far out more often, so
    /// there it is the gamma distribution's deviance.
    pub fn deviance(&self, errors: f64, size: f64, traces: f64) -> f64 {
        if errors.abs() <= ORDINARY_ERRORS {
            return errors * errors;
        }
        let scale = self.0[usize::from(errors > 0.0)] / size.sqrt();
        let gamma = |errors: f64| match scale * errors {
            ..1e-4 => errors * errors,
            reach => 2.0 * (reach - reach.ln_1p()) / (scale * scale),
        };
        let deviance = ORDINARY_ERRORS.powi(2) + gamma(errors.abs()) - gamma(ORDINARY_ERRORS);
        // No group is rarer than one choice of so many traces among all.
        let rest = traces - size;
        deviance.min(2.0 * (size * (traces / size).ln() + rest * (traces / rest).ln()))
    }
}
