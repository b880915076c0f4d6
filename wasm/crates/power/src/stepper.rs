//! Adds a trace's cycles to its program, one at a time.

use crate::RecordingError;
use crate::code::Code;
use crate::library::SharedCode;
use crate::routines::Routines;
use crate::symbolic::{Graph, Literal, Observer, Unroller};
use crate::tally::Tally;
use std::ops::RangeInclusive;

pub(crate) type Tallied<'a> = Unroller<'a, Tally<'a>>;

/// So few cycles would seldom repeat.
const FEW_CYCLES: usize = 100;

/// What is done to a circuit in one cycle.
pub(crate) struct Stimulus<'a> {
    /// The levels to which clocks move, one set after another.
    pub clocks: &'a [&'a [(usize, bool)]],
    /// The other pins' values after that.
    pub pins: Vec<(usize, Literal)>,
}

impl Stimulus<'_> {
    pub fn apply(&self, unroller: &mut Unroller<impl Observer>) {
        self.clocks.iter().for_each(|levels| unroller.set_clocks(levels));
        self.pins.iter().for_each(|&(wire, value)| unroller.drive(wire, value));
        unroller.settle();
    }

    pub fn apply_and_count(&self, unroller: &mut Tallied, is_recorded: bool) {
        if is_recorded {
            unroller.observer.begin_cycle(&mut unroller.graph, &unroller.values);
        }
        self.apply(unroller);
        if is_recorded {
            unroller.observer.end_cycle(&mut unroller.graph, &unroller.values);
        }
    }
}

/// Cycles are written out in full at first. In a long trace, the later ones are calls of [`Routines`].
pub(crate) struct Stepper<'a> {
    unroller: Tallied<'a>,
    routines: Option<Routines<'a>>,
    inline_limit: usize,
    /// The length of the program at which routines are next considered.
    next_review: usize,
    cycles_done: usize,
}

impl<'a> Stepper<'a> {
    pub fn new(unroller: Tallied<'a>, inline_limit: usize) -> Self {
        // Parts of one cycle need little of the earlier ones, and only code in full can drop the rest.
        let next_review = inline_limit / if unroller.observer.by_part { 4 } else { 16 };
        Self { unroller, routines: None, inline_limit, next_review, cycles_done: 0 }
    }

    /// Where the formulas of pins belong.
    pub fn graph(&mut self) -> &mut Graph {
        self.routines.as_mut().map_or(&mut self.unroller.graph, |routines| &mut routines.main)
    }

    /// A wire's level, unless it varies.
    pub fn level(&self, wire: usize) -> Option<bool> {
        let values = self.routines.as_ref().map_or(&self.unroller.values, |it| &it.control.values);
        values[wire].level()
    }

    pub fn calls_routines(&self) -> bool {
        self.routines.is_some()
    }

    /// A routine cannot tell that a flip-flop is given the value that it has, so it may do work for
    /// every one that varies. That costs a busy circuit little, but a mostly idle one many times more.
    fn is_busy(&self) -> bool {
        let varying = self.unroller.sources().iter().filter(|value| value.level().is_none());
        self.unroller.graph.nodes.len() / self.cycles_done.max(1) > varying.count()
    }

    fn needs_routines(&mut self, cycles_left: usize) -> bool {
        let length = self.unroller.graph.nodes.len();
        if length < self.next_review {
            return false;
        }
        self.next_review = self.inline_limit.min(2 * length);
        let has_far_to_go = cycles_left > FEW_CYCLES.max(self.cycles_done / 2);
        length >= self.inline_limit || has_far_to_go && self.is_busy()
    }

    /// One cycle, which has a sample if it is among `cycles`.
    pub fn step(
        &mut self,
        cycle: i32,
        cycles: &RangeInclusive<i32>,
        stimulus: Stimulus,
    ) -> Result<(), RecordingError> {
        let (last, is_recorded) = (*cycles.end(), cycles.contains(&cycle));
        if self.routines.is_none() && self.needs_routines(last.abs_diff(cycle) as usize) {
            self.routines = Some(Routines::new(&mut self.unroller));
        }
        self.cycles_done += 1;
        match &mut self.routines {
            Some(routines) => routines.step(&mut self.unroller, stimulus, is_recorded),
            None => stimulus.apply_and_count(&mut self.unroller, is_recorded),
        }
        if self.unroller.is_full() || self.routines.as_ref().is_some_and(Routines::is_full) {
            return Err(RecordingError::TooLarge { reached: cycle, last });
        }
        if self.unroller.resets().iter().any(|&wire| self.level(wire).is_none()) {
            return Err(RecordingError::DataDependent("a reset".into(), cycle));
        }
        Ok(())
    }

    /// The main code, the routines that it calls, and what was counted.
    pub fn finish(self) -> (Code, SharedCode, Tally<'a>) {
        let first_slot = 2 * self.unroller.sources().len() as u32;
        let Unroller { graph, observer: mut tally, .. } = self.unroller;
        let Some(Routines { main, library, largest_offset, .. }) = self.routines else {
            return (Code::new(graph.nodes, &[], 1), SharedCode::default(), tally);
        };
        tally.bound += largest_offset as usize;
        let shared = library.finish(first_slot);
        (Code::new(main.nodes, &[], shared.code.slot_count), shared, tally)
    }
}
