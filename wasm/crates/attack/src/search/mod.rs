//! Finds a key when nobody says which design made the traces, or what each sample holds.
//!
//! The pieces and annealing give first guesses at the likeliest samples. A guess that is partly
//! right reveals which samples leak which words, and those leaks together improve the guess.

mod column;
mod explain;
mod fit;
mod judge;
mod ranks;
mod signals;
mod starts;

use crate::column::{COLUMNS, CONSTANTS, Secret};
use crate::leaks::{CHUNK, LEAKS, WIDE_COUNT, predict};
use column::{ColumnSearch, Route};
use explain::{Explanation, Match, explain};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use signals::{Signals, add_scaled, centred, dot, remove};

pub use ranks::WORD_GUESSES;

/// No sample is trusted to have less noise than this fraction of its variance.
const LEAST_NOISE: f64 = 0.01;
/// The search starts with this many traces, and takes four times as many while a word is unsure.
const FIRST_TRACES: usize = 12_288;

/// The samples that may leak one column, from the likeliest. They are places in the kept samples.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Candidates {
    pub samples: Vec<usize>,
    /// How many of them, from the first, are known to depend on the column's public word.
    pub dependent: usize,
    /// The few of those that are likeliest to hold a whole quarter round. They are places in `samples`.
    pub wide: Vec<usize>,
}

/// A leak that was found under a guess.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FoundLeak {
    column: usize,
    words: [u32; 2],
    leak: usize,
    /// A place in the kept samples.
    pub sample: usize,
}

impl FoundLeak {
    pub fn title(&self) -> String {
        LEAKS[self.leak].title()
    }

    /// The leak's value for each of these public words.
    pub fn predict(&self, public: &[[u32; COLUMNS]]) -> Vec<u8> {
        let ([b, c], column) = (self.words, self.column);
        let words: Vec<_> = public.iter().map(|words| words[column]).collect();
        predict(self.leak, CONSTANTS[column], Secret { b, c }, &words)
    }
}

/// What the search says of one of the key's eight words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WordGuess {
    pub value: u32,
    pub sure: bool,
    /// Whether its column correlates beyond chance.
    pub significant: bool,
    /// For `b` the column's strongest leak, and for `c` the strongest other one beyond chance, if any.
    pub found_leak: Option<FoundLeak>,
}

pub struct Search {
    /// Each has a mean of 0 and a variance of at most 1.
    samples: Vec<Vec<f32>>,
    public: [Vec<u32>; COLUMNS],
    candidates: [Candidates; COLUMNS],
    best: [Option<Explanation>; COLUMNS],
    sure: [[bool; 2]; COLUMNS],
}

impl Search {
    /// How many guesses and leaks it could try at one sample, for the threshold to allow for.
    pub fn hypothesis_count() -> f64 {
        (COLUMNS * LEAKS.len()) as f64 * 2_f64.powi(64)
    }

    /// `samples` are in the order of time, and each has a value for every trace.
    pub fn new(
        mut samples: Vec<Vec<f32>>,
        public: &[[u32; COLUMNS]],
        candidates: [Candidates; COLUMNS],
    ) -> Self {
        let public = &public[..public.len() / CHUNK * CHUNK];
        let public: [Vec<_>; COLUMNS] =
            std::array::from_fn(|column| public.iter().map(|words| words[column]).collect());
        let weights = public.each_ref().map(|words| {
            centred(&words.iter().map(|word| word.count_ones() as u8).collect::<Vec<_>>()).0
        });
        for values in &mut samples {
            values.truncate(public[0].len());
            let count = values.len().max(1) as f64;
            let mean = values.iter().copied().map(f64::from).sum::<f64>() / count;
            let spread: f64 = values.iter().map(|&value| (f64::from(value) - mean).powi(2)).sum();
            let scale = if spread > 0.0 { (count / spread).sqrt() } else { 0.0 };
            values
                .iter_mut()
                .for_each(|value| *value = ((f64::from(*value) - mean) * scale) as f32);
            // Loading the public words leaks their weights, and a filter smears that over later samples.
            weights.iter().chain(&weights).for_each(|weight| remove(values, weight));
            if dot(values, values) < 1e-4 * count {
                values.fill(0.0);
            }
        }
        Self { samples, public, candidates, best: Default::default(), sure: Default::default() }
    }

    pub fn trace_count(&self) -> usize {
        self.public[0].len()
    }

