//! The search for one column's key words: cheap starts first, and no more once the guess is sure.

use super::explain::{Explanation, explain, explain_by};
use super::fit::Fit;
use super::judge::{judge, mirror_images};
use super::signals::Signals;
use super::starts::{Hypothesis, by_annealing, by_pieces};
use crate::column::Secret;
use crate::leaks::{UNSLICED_COUNT, WIDE_COUNT};
use fastrand::Rng;

const STARTS_REFINED: usize = 2;
const MOST_REFINEMENTS: usize = 6;
/// The temperatures of the attempts to leave a guess that is good but not sure.
const ESCAPE_TEMPERATURES: [f64; 2] = [2.0, 4.0];
/// How many samples ahead the next byte of a narrow adder is looked for.
const LOOKAHEAD_SAMPLES: usize = 6;
/// The temperatures of the further runs that the most promising hypothesis gets.
const RETRY_TEMPERATURES: [f64; 6] = [1.0, 1.6, 1.0, 0.7, 1.3, 1.0];

/// The way to a guess. What worked for one column is tried first on the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Route {
    Pieces {
        reach: usize,
    },
    /// `number` is the sample's place in time.
    Annealing {
        leak: usize,
        sign: f64,
        number: usize,
    },
}

pub(super) struct ColumnSearch<'a> {
    pub signals: &'a Signals<'a>,
    pub column: usize,
    pub numbers: &'a [usize],
    /// How many of the samples, from the first, are known to depend on the public word.
    pub dependent: usize,
    /// The samples that are worth annealing.
    pub wide: &'a [usize],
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

    /// Finds the guess's leaks and the leaks' best guess in turn, until neither improves.
    fn settle(&mut self, mut found: Explanation) -> Explanation {
        for _ in 0..MOST_REFINEMENTS {
            if !found.reaches(0.7 * self.threshold) {
                break;
            }
            let secret = Fit::new(self.signals, &found).improve(found.secret, 1.0, self.rng);
            let next = (secret != found.secret).then(|| self.with_images(secret));
            match next.filter(|next| next.merit() > found.merit()) {
                Some(next) => found = next,
                None => break,
            }
        }
        found
    }

    /// Returns whether it is the best so far.
    fn offer(&mut self, found: Explanation) -> bool {
        let is_best = self.best.as_ref().is_none_or(|best| found.merit() > best.merit());
        if is_best {
            self.sure = judge(self.signals, &found, self.threshold);
            self.best = Some(found);
        }
        is_best
    }

    /// Improves a guess, and returns whether the best one is then sure.
    pub fn refine(&mut self, found: Explanation) -> bool {
        let settled = self.settle(found);
        let escapes = if self.offer(settled) { &ESCAPE_TEMPERATURES[..] } else { &[] };
        for &heat in escapes {
            let best = self.best.as_ref().filter(|best| best.reaches(self.threshold));
            let Some(start) = best.filter(|_| self.sure != [true; 2]).map(|best| best.secret)
            else {
                break;
            };
            // Slices of words fit around a guess's wrong bits, and so would not pull on them.
            let whole = explain_by(self.signals, start, UNSLICED_COUNT);
            let secret = Fit::new(self.signals, &whole).improve(start, heat, self.rng);
            if secret != start {
                let settled = self.settle(self.with_images(secret));
                self.offer(settled);
            }
        }
        self.sure == [true; 2]
    }

    fn try_pieces(&mut self, reach: usize) -> bool {
        let guesses = by_pieces(self.signals, self.column, self.numbers, reach);
        let mut starts: Vec<_> = guesses.into_iter().map(|guess| self.with_images(guess)).collect();
        starts.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        starts.into_iter().take(STARTS_REFINED).any(|start| self.refine(start))
    }

    /// Gives each hypothesis one run, and the most promising some more.
    fn try_annealing(&mut self, models: &[(usize, f64)], first: Option<usize>) -> Option<Route> {
        let first = self.numbers.iter().position(|&number| Some(number) == first);
        let likeliest = self.wide.iter().copied().filter(|&at| Some(at) != first);
        let hypotheses = first.into_iter().chain(likeliest).flat_map(|sample| {
            models.iter().map(move |&(leak, sign)| Hypothesis { leak, sample, sign })
        });
        let hypotheses: Vec<_> = hypotheses.collect();
        let mut promising = None::<(f64, Hypothesis)>;
        for run in 0..hypotheses.len() + RETRY_TEMPERATURES.len() {
            let further = run.checked_sub(hypotheses.len());
            let hypothesis = match further {
                None => hypotheses[run],
                Some(further) if first.is_some() && further % 2 == 0 => hypotheses[0],
                Some(_) => promising?.1,
            };
            let heat = further.map_or(1.0, |further| RETRY_TEMPERATURES[further]);
            let Some((correlation, secret)) =
                by_annealing(self.signals, hypothesis, heat, self.rng)
            else {
                continue;
            };
            let leads = promising.is_none_or(|(best, _)| correlation > best);
            if leads {
                promising = Some((correlation, hypothesis));
            }
            let Hypothesis { leak, sample, sign } = hypothesis;
            if correlation > self.threshold
                && (self.is_sure_at(sample, secret)
                    || leads && self.refine(explain(self.signals, secret)))
            {
                return Some(Route::Annealing { leak, sign, number: self.numbers[sample] });
            }
        }
        None
    }

    /// Judges a guess by one sample alone, and keeps it if it is sure. Other samples can mislead,
    /// such as those of a counter that counts up.
    fn is_sure_at(&mut self, sample: usize, secret: Secret) -> bool {
        let alone =
            Signals { samples: vec![self.signals.samples[sample].clone()], ..*self.signals };
        let mut found = explain(&alone, secret);
        let is_sure = judge(&alone, &found, self.threshold) == [true; 2];
        if is_sure {
            found.matches.iter_mut().for_each(|one| one.sample = sample);
            (self.best, self.sure) = (Some(found), [true; 2]);
        }
        is_sure
    }

    fn follow(&mut self, route: Route) -> Option<Route> {
        match route {
            Route::Pieces { reach } => self.try_pieces(reach).then_some(route),
            Route::Annealing { leak, sign, number } => {
                self.try_annealing(&[(leak, sign)], Some(number))
            }
        }
    }

    /// Returns the route that led to a sure guess. `hint` is a wide leak that another column has.
    pub fn run(&mut self, proven: Option<Route>, hint: Option<Route>) -> Option<Route> {
        let mut routes = vec![Route::Pieces { reach: 0 }];
        routes.extend(hint);
        if self.dependent > 1 {
            routes.push(Route::Pieces { reach: LOOKAHEAD_SAMPLES });
        }
        routes.retain(|&route| Some(route) != proven);
        let models: Vec<_> = (0..WIDE_COUNT).flat_map(|leak| [(leak, 1.0), (leak, -1.0)]).collect();
        let found = proven.into_iter().chain(routes).find_map(|route| self.follow(route));
        found.or_else(|| self.try_annealing(&models, None))
    }
}
