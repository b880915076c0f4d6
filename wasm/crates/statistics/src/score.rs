//! How surprising a value of t is, on the scale of a standard normal variable.
//!
//! Welch's t is far from normal when a small class holds skewed values, as squares always are: a class
//! that lacks large values by chance has both a low mean and a low variance. A statistic that pools the
//! classes' variances errs in the other tail. A score is the smaller of the two, so each covers the other.

use crate::welch::{Class, Order, Welch, signal_to_noise};

/// Student's distribution understates the chances of few, coarsely quantised values. Where it replaces
/// the permutation statistic, its p is multiplied by this.
const QUANTISED_MARGIN: f64 = 100.0;

/// Chance puts two means no more than this many standard errors apart.
const MOST_CHANCE_ERRORS: f64 = 6.0;

/// From this ratio of the variances, t of order 2 is within a quarter of its limit.
const GROSS_VARIANCE_RATIO: f64 = 4.0;
/// A lower t of order 2 may rest on a few outliers.
const LEAST_GROSS_T: f64 = 3.0;

/// It has the sign of t, and is never larger. It is 0 where t is undefined.
pub fn score(classes: &[Class; 2], order: Order, test: &Welch) -> f64 {
    if test.t.is_nan() {
        return 0.0;
    }
    let counts = classes.each_ref().map(Class::count);
    // A small class that happens to vary little must not get the large one's degrees of freedom.
    let degrees = test.degrees_of_freedom.min(degrees_at_equal_variance(counts));
    let pooled = match order {
        Order::First => pooled_means(classes),
        Order::Second => pooled_variances(classes),
        Order::Third => pooled_skewness(classes),
    };
    student_to_normal(test.t, degrees).min(pooled).copysign(test.t)
}

/// A class's variance swells the error of its own estimate, so t of order 2 stays near √(n / 2) however
/// much more a class of n traces varies. For such a gross difference, this is the pooled statistic alone.
pub fn gross_variance_score(classes: &[Class; 2], order: Order, test: &Welch) -> Option<f64> {
    let is_gross = order == Order::Second
        && test.t.abs() > LEAST_GROSS_T
        && deviation_ratio(classes).powi(2) >= GROSS_VARIANCE_RATIO;
    is_gross.then(|| pooled_variances(classes))
}

/// The larger standard deviation over the smaller.
pub fn deviation_ratio([fixed, random]: &[Class; 2]) -> f64 {
    let ratio = (fixed.variance() / random.variance()).sqrt();
    ratio.max(ratio.recip())
}

pub fn degrees_at_equal_variance([fixed, random]: [f64; 2]) -> f64 {
    (fixed + random).powi(2) / (random * random / (fixed - 1.0) + fixed * fixed / (random - 1.0))
}

/// Wallace, "Bounds on Normal Approximations to Student's and the Chi-Square Distributions" (1959).
pub fn student_to_normal(t: f64, degrees: f64) -> f64 {
    (8.0 * degrees + 1.0) / (8.0 * degrees + 3.0) * (degrees * (t * t / degrees).ln_1p()).sqrt()
}

/// The mean over all traces of what `value` gives for their class.
fn weighted([fixed, random]: &[Class; 2], value: impl Fn(&Class) -> f64) -> f64 {
    (fixed.count() * value(fixed) + random.count() * value(random))
        / (fixed.count() + random.count())
}

/// The difference of the means over its standard deviation under every permutation of the classes.
/// That cannot pass √traces, so a gross difference between small classes is left to Student's test.
fn pooled_means(classes: &[Class; 2]) -> f64 {
    let traces = classes[0].count() + classes[1].count();
    let ratio = signal_to_noise(classes);
    let permutation = ((traces - 1.0) / (1.0 + ratio.recip())).sqrt();
    if classes.iter().any(|class| class.moment(2) == 0.0) {
        // Values are tied, and no tie is rarer than one choice of the classes among all.
        let entropy = weighted(classes, |class| (traces / class.count()).ln());
        return permutation.min((2.0 * traces * entropy).sqrt());
    }
    let student = student_to_normal((ratio * (traces - 2.0)).sqrt(), traces - 2.0);
    permutation.max((student * student - 2.0 * QUANTISED_MARGIN.ln()).sqrt())
}

/// Central moments 2 to 4 of both classes together. The means are taken no further apart than chance
/// could put them, so that a first-order leak does not pass for noise.
fn joint_moments(classes @ [fixed, random]: &[Class; 2]) -> [f64; 3] {
    let traces = fixed.count() + random.count();
    let share = fixed.count() / traces;
    let within = weighted(classes, |class| class.moment(2));
    let most = MOST_CHANCE_ERRORS * (within / (traces * share * (1.0 - share))).sqrt();
    let gap = (fixed.mean() - random.mean()).max(-most).min(most);
    let about = |class: &Class, offset: f64| {
        let [second, third, fourth] = [2, 3, 4].map(|power| class.moment(power));
        [
            second + offset.powi(2),
            third + 3.0 * offset * second + offset.powi(3),
            fourth + 4.0 * offset * third + 6.0 * offset.powi(2) * second + offset.powi(4),
        ]
    };
    let (fixed, random) = (about(fixed, (1.0 - share) * gap), about(random, -share * gap));
    [0, 1, 2].map(|index| share * fixed[index] + (1.0 - share) * random[index])
}

/// Of all squares with a given mean and variance, those that are either 0 or one other value most
/// easily give a low mean (Bennett, 1962). This is the likelihood-ratio statistic for such squares.
fn pooled_variances(classes: &[Class; 2]) -> f64 {
    let [second, third, fourth] = joint_moments(classes);
    // Squares are taken about the class's own mean, so noise with two levels gives zeros whenever the
    // rarer level is absent. This is that level's share, at the same skewness.
    let rarer = (1.0 - third.abs() / (third * third + 4.0 * second.powi(3)).sqrt()) / 2.0;
    let other_value = (fourth / second).max(second / rarer);
    let rate = |class: &Class| (class.variance() / other_value).min(1.0);
    let common = weighted(classes, rate);
    let term = |own: f64, common: f64| if own > 0.0 { own * (own / common).ln() } else { 0.0 };
    let divergence = |class: &Class| {
        (class.count() - 1.0) * (term(rate(class), common) + term(1.0 - rate(class), 1.0 - common))
    };
    (2.0 * classes.iter().map(divergence).sum::<f64>()).max(0.0).sqrt()
}

/// t takes each class's μ and σ as known. Estimating them lowers the variance for bell-shaped noise,
/// but raises it fourfold for noise with two levels, so the delta method's variance is used if larger.
fn pooled_skewness(classes: &[Class; 2]) -> f64 {
    let standardised = |class: &Class, power: usize| {
        class.moment(power) / class.moment(2).sqrt().powi(power as i32)
    };
    let variance = |class: &Class| {
        let [third, fourth, fifth, sixth] = [3, 4, 5, 6].map(|power| standardised(class, power));
        let estimated = sixth - 6.0 * fourth + 9.0 - 3.0 * third * fifth
            + third * third * (9.0 * fourth + 35.0) / 4.0;
        estimated.max(sixth - third * third)
    };
    let common = weighted(classes, variance);
    let [pooled, separate] = [
        classes.iter().map(|class| common / class.count()).sum::<f64>(),
        classes.iter().map(|class| variance(class) / class.count()).sum(),
    ];
    (standardised(&classes[0], 3) - standardised(&classes[1], 3)).abs()
        / pooled.max(separate).sqrt()
}
