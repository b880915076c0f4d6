//! The search for one column's key words: cheap starts first, and no more once the guess is sure.

use super::explain::{Explanation, explain};
use super::fit::Fit;
use super::judge::{judge, mirror_images};
use super::signals::Signals;
use super::starts::{Suspicion, by_annealing, by_pieces};
use crate::column::Secret;
use crate::leaks::WIDE_COUNT;
use fastrand::Rng;

const STARTS_REFINED: usize = 2;
const MOST_REFINEMENTS: usize = 6;
/// How many samples ahead the next byte of a narrow adder is looked for.
const REACH: usize = 6;
const SAMPLES_ANNEALED: usize = 3;
/// The temperatures of the further runs that the most promising suspicion gets.
const HEATS: [f64; 6] = [1.0, 1.6, 1.0, 0.7, 1.3, 1.0];

/// The way to a guess. What worked for one column is tried first on the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Route {
    Pieces { reach: usize },
    Annealing { leak: usize, sign: f64 },
}

pub(super) struct ColumnSearch<'a> {
    pub signals: &'a Signals<'a>,
    pub column: usize,
    pub numbers: &'a [usize],
    /// How many of the samples, from the first, are known to depend on the public word.
    pub dependent: usize,
    pub threshold: f64,
    pub rng: &'a mut Rng,
    pub best: Option<Explanation>,
    pub sure: [bool; 2],
}

impl ColumnSearch<'_> {
    fn with_images(&self, secret: Secret) -> Explanation {
        let guesses = mirror_images(self.signals.a, secret).into_iter().chain([secret]);
        let explanations = guesses.map(|guess| explain(self.signals, guess));
        explanations.max_by(|a, b| a.merit().total_cmp(&b.merit())).expect("there are three")
    }

    /// Finds the guess's leaks and the leaks' best guess in turn. Returns whether that is sure.
    pub fn refine(&mut self, mut found: Explanation) -> bool {
        for _ in 0..MOST_REFINEMENTS {
            if found.strongest().is_none_or(|best| best.correlation.abs() < 0.7 * self.threshold) {
                break;
            }
            let secret = Fit::new(self.signals, &found).improve(found.secret, self.rng);
            let next = (secret != found.secret).then(|| self.with_images(secret));
            match next.filter(|next| next.merit() > found.merit()) {
                Some(next) => found = next,
                None => break,
            }
        }
        if self.best.as_ref().is_none_or(|best| found.merit() > best.merit()) {
            self.sure = judge(self.signals, &found, self.threshold);
            self.best = Some(found);
        }
        self.sure == [true; 2]
    }

    fn try_pieces(&mut self, reach: usize) -> bool {
        let guesses = by_pieces(self.signals, self.column, self.numbers, reach);
        let mut starts: Vec<_> = guesses.into_iter().map(|guess| self.with_images(guess)).collect();
        starts.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        starts.into_iter().take(STARTS_REFINED).any(|start| self.refine(start))
    }

    /// Gives each suspicion one run, and the most promising some more.
    fn try_annealing(&mut self, models: &[(usize, f64)]) -> Option<Route> {
        let suspicions = (0..self.dependent.min(SAMPLES_ANNEALED)).flat_map(|sample| {
            models.iter().map(move |&(leak, sign)| Suspicion { leak, sample, sign })
        });
        let mut first_runs = suspicions.collect::<Vec<_>>().into_iter();
        let (mut heats, mut promising) = (HEATS.into_iter(), None::<(f64, Suspicion)>);
        loop {
            let (suspicion, heat) = match first_runs.next() {
                Some(suspicion) => (suspicion, 1.0),
                None => (promising?.1, heats.next()?),
            };
            let Some((correlation, secret)) = by_annealing(self.signals, suspicion, heat, self.rng)
            else {
                continue;
            };
            if promising.is_none_or(|(best, _)| correlation > best) {
                promising = Some((correlation, suspicion));
                if correlation > self.threshold && self.refine(explain(self.signals, secret)) {
                    return Some(Route::Annealing { leak: suspicion.leak, sign: suspicion.sign });
                }
            }
        }
    }

    fn follow(&mut self, route: Route) -> Option<Route> {
        match route {
            Route::Pieces { reach } => self.try_pieces(reach).then_some(route),
            Route::Annealing { leak, sign } => self.try_annealing(&[(leak, sign)]),
        }
    }

    /// Returns the route that led to a sure guess.
    pub fn run(&mut self, proven: Option<Route>) -> Option<Route> {
        let mut routes = vec![Route::Pieces { reach: 0 }];
        if self.dependent > 1 {
            routes.push(Route::Pieces { reach: REACH });
        }
        routes.retain(|&route| Some(route) != proven);
        let models: Vec<_> = (0..WIDE_COUNT).flat_map(|leak| [(leak, 1.0), (leak, -1.0)]).collect();
        let found = proven.into_iter().chain(routes).find_map(|route| self.follow(route));
        found.or_else(|| self.try_annealing(&models))
    }
}
