//! Ordinary runs, which show what the host puts on the pins and which cycles a span covers.

use crate::generator::InputGenerator;
use crate::layout::is_decryption;
use crate::markers::{PinByte, marked_inputs, recognise};
use crate::{RecordingError, Request, RoundCounter, Span};
use chacha_netlist::{SignalId, SignalKind};
use chacha_simulation::{Action, Circuit, Cycle, Lanes, Progress, Run, Simulator};
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// One of a trace's messages, as cycles `start` up to `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MessageSpan {
    pub start: i32,
    pub end: i32,
    pub decrypt: bool,
    /// The cycle that would be cycle 0 if the message ran alone.
    pub origin: i32,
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
    /// A bit for each of [`DryRun::handshakes`].
    handshakes: u32,
    watched: Vec<u32>,
}

impl Frame {
    pub fn handshake(&self, place: usize) -> bool {
        self.handshakes >> place & 1 == 1
    }

    fn answered(&self) -> bool {
        self.handshake(0)
    }
}

pub(crate) struct DryRun {
    pub inputs: Vec<SignalId>,
    pub clock: SignalId,
    /// The first is the protocol's answer.
    pub handshakes: Vec<(String, SignalId)>,
    /// The cycle of the first frame, which follows the edge given in reset.
    pub first_cycle: i32,
    pub frames: Vec<Frame>,
    /// One for each set of markers.
    runs: [Run; 2],
    word_count: usize,
    /// The position of the mask seed in a row of inputs. All before it is the cipher's.
    seed_start: usize,
    counter: Option<RoundCounter>,
    round_signals: Vec<SignalId>,
    watched: Vec<(String, SignalId)>,
}

impl RoundCounter {
    fn rounds(&self, simulator: &Simulator<u8>, signal: SignalId) -> u64 {
        let value = match self.unary {
            true => simulator.read(signal).filter(|level| level.lane(0)).count() as u64,
            false => simulator.read_number(signal, 0),
        };
        value.checked_sub(self.first).map_or(0, |beyond| 1 + beyond / self.step)
    }
}

/// The messages follow one another with no gap, and each takes as long as it would alone.
pub(crate) fn message_spans(
    circuit: &Rc<Circuit>,
    request: &Request,
    generator: &InputGenerator,
    whole: &RangeInclusive<i32>,
) -> Result<Vec<MessageSpan>, RecordingError> {
    let [inputs, _] = marked_inputs(generator.word_count());
    let start_run =
        |actions: &[Action]| Run::new(circuit.clone(), request.protocol.clone(), actions);
    // Only a trace's first message is preceded by the seed.
    let seeding = start_run(&generator.actions(request, &inputs, [])?)?.progress();
    // The cycles before and after cycle 0, for an encryption and then for a decryption.
    let mut lengths = Vec::new();
    for message in 0..request.messages.min(2) {
        let actions = generator.actions(request, &inputs, [message])?;
        let Progress { first_cycle, reached_cycle, .. } = start_run(&actions)?.advance(u32::MAX)?;
        lengths.push((seeding.first_cycle - first_cycle, reached_cycle));
    }
    let mut start = *whole.start();
    let spans = (0..request.messages).map(|message| {
        let decrypt = is_decryption(message);
        let (before, after) = lengths[usize::from(decrypt)];
        let origin = if message == 0 { 0 } else { start + before - 1 };
        let end = origin + after + 1;
        MessageSpan { start: std::mem::replace(&mut start, end), end, decrypt, origin }
    });
    let spans = spans.collect();
    if start == whole.end() + 1 { Ok(spans) } else { Err(RecordingError::MessagesOverlap) }
}

