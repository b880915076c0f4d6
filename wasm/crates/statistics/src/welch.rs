//! Welch's t at orders 1 to 3, after Schneider and Moradi, "Leakage Assessment Methodology" (2015).

use crate::LeakageError;
use crate::sums::{MAX_POWER, Sums};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    First = 1,
    Second,
    Third,
}

impl Order {
    /// This order and those below it, from the first.
    pub fn and_below(self) -> impl Iterator<Item = Order> {
        [Self::First, Self::Second, Self::Third].into_iter().take(self as usize)
    }

    pub(crate) fn highest_power(self) -> usize {
        2 * self as usize
    }
}

impl TryFrom<usize> for Order {
    type Error = LeakageError;

    fn try_from(number: usize) -> Result<Self, LeakageError> {
        let mut orders = Self::Third.and_below();
        orders.find(|&order| order as usize == number).ok_or(LeakageError::Order(number))
    }
}

/// One class at one sample.
#[derive(Clone, Copy)]
pub struct Class {
    count: f64,
    pivot: f64,
    /// The mean, less the pivot.
    excess: f64,
    central: [f64; MAX_POWER + 1],
}

/// A difference of moments that is below this share of them is rounding error.
const ROUNDING: f64 = 1e-12;

impl Class {
    #[inline(always)]
    pub fn new(sums: &Sums) -> Self {
        Self {
            count: sums.count(),
            pivot: sums.pivot,
            excess: sums.excess(),
            central: sums.central_moments(),
        }
    }

    pub fn count(&self) -> f64 {
        self.count
    }

    /// Central, over n.
    pub fn moment(&self, power: usize) -> f64 {
        self.central[power]
    }

    pub fn mean(&self) -> f64 {
        if self.central[2].is_finite() { self.pivot + self.excess } else { f64::NAN }
    }

    /// Over n − 1.
    pub fn variance(&self) -> f64 {
        self.central[2] * self.count / (self.count - 1.0)
    }

    /// The mean and variance of x − pivot, of (x − μ)² or of ((x − μ) / σ)³.
    fn preprocessed(&self, order: Order) -> (f64, f64) {
        let [_, _, second, third, fourth, _, sixth] = self.central;
        match order {
            Order::First => (self.excess, self.variance()),
            Order::Second => {
                let variance = fourth - second * second;
                (second, if variance < ROUNDING * fourth { 0.0 } else { variance })
            }
            Order::Third => {
                let cubed_deviation = second * second.sqrt();
                (third / cubed_deviation, (sixth - third * third) / cubed_deviation.powi(2))
            }
        }
    }
}

pub struct Welch {
    pub t: f64,
    pub degrees_of_freedom: f64,
}

/// t = (μ₀ − μ₁) / √(s₀²/n₀ + s₁²/n₁), with the Welch–Satterthwaite degrees of freedom.
#[inline(always)]
pub fn welch([fixed, random]: &[Class; 2], order: Order) -> Welch {
    let counts = [fixed.count, random.count];
    let (fixed_mean, fixed_variance) = fixed.preprocessed(order);
    let (random_mean, random_variance) = random.preprocessed(order);
    let errors = [fixed_variance / counts[0], random_variance / counts[1]];
    let error = errors[0] + errors[1];
    // Different constants are total leakage. At a higher order, no variance is only a coincidence.
    let testable = error.is_finite() && (error > 0.0 || order == Order::First);
    if counts[0] < 2.0 || counts[1] < 2.0 || !testable {
        return Welch { t: f64::NAN, degrees_of_freedom: f64::NAN };
    }
    let pivots = if order == Order::First { fixed.pivot - random.pivot } else { 0.0 };
    let share = |class: usize| (errors[class] / error).powi(2) / (counts[class] - 1.0);
    Welch {
        t: (pivots + (fixed_mean - random_mean)) / error.sqrt(),
        degrees_of_freedom: (share(0) + share(1)).recip(),
    }
}

/// The variance of the class means over the mean of the class variances, both weighted by class size.
pub fn signal_to_noise([fixed, random]: &[Class; 2]) -> f64 {
    let share = fixed.count / (fixed.count + random.count);
    let difference = (fixed.pivot - random.pivot) + (fixed.excess - random.excess);
    let noise = share * fixed.central[2] + (1.0 - share) * random.central[2];
    share * (1.0 - share) * difference * difference / noise
}
