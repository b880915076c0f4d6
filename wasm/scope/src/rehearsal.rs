//! One ordinary run, which shows what the host puts on the pins and which cycles a span covers.
//!
//! Each input word is a marker in this run, so that it can be recognised on the data pins whatever
//! the protocol does with it.

use crate::campaign::{INPUT_WORDS, MASK_SEED};
use crate::{Inputs, Request, ScopeError, Span};
use chacha_netlist::{SignalId, SignalKind};
use chacha_sim::{Circuit, Cycle, Run};
use serde::Serialize;
use std::ops::RangeInclusive;
use std::rc::Rc;

const FIRST_MARKER: u32 = 0x5ca1_ab00;

/// Which input word 32 pins carry, if any.
pub(crate) fn marked_word(levels: u32) -> Option<usize> {
    levels.checked_sub(FIRST_MARKER).map(|word| word as usize).filter(|&word| word < INPUT_WORDS)
}

/// An edge that completes rounds `first` to `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RoundEnd {
    pub cycle: i32,
    pub first: u32,
    pub last: u32,
}

/// The ports just after an edge, with the host's next command on the pins.
pub(crate) struct Frame {
    /// One for each of [`Rehearsal::inputs`].
    pub pins: Vec<u64>,
    /// The rounds that the first block has been through.
    rounds: u64,
    answered: bool,
}

pub(crate) struct Rehearsal {
    pub inputs: Vec<SignalId>,
    pub clock: SignalId,
    /// The one output that the host reacts to.
    pub done: SignalId,
    /// The cycle of the first frame, which follows the edge given in reset.
    pub first_cycle: i32,
    pub frames: Vec<Frame>,
    run: Run,
    round_signals: Vec<SignalId>,
}

impl Rehearsal {
    pub fn new(circuit: &Rc<Circuit>, request: &Request) -> Result<Self, ScopeError> {
        let markers = Inputs(std::array::from_fn(|word| FIRST_MARKER + word as u32));
        let run =
            Run::new(circuit.clone(), request.protocol, &markers.actions(request.randomness))?;
        let inputs = (circuit.netlist().signals.iter().zip(0..))
            .filter(|(signal, _)| signal.kind == SignalKind::Input)
            .map(|(_, id)| SignalId(id));
        Ok(Self {
            inputs: inputs.collect(),
            clock: circuit.signal("clk_i")?,
            done: circuit.signal("done_o")?,
            first_cycle: run.progress().first_cycle,
            frames: Vec::new(),
            round_signals: circuit.signals(&request.trigger.round_signals)?,
            run,
        })
    }

    /// Runs as far as the span needs, and returns its cycles.
    pub fn cover(&mut self, request: &Request) -> Result<RangeInclusive<i32>, ScopeError> {
        let cycles = match request.span {
            Span::Rounds { first, last } if (1..=last).contains(&first) => {
                let end = self.end_of(last, request)?;
                self.start_of(first, request)?..=end
            }
            Span::Rounds { .. } => return Err(ScopeError::EmptyWindow),
            Span::Cycles { first, last } => first..=last,
            Span::Parts { cycle } => cycle..=cycle,
        };
        if cycles.is_empty() || *cycles.start() <= self.first_cycle {
            return Err(ScopeError::EmptyWindow);
        }
        self.frame(*cycles.end())?;
        Ok(cycles)
    }

    /// The edges among `cycles` that take the first block on by a round or more.
    pub fn round_ends(&self, cycles: &RangeInclusive<i32>) -> Vec<RoundEnd> {
        let mut reached = 0;
        let mut ends = Vec::new();
        for (frame, cycle) in self.frames.iter().zip(self.first_cycle..) {
            if frame.rounds > reached && cycles.contains(&cycle) {
                ends.push(RoundEnd { cycle, first: reached as u32 + 1, last: frame.rounds as u32 });
            }
            reached = reached.max(frame.rounds);
        }
        ends
    }

    fn frame(&mut self, cycle: i32) -> Result<&Frame, ScopeError> {
        let index = cycle.abs_diff(self.first_cycle) as usize;
        while self.frames.len() <= index {
            let simulator = self.run.seek(Cycle(self.first_cycle + self.frames.len() as i32))?;
            let read = |&signal: &SignalId| simulator.read_number(signal, 0);
            self.frames.push(Frame {
                pins: self.inputs.iter().map(read).collect(),
                rounds: self.round_signals.iter().map(read).max().unwrap_or(0),
                answered: read(&self.done) == 1,
            });
        }
        Ok(&self.frames[index])
    }

    fn find(&mut self, from: i32, wanted: impl Fn(&Frame) -> bool) -> Result<i32, ScopeError> {
        let mut cycle = from;
        while !wanted(self.frame(cycle)?) {
            cycle += 1;
        }
        Ok(cycle)
    }

    /// The cycle whose edge takes the block to `round` or beyond.
    fn completion(&mut self, round: u32) -> Result<i32, ScopeError> {
        let reached = |frame: &Frame| frame.rounds >= round.into();
        let cycle = self.find(1, |frame| reached(frame) || frame.answered)?;
        if reached(self.frame(cycle)?) { Ok(cycle) } else { Err(ScopeError::NoSuchRound(round)) }
    }

    fn start_of(&mut self, round: u32, request: &Request) -> Result<i32, ScopeError> {
        if round == 1 && request.ports {
            let is_data = |&pins: &u64| {
                marked_word(pins as u32).is_some_and(|word| !MASK_SEED.contains(&word))
            };
            return Ok(self.find(self.first_cycle, |frame| frame.pins.iter().any(is_data))? + 1);
        }
        // An unrolled design passes several rounds at one edge.
        let before = self.completion(round)? - 1;
        match self.frame(before)?.rounds {
            0 => Ok(1),
            earlier => Ok(self.completion(earlier as u32)? + 1),
        }
    }

    fn end_of(&mut self, round: u32, request: &Request) -> Result<i32, ScopeError> {
        let completion = self.completion(round)?;
        if round < request.trigger.rounds {
            Ok(completion)
        } else if request.ports {
            Ok(self.run.advance(u32::MAX)?.reached_cycle)
        } else {
            Ok(self.find(completion, |frame| frame.answered)? - 1)
        }
    }
}
