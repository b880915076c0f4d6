//! The fixed-versus-random t-test, on the operations or table reads of each step of a
//! multiplication.

use super::multiply::{Algorithm, run};
use crate::SoftwareError;
use chacha_statistics::{Assessment, Block, Element, Order, Outcome, THRESHOLD, Window, groups_of};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

const MAX_BINS: i32 = 48;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Observable {
    Operations,
    /// The sum of the indices of the table entries read: a stand-in for what a cache shows.
    Addresses,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Test {
    /// Fixed minus random. It is NaN where every run read the same, since t is then 0/0.
    pub t: Vec<f64>,
    /// The t furthest from zero.
    pub peak: f64,
    pub crossings: u64,
    pub outcome: Outcome,
}

/// A histogram of the runs' totals. Pairs are the fixed class and the random one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spread {
    pub lowest: i32,
    pub highest: i32,
    /// The width of a bin. The first starts at `lowest`.
    pub width: i32,
    pub bins: Vec<[u32; 2]>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TimingReport {
    pub threshold: f64,
    pub spread: Spread,
    /// The test on each run's total.
    pub total: Test,
    /// The test on a separate reading for each bit or digit.
    pub steps: Test,
}

/// One observable, a row for each run.
#[derive(Default)]
struct Readings {
    steps: Vec<i32>,
    totals: Vec<i32>,
}

/// Runs that alternate between the fixed scalar and a random one. Every fixed run is really
/// executed, so that their equal counts are observed and not assumed.
pub struct Campaign {
    algorithm: Algorithm,
    fixed: [u8; 32],
    seed: u64,
    scalars: Rng,
    operations: Readings,
    addresses: Readings,
}

impl Campaign {
    pub fn new(algorithm: Algorithm, fixed: [u8; 32], seed: u32) -> Self {
        let (seed, operations, addresses) = (seed.into(), Readings::default(), Readings::default());
        Self { algorithm, fixed, seed, scalars: Rng::with_seed(seed), operations, addresses }
    }

    pub fn run_count(&self) -> usize {
        self.operations.totals.len()
    }

    /// Makes one more run, and returns its scalar.
    pub fn run_once(&mut self) -> [u8; 32] {
        let mut scalar = self.fixed;
        if self.run_count() % 2 == 1 {
            scalar.fill_with(|| self.scalars.u64(..) as u8);
        }
        // The point is not wanted, but the compiler must not leave out the arithmetic.
        let (_, run) = std::hint::black_box(run(self.algorithm, &scalar));
        self.operations.steps.extend(run.steps.iter().map(|step| step.operations as i32));
        self.operations.totals.push(run.total.operations as i32);
        let sums =
            run.steps.iter().map(|step| step.reads.iter().copied().map(i32::from).sum::<i32>());
        self.addresses.steps.extend(sums.clone());
        self.addresses.totals.push(sums.sum());
        scalar
    }

    /// Tests the first `runs`, making any that are missing. `noise` is the standard deviation of a
    /// Gaussian error in each reading.
    pub fn assess(
        &mut self,
        runs: usize,
        observable: Observable,
        noise: u16,
    ) -> Result<TimingReport, SoftwareError> {
        if !(4..=10_000).contains(&runs) {
            return Err(SoftwareError::Runs(runs));
        }
        while self.run_count() < runs {
            self.run_once();
        }
        let Readings { steps, totals } = match observable {
            Observable::Operations => &self.operations,
            Observable::Addresses => &self.addresses,
        };
        let step_count = steps.len() / totals.len();
        // Separate random streams, so that adding runs does not change the earlier runs' noise.
        let mut streams = Rng::with_seed(!self.seed);
        let totals = with_noise(&totals[..runs], noise, streams.fork());
        let steps = with_noise(&steps[..runs * step_count], noise, streams.fork());
        Ok(TimingReport {
            threshold: THRESHOLD,
            spread: spread(&totals),
            total: test(&totals, 1),
            steps: test(&steps, step_count),
        })
    }
}

/// Adds Gaussian noise by the Box–Muller method, rounded to whole counts.
fn with_noise(readings: &[i32], noise: u16, mut random: Rng) -> Vec<i32> {
    let mut error = || {
        let radius = (-2.0 * (1.0 - random.f64()).ln()).sqrt();
        f64::from(noise) * radius * (std::f64::consts::TAU * random.f64()).cos()
    };
    readings.iter().map(|reading| reading + error().round() as i32).collect()
}

fn test(readings: &[i32], columns: usize) -> Test {
    let classes: Vec<u8> = (0..readings.len() / columns).map(|run| run as u8 % 2).collect();
    let bytes: Vec<u8> = readings.iter().flat_map(|reading| reading.to_le_bytes()).collect();
    let mut assessment = Assessment::new(Order::First, Window::whole(columns));
    assessment
        .update(&Block::packed(&bytes, Element::I32, columns), &groups_of(&classes), 0)
        .expect("there is a class for each row");
    let curves = assessment.report().orders.remove(0);
    Test {
        t: curves.t,
        peak: curves.finding.peak.map_or(f64::NAN, |peak| peak.t),
        crossings: curves.finding.crossings,
        outcome: curves.finding.outcome,
    }
}

fn common_divisor(left: i32, right: i32) -> i32 {
    if right == 0 { left } else { common_divisor(right, left % right) }
}

fn spread(totals: &[i32]) -> Spread {
    let lowest = totals.iter().copied().min().unwrap_or(0);
    let highest = totals.iter().copied().max().unwrap_or(0);
    // Totals differ by multiples of one point addition. Other bin widths would show false gaps.
    let unit = totals.iter().map(|total| total - lowest).fold(0, common_divisor).max(1);
    let width = unit * ((highest - lowest) / unit / MAX_BINS + 1);
    let bin = |total: i32| ((total - lowest) / width) as usize;
    let mut bins = vec![[0; 2]; bin(highest) + 1];
    for (run, &total) in totals.iter().enumerate() {
        bins[bin(total)][run % 2] += 1;
    }
    Spread { lowest, highest, width, bins }
}