    /// A column's samples in the first traces.
    fn raw_signals(&self, column: usize, traces: usize) -> Signals<'_> {
        let own = self.candidates[column].samples.iter();
        let samples = own.map(|&at| self.samples[at][..traces].to_vec()).collect();
        Signals { a: CONSTANTS[column], public: &self.public[column][..traces], samples }
    }

    /// The same, less what the other columns' guesses explain.
    fn signals(&self, column: usize, traces: usize) -> Signals<'_> {
        let (own, mut signals) =
            (&self.candidates[column].samples, self.raw_signals(column, traces));
        for other in (0..COLUMNS).filter(|&other| other != column) {
            let Some(Explanation { secret, matches, .. }) = &self.best[other] else { continue };
            for found in matches {
                let sample = self.candidates[other].samples[found.sample];
                let Some(place) = own.iter().position(|&at| at == sample) else { continue };
                let counts =
                    predict(found.leak, CONSTANTS[other], *secret, &self.public[other][..traces]);
                add_scaled(&mut signals.samples[place], &centred(&counts).0, -found.slope);
            }
        }
        signals
    }

    /// A wide leak of a column that has been found.
    fn hint(&self) -> Option<Route> {
        (0..COLUMNS).filter(|&column| self.sure[column] == [true; 2]).find_map(|column| {
            let wide =
                self.best[column].as_ref()?.matches.iter().filter(|one| one.leak < WIDE_COUNT);
            let one = wide.max_by(|a, b| a.correlation.abs().total_cmp(&b.correlation.abs()))?;
            let number = self.candidates[column].samples[one.sample];
            Some(Route::Annealing { leak: one.leak, sign: one.slope.signum(), number })
        })
    }

    /// `threshold` gives the |correlation| that rules out chance, for a number of traces.
    pub fn run(&mut self, threshold: impl Fn(usize) -> f64) -> [WordGuess; 8] {
        // A fixed seed, so that the same traces always give the same answer.
        let (mut rng, mut proven) = (Rng::with_seed(0), None);
        let (mut traces, total) = (FIRST_TRACES.min(self.trace_count()), self.trace_count());
        while traces > 0 {
            let was_sure = self.sure;
            for column in (0..COLUMNS).filter(|&column| was_sure[column] != [true; 2]) {
                let Candidates { samples: numbers, dependent, wide } = &self.candidates[column];
                if numbers.is_empty() {
                    continue;
                }
                let signals = self.signals(column, traces);
                let mut search = ColumnSearch {
                    signals: &signals,
                    column,
                    numbers,
                    dependent: *dependent,
                    wide,
                    threshold: threshold(traces),
                    rng: &mut rng,
                    best: None,
                    sure: [false; 2],
                };
                let earlier = self.best[column].as_ref().map(|best| explain(&signals, best.secret));
                if !earlier.is_some_and(|earlier| search.refine(earlier)) {
                    proven = search.run(proven, self.hint()).or(proven);
                }
                (self.best[column], self.sure[column]) = (search.best, search.sure);
            }
            // A found column’s leak can be subtracted, so the others are worth another try.
            let solved = |sure: [[bool; 2]; COLUMNS]| sure.map(|words| words == [true; 2]);
            if solved(self.sure) == solved(was_sure) {
                traces = if traces == total { 0 } else { total.min(4 * traces) };
            }
        }
        let columns: [_; COLUMNS] = std::array::from_fn(|at| self.conclude(at, threshold(total)));
        std::array::from_fn(|word| columns[word % COLUMNS][word / COLUMNS].clone())
    }

    /// Whether a match is only a ghost of the weights of the public word's own bytes.
    fn is_public_weight(
        &self,
        column: usize,
        secret: Secret,
        found: &Match,
        threshold: f64,
    ) -> bool {
        let public = &self.public[column];
        let mut values = self.samples[self.candidates[column].samples[found.sample]].clone();
        let weights = [0, 8, 16, 24].map(|low| {
            let ones = public.iter().map(|word| (word >> low & 0xff).count_ones() as u8);
            centred(&ones.collect::<Vec<_>>()).0
        });
        weights.iter().chain(&weights).for_each(|weight| remove(&mut values, weight));
        let predicted = centred(&predict(found.leak, CONSTANTS[column], secret, public)).0;
        let spread = (dot(&predicted, &predicted) * dot(&values, &values)).sqrt();
        dot(&predicted, &values).abs() <= threshold * spread
    }

    fn conclude(&self, column: usize, threshold: f64) -> [WordGuess; 2] {
        let Secret { b, c } =
            self.best[column].as_ref().map_or(Secret { b: 0, c: 0 }, |best| best.secret);
        let mut matches =
            self.best[column].as_ref().map_or(Vec::new(), |best| best.matches.clone());
        matches.sort_by(|a, b| b.correlation.abs().total_cmp(&a.correlation.abs()));
        let is_strong = |found: &&Match| found.correlation.abs() >= threshold;
        let is_input = |found| self.is_public_weight(column, Secret { b, c }, found, threshold);
        let strong: Vec<_> = matches.iter().filter(is_strong).collect();
        if self.sure[column] == [false; 2] && !strong.is_empty() && strong.into_iter().all(is_input)
        {
            matches.clear();
        }
        let first = matches.first();
        let second =
            matches.iter().filter(is_strong).find(|found| found.leak != matches[0].leak).or(first);
        [(0, first), (1, second)].map(|(word, found)| WordGuess {
            value: [b, c][word],
            sure: self.sure[column][word],
            significant: self.sure[column][word]
                || first.is_some_and(|found| found.correlation.abs() >= threshold),
            found_leak: found.map(|found| FoundLeak {
                column,
                words: [b, c],
                leak: found.leak,
                sample: self.candidates[column].samples[found.sample],
            }),
        })
    }

    /// Some numbers of traces, and each word's rank after them while the rest of `key` is held.
    /// This is for the caller to judge a key by: the search never sees it.
    pub fn ranks(&self, key: [u32; 8]) -> (Vec<usize>, [Vec<u32>; 8]) {
        let total = self.trace_count();
        let checkpoints = ranks::checkpoints(total);
        let columns: [_; COLUMNS] = std::array::from_fn(|column| {
            let secret = Secret { b: key[column], c: key[column + COLUMNS] };
            ranks::ranks(&self.raw_signals(column, total), secret, &checkpoints)
        });
        let ranks = std::array::from_fn(|word| columns[word % COLUMNS][word / COLUMNS].clone());
        (checkpoints, ranks)
    }
}
