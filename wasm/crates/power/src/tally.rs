//! Turns the changes of a cycle into the operations that count them, under each model.

use crate::Model;
use crate::parts::Parts;
use crate::symbolic::{Graph, Literal, Observer, Operation};
use std::mem::take;

/// Counts 1 in the traces in which two literals differ. Only the first is ever inverted.
#[derive(Clone, Copy)]
struct Term(Literal, Literal);

impl Term {
    fn new(a: Literal, b: Literal) -> Self {
        let (a, b) = (a.min(b), a.max(b));
        Self(a.inverted_if(b.is_inverted()), b.inverted_if(b.is_inverted()))
    }

    fn level(self) -> Option<bool> {
        (self.0.node() == self.1.node()).then_some(self.0.is_inverted())
    }
}

/// The operations of one sample, as they are written.
#[derive(Default)]
struct Sum {
    /// The count is modular, so this may stand for a negative number.
    constant: u32,
    /// How many terms have been added.
    length: usize,
}

impl Sum {
    fn add(&mut self, graph: &mut Graph, term: Term) {
        self.length += 1;
        if let Some(level) = term.level() {
            self.constant = self.constant.wrapping_add(level.into());
        } else {
            let operation =
                if term.0.is_inverted() { Operation::CountNot } else { Operation::Count };
            graph.push(operation, [term.0.node(), term.1.node(), 0]);
        }
    }

    /// −x is (not x) − 1.
    fn subtract(&mut self, graph: &mut Graph, term: Term) {
        self.add(graph, Term(!term.0, term.1));
        self.constant = self.constant.wrapping_sub(1);
    }
}

pub(crate) struct Tally<'a> {
    pub model: Model,
    pub parts: &'a Parts,
    pub by_part: bool,
    pub recording: bool,
    /// Terms that wait to be sorted by their part.
    held: Vec<(u32, Term)>,
    sum: Sum,
    /// No sample can be larger.
    pub bound: usize,
    /// The part of each sample, if there is one for each part.
    pub sampled_parts: Vec<u32>,
}

impl Observer for Tally<'_> {
    fn is_timed(&self) -> bool {
        self.recording && self.model == Model::Glitch
    }

    #[inline]
    fn changed(&mut self, graph: &mut Graph, wire: usize, old: Literal, new: Literal) {
        let Some(part) = self.parts.of_wire[wire].filter(|_| self.recording) else { return };
        match (self.model, self.by_part) {
            (Model::Weight, true) => {}
            (Model::Weight, false) => {
                self.sum.add(graph, Term::new(new, Literal::LOW));
                self.sum.subtract(graph, Term::new(old, Literal::LOW));
            }
            // At once, so that a passing value need not be kept to the end of the cycle.
            (_, false) => self.sum.add(graph, Term::new(old, new)),
            (_, true) => self.held.push((part, Term::new(old, new))),
        }
    }
}

impl<'a> Tally<'a> {
    pub fn new(model: Model, parts: &'a Parts, by_part: bool) -> Self {
        Self {
            model,
            parts,
            by_part,
            recording: false,
            held: Vec::new(),
            sum: Sum::default(),
            bound: 0,
            sampled_parts: Vec::new(),
        }
    }

    fn weights(&self, values: &[Literal]) -> Vec<(u32, Term)> {
        let term =
            |(part, &value): (&Option<u32>, _)| Some(((*part)?, Term::new(value, Literal::LOW)));
        self.parts.of_wire.iter().zip(values).filter_map(term).collect()
    }

    /// Whether a sample goes on from the count of the one before.
    pub fn is_running_total(&self) -> bool {
        self.model == Model::Weight && !self.by_part
    }

    pub fn begin_cycle(&mut self, graph: &mut Graph, values: &[Literal]) {
        // The weight is counted in full once, and then follows the changes.
        if self.is_running_total() && !self.recording {
            self.weights(values).into_iter().for_each(|(_, term)| self.sum.add(graph, term));
            self.bound = self.sum.length;
        }
        self.recording = true;
    }

    pub fn end_cycle(&mut self, graph: &mut Graph, values: &[Literal]) {
        if self.by_part {
            return self.sample_parts(graph, values);
        }
        if !self.is_running_total() {
            self.bound = self.bound.max(self.sum.length);
        }
        self.sample(graph);
    }

    fn sample(&mut self, graph: &mut Graph) {
        graph.push(
            Operation::Sample,
            [take(&mut self.sum).constant, self.is_running_total().into(), 0],
        );
    }

    /// A part that does the same in every trace gets no sample.
    fn sample_parts(&mut self, graph: &mut Graph, values: &[Literal]) {
        let mut held =
            if self.model == Model::Weight { self.weights(values) } else { take(&mut self.held) };
        held.sort_by_key(|&(part, _)| part);
        for terms in held.chunk_by(|left, right| left.0 == right.0) {
            if terms.iter().any(|(_, term)| term.level().is_none()) {
                self.bound = self.bound.max(terms.len());
                self.sampled_parts.push(terms[0].0);
                terms.iter().for_each(|&(_, term)| self.sum.add(graph, term));
                self.sample(graph);
            }
        }
    }
}
