//! The contingency table of one sample: two classes by two or more bins.

use statrs::function::gamma::{gamma_ur, ln_gamma};

pub struct Table {
    bins: Vec<[f64; 2]>,
    totals: [f64; 2],
}

impl Table {
    /// Joins neighbours, from the lowest up, until each bin has `least` traces. Those left over join the
    /// last. There is no table if that leaves only one bin.
    pub fn pooled(counts: impl Iterator<Item = [u32; 2]>, least: f64) -> Option<Self> {
        let add = |sum: [f64; 2], more: [f64; 2]| [sum[0] + more[0], sum[1] + more[1]];
        let (mut bins, mut open) = (Vec::new(), [0.0; 2]);
        for counts in counts {
            open = add(open, counts.map(f64::from));
            if open[0] + open[1] >= least {
                bins.push(std::mem::take(&mut open));
            }
        }
        let last = bins.last_mut()?;
        *last = add(*last, open);
        let totals = bins.iter().copied().fold([0.0; 2], add);
        (bins.len() > 1).then_some(Self { bins, totals })
    }

    pub fn degrees_of_freedom(&self) -> usize {
        self.bins.len() - 1
    }

    /// Each cell's observed and expected count.
    fn cells(&self) -> impl Iterator<Item = (f64, f64)> {
        let shares = self.totals.map(|total| total / (self.totals[0] + self.totals[1]));
        let cells = move |bin: &[f64; 2]| {
            [0, 1].map(|class| (bin[class], (bin[0] + bin[1]) * shares[class]))
        };
        self.bins.iter().flat_map(cells)
    }

    /// χ² = Σ (O − E)² / E.
    pub fn pearson(&self) -> f64 {
        self.cells().map(|(observed, expected)| (observed - expected).powi(2) / expected).sum()
    }

    /// G = 2 Σ O ln(O / E).
    pub fn likelihood_ratio(&self) -> f64 {
        let filled = self.cells().filter(|&(observed, _)| observed > 0.0);
        filled.map(|(observed, expected)| 2.0 * observed * (observed / expected).ln()).sum()
    }

    /// The logarithm of the chance of so large a statistic, even where the chance itself underflows.
    pub fn ln_p(&self, statistic: f64) -> f64 {
        let (shape, x) = (self.degrees_of_freedom() as f64 / 2.0, statistic / 2.0);
        if x <= 0.0 {
            return 0.0;
        }
        let p = gamma_ur(shape, x);
        if p > 1e-250 {
            return p.ln();
        }
        // Here x is several times the shape, so the asymptotic series (DLMF 8.11.2) converges quickly.
        let terms = (1..40).scan(1.0, |term, index| {
            *term *= (shape - f64::from(index)) / x;
            Some(*term)
        });
        (shape - 1.0) * x.ln() - x - ln_gamma(shape) + terms.sum::<f64>().ln_1p()
    }
}
