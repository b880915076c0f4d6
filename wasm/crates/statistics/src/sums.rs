//! The power sums of one sample.

pub const MAX_POWER: usize = 6;

/// `powers[k]` is Σ (x − pivot)^k, up to `highest`; `powers[0]` is the count.
///
/// While the pivot is near the mean, central moments follow without cancellation, whatever the offset.
/// If every x is the same, so is the pivot, and every sum is exactly zero.
#[derive(Clone, Copy)]
pub struct Sums {
    pub pivot: f64,
    pub powers: [f64; MAX_POWER + 1],
    pub highest: usize,
}

impl Sums {
    pub fn count(&self) -> f64 {
        self.powers[0]
    }

    /// The mean, less the pivot. The two are kept apart because their sum would be rounded.
    pub fn excess(&self) -> f64 {
        self.powers[1] / self.count()
    }

    pub fn mean(&self) -> f64 {
        self.pivot + self.excess()
    }

    /// Σ (x − pivot + step)^k, by the binomial theorem in Pascal's form.
    #[inline(always)]
    fn stepped(&self, step: f64) -> [f64; MAX_POWER + 1] {
        fn expand<const HIGHEST: usize>(powers: &mut [f64; MAX_POWER + 1], step: f64) {
            for lowest in 1..=HIGHEST {
                for power in (lowest..HIGHEST + 1).rev() {
                    powers[power] += step * powers[power - 1];
                }
            }
        }
        let mut powers = self.powers;
        match self.highest {
            2 => expand::<2>(&mut powers, step),
            4 => expand::<4>(&mut powers, step),
            _ => expand::<MAX_POWER>(&mut powers, step),
        }
        powers
    }

    #[inline(always)]
    pub fn about(&self, pivot: f64) -> Self {
        Self { pivot, powers: self.stepped(self.pivot - pivot), ..*self }
    }

    /// Element k, from 2 up, is the central moment (1/n) Σ (x − mean)^k.
    #[inline(always)]
    pub fn central_moments(&self) -> [f64; MAX_POWER + 1] {
        let share = self.count().recip();
        self.stepped(-self.excess()).map(|sum| sum * share)
    }

    /// Both sets together, about their joint mean.
    #[inline(always)]
    pub fn merged(&self, other: &Self) -> Self {
        if other.count() == 0.0 {
            return *self;
        }
        if self.count() == 0.0 {
            return *other;
        }
        let weight = other.count() / (self.count() + other.count());
        let pivot = self.mean() + weight * (other.mean() - self.mean());
        let mut merged = self.about(pivot);
        for (sum, more) in merged.powers.iter_mut().zip(other.about(pivot).powers) {
            *sum += more;
        }
        merged
    }
}