impl DryRun {
    pub fn new(
        circuit: &Rc<Circuit>,
        request: &Request,
        generator: &InputGenerator,
    ) -> Result<Self, RecordingError> {
        let Request { protocol, trigger, .. } = request;
        let [first, second] = marked_inputs(generator.word_count()).map(|inputs| {
            let actions = generator.actions(request, &inputs, 0..request.messages)?;
            // Each cycle is read once, in order, so no checkpoint is needed.
            Run::with_checkpoint_budget(circuit.clone(), protocol.clone(), &actions, 0)
        });
        let runs = [first?, second?];
        let inputs = (circuit.netlist().signals.iter().zip(0..))
            .filter(|(signal, _)| signal.kind == SignalKind::Input)
            .map(|(_, id)| SignalId(id));
        let handshakes = (protocol.handshakes().into_iter())
            .map(|name| circuit.signal(name).map(|signal| (name.to_owned(), signal)));
        let watched = (trigger.watched.iter())
            .map(|(label, name)| circuit.signal(name).map(|signal| (label.clone(), signal)));
        let round_signals = trigger.rounds.as_ref().map_or(&[][..], |counter| &counter.signals);
        Ok(Self {
            inputs: inputs.collect(),
            clock: circuit.signal(protocol.clock().unwrap_or_default())?,
            handshakes: handshakes.collect::<Result<_, _>>()?,
            first_cycle: runs[0].progress().first_cycle,
            frames: Vec::new(),
            runs,
            word_count: generator.word_count(),
            seed_start: generator.layout.mask_seed.as_ref().map_or(usize::MAX, |seed| seed.start),
            counter: trigger.rounds.clone(),
            round_signals: circuit.signals(round_signals)?,
            watched: watched.collect::<Result<_, _>>()?,
        })
    }

    /// Runs as far as the span needs, and returns its cycles.
    pub fn cover(&mut self, request: &Request) -> Result<RangeInclusive<i32>, RecordingError> {
        let rounds = request.cipher.rounds;
        let cycles = match request.span {
            Span::Rounds { .. } if self.counter.is_none() => {
                return Err(RecordingError::NoRoundCounter);
            }
            Span::Rounds { last: round, .. } if round > rounds.into() => {
                return Err(RecordingError::TooFewRounds { round, rounds });
            }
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
    pub fn watched(&self, cycles: &RangeInclusive<i32>) -> BTreeMap<String, Vec<u32>> {
        let frame = |cycle: i32| &self.frames[cycle.abs_diff(self.first_cycle) as usize];
        let values = |signal: usize| cycles.clone().map(move |cycle| frame(cycle).watched[signal]);
        (self.watched.iter().enumerate())
            .map(|(signal, (label, _))| (label.clone(), values(signal).collect()))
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
                return Err(RecordingError::DataDependent(name.clone(), cycle));
            }
        }
        let pins = (self.inputs.iter())
            .flat_map(|&port| first.read_bytes(port, 0).into_iter().zip(second.read_bytes(port, 0)))
            .map(|(first, second)| recognise(first, second, self.word_count));
        let rounds = (self.counter.iter()).flat_map(|counter| {
            self.round_signals.iter().map(|&signal| counter.rounds(first, signal))
        });
        Ok(Frame {
            pins: (pins.collect::<Option<_>>())
                .ok_or_else(|| RecordingError::DataDependent("the host's command".into(), cycle))?,
            rounds: rounds.max().unwrap_or(0),
            handshakes: (self.handshakes.iter())
                .rfold(0, |bits, (_, signal)| bits << 1 | read(signal) as u32 & 1),
            watched: self.watched.iter().map(|(_, signal)| read(signal) as u32).collect(),
        })
    }

    fn last_cycle(&mut self) -> Result<i32, RecordingError> {
        while !self.runs[0].progress().finished {
            self.frame(self.first_cycle + self.frames.len() as i32)?;
        }
        Ok(self.runs[0].progress().reached_cycle)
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
        let cycle = self.find(1, |frame| reached(frame) || frame.answered())?;
        if reached(self.frame(cycle)?) {
            Ok(cycle)
        } else {
            Err(RecordingError::NoSuchRound(round))
        }
    }

    fn start_of(&mut self, round: u32, request: &Request) -> Result<i32, RecordingError> {
        if round == 1 && request.ports {
            let seed_start = self.seed_start;
            let is_data = |pins: &PinByte| match *pins {
                PinByte::Input(position) => usize::from(position) < seed_start,
                PinByte::Constant(_) => false,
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

    fn end_of(&mut self, round: u32, request: &Request) -> Result<i32, RecordingError> {
        let completion = self.completion(round)?;
        if round < request.cipher.rounds.into() {
            Ok(completion)
        } else if request.ports {
            self.last_cycle()
        } else {
            Ok(self.find(completion, Frame::answered)? - 1)
        }
    }
}
