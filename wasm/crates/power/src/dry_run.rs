//! Ordinary runs, which show what the host puts on the pins and which cycles a span covers.

use crate::generator::{InputGenerator, MASK_SEED};
use crate::markers::{PinByte, marked_inputs, recognise};
use crate::{RecordingError, Request, Span};
use chacha_netlist::{SignalId, SignalKind};
use chacha_simulation::{Circuit, Cycle, Protocol, Run};
use serde::Serialize;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The outputs that the host reacts to. The first says that an answer has come.
fn handshakes(protocol: Protocol) -> &'static [&'static str] {
    match protocol {
        Protocol::TileLink => &["d_valid_o", "a_ready_o", "d_denied_o"],
        _ => &["done_o"],
    }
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
    /// Those of each of [`DryRun::inputs`] in turn, each port starting a new byte.
    pub pins: Vec<PinByte>,
    /// The rounds that the first block has been through.
    rounds: u64,
    answered: bool,
    watched: Vec<u32>,
}

pub(crate) struct DryRun {
    pub inputs: Vec<SignalId>,
    pub clock: SignalId,
    pub handshakes: Vec<(&'static str, SignalId)>,
    /// The cycle of the first frame, which follows the edge given in reset.
    pub first_cycle: i32,
    pub frames: Vec<Frame>,
    /// One for each set of markers.
    runs: [Run; 2],
    word_count: usize,
    round_signals: Vec<SignalId>,
    watched: Vec<SignalId>,
}

impl DryRun {
    pub fn new(
        circuit: &Rc<Circuit>,
        request: &Request,
        generator: &InputGenerator,
    ) -> Result<Self, RecordingError> {
        let [first, second] = marked_inputs(generator.word_count()).map(|inputs| {
            let actions = generator.actions(&inputs, request.randomness);
            Run::new(circuit.clone(), request.protocol, &actions)
        });
        let runs = [first?, second?];
        let inputs = (circuit.netlist().signals.iter().zip(0..))
            .filter(|(signal, _)| signal.kind == SignalKind::Input)
            .map(|(_, id)| SignalId(id));
        let handshakes = (handshakes(request.protocol).iter())
            .map(|&name| circuit.signal(name).map(|signal| (name, signal)));
        Ok(Self {
            inputs: inputs.collect(),
            clock: circuit.signal("clk_i")?,
            handshakes: handshakes.collect::<Result<_, _>>()?,
            first_cycle: runs[0].progress().first_cycle,
            frames: Vec::new(),
            runs,
            word_count: generator.word_count(),
            round_signals: circuit.signals(&request.trigger.round_signals)?,
            watched: circuit.signals(&request.trigger.watched)?,
        })
    }

    /// Runs as far as the span needs, and returns its cycles.
    pub fn cover(&mut self, request: &Request) -> Result<RangeInclusive<i32>, RecordingError> {
        let cycles = match request.span {
            Span::Rounds { first, last } if (1..=last).contains(&first) => {
                let end = self.end_of(last, request)?;
                self.start_of(first, request)?..=end
            }
            Span::Rounds { .. } => return Err(RecordingError::EmptyWindow),
            Span::Whole => self.first_cycle + 1..=self.last_cycle()?,
            Span::Cycles { first, last } => first..=last,
            Span::Parts { cycle } => cycle..=cycle,
        };
        if cycles.is_empty() || *cycles.start() <= self.first_cycle {
            return Err(RecordingError::EmptyWindow);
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

    /// For each watched signal, its value just after the edge of each of `cycles`.
    pub fn watched(&self, cycles: &RangeInclusive<i32>) -> Vec<Vec<u32>> {
        let frame = |cycle: i32| &self.frames[cycle.abs_diff(self.first_cycle) as usize];
        (0..self.watched.len())
            .map(|signal| cycles.clone().map(|cycle| frame(cycle).watched[signal]).collect())
            .collect()
    }

    fn frame(&mut self, cycle: i32) -> Result<&Frame, RecordingError> {
        let index = cycle.abs_diff(self.first_cycle) as usize;
        while self.frames.len() <= index {
            let frame = self.read(self.first_cycle + self.frames.len() as i32)?;
            self.frames.push(frame);
        }
        Ok(&self.frames[index])
    }

    fn read(&mut self, cycle: i32) -> Result<Frame, RecordingError> {
        let [first, second] = self.runs.each_mut().map(|run| run.seek(Cycle(cycle)));
        let (first, second) = (first?, second?);
        let read = |&signal: &SignalId| first.read_number(signal, 0);
        for (name, signal) in &self.handshakes {
            if read(signal) != second.read_number(*signal, 0) {
                return Err(RecordingError::DataDependent(name, cycle));
            }
        }
        let pins = (self.inputs.iter())
            .flat_map(|&port| first.read_bytes(port, 0).into_iter().zip(second.read_bytes(port, 0)))
            .map(|(first, second)| recognise(first, second, self.word_count));
        Ok(Frame {
            pins: (pins.collect::<Option<_>>())
                .ok_or(RecordingError::DataDependent("the host's command", cycle))?,
            rounds: self.round_signals.iter().map(read).max().unwrap_or(0),
            answered: read(&self.handshakes[0].1) == 1,
            watched: self.watched.iter().map(|signal| read(signal) as u32).collect(),
        })
    }

    fn last_cycle(&mut self) -> Result<i32, RecordingError> {
        Ok(self.runs[0].advance(u32::MAX)?.reached_cycle)
    }

    fn find(&mut self, from: i32, wanted: impl Fn(&Frame) -> bool) -> Result<i32, RecordingError> {
        let mut cycle = from;
        while !wanted(self.frame(cycle)?) {
            cycle += 1;
        }
        Ok(cycle)
    }

    /// The cycle whose edge takes the block to `round` or beyond.
    fn completion(&mut self, round: u32) -> Result<i32, RecordingError> {
        let reached = |frame: &Frame| frame.rounds >= round.into();
        let cycle = self.find(1, |frame| reached(frame) || frame.answered)?;
        if reached(self.frame(cycle)?) {
            Ok(cycle)
        } else {
            Err(RecordingError::NoSuchRound(round))
        }
    }

    fn start_of(&mut self, round: u32, request: &Request) -> Result<i32, RecordingError> {
        if round == 1 && request.ports {
            let is_data = |pins: &PinByte| matches!(pins, PinByte::Input(byte) if usize::from(byte / 4) < MASK_SEED.start);
            return Ok(self.find(self.first_cycle, |frame| frame.pins.iter().any(is_data))? + 1);
        }
        // An unrolled design passes several rounds at one edge.
        let before = self.completion(round)? - 1;
        match self.frame(before)?.rounds {
            0 => Ok(1),
            earlier => Ok(self.completion(earlier as u32)? + 1),
        }
    }

    fn end_of(&mut self, round: u32, request: &Request) -> Result<i32, RecordingError> {
        let completion = self.completion(round)?;
        if round < request.trigger.rounds {
            Ok(completion)
        } else if request.ports {
            self.last_cycle()
        } else {
            Ok(self.find(completion, |frame| frame.answered)? - 1)
        }
    }
}
