//! Takes a core with its own ports through a trace. Its pins never depend on its outputs.

use crate::replay::{Timeline, Walk};
use crate::stepper::{Stepper, Stimulus};
use crate::symbolic::{Graph, Literal, Operation};
use crate::{Model, RecordingError, Span};
use chacha_simulation::{Drive, GateKind, Pinout, PortMap, Run};
use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

/// The bits of the random stream that have been drawn, a word at a time.
#[derive(Default)]
struct RandomBits(HashMap<u64, [Literal; 32]>);

impl RandomBits {
    fn literal(&mut self, graph: &mut Graph, bit: u64) -> Literal {
        let word = self.0.entry(bit / 32).or_insert_with_key(|&word| {
            let first = 32 * word as u32;
            std::array::from_fn(|bit| graph.push(Operation::Random, [first + bit as u32, 0, 0]))
        });
        word[bit as usize % 32]
    }
}

impl Walk<'_> {
    /// Every trace is as long as the fixed class's run.
    fn cycles(&self) -> Result<RangeInclusive<i32>, RecordingError> {
        let Self { circuit, request, generator, .. } = self;
        let actions = generator.actions(request, &generator.fixed, [0])?;
        let mut run = Run::new((*circuit).clone(), request.protocol.clone(), &actions)?;
        let end = run.advance(u32::MAX)?.reached_cycle;
        let cycles = match request.span {
            Span::Rounds { .. } => return Err(RecordingError::NoRoundCounter),
            // Gates already glitch when the inputs arrive, before the first edge.
            Span::Whole => i32::from(request.model != Model::Glitch)..=end,
            Span::Cycles { first, last } => first..=last,
            Span::Parts { cycle } => cycle..=cycle,
        };
        let is_within = !cycles.is_empty() && *cycles.start() >= 0 && *cycles.end() <= end;
        is_within.then_some(cycles).ok_or(RecordingError::EmptyWindow)
    }

    pub fn drive_own_ports(
        &self,
        map: &PortMap,
        stepper: &mut Stepper,
    ) -> Result<Timeline, RecordingError> {
        let (pinout, cycles) = (Pinout::new(self.circuit, map)?, self.cycles()?);
        let columns = &self.generator.layout.columns;
        let ends: Vec<_> = (map.inputs.iter())
            .flat_map(|input| columns.iter().find(|column| column.name == input.name))
            .map(|column| column.end)
            .collect();
        let mut random = RandomBits::default();
        let mut literal = |graph: &mut Graph, Drive { constant, input, random: bits }| {
            let data =
                input.map(|(input, bit)| self.input(8 * (ends[input] - 1 - bit / 8) + bit % 8));
            let level = data.unwrap_or(Literal::LOW).inverted_if(constant);
            bits.filter(|_| self.request.randomness).fold(level, |level, bit| {
                let mask = random.literal(graph, bit);
                graph.gate(GateKind::Xor, [level, mask, Literal::LOW])
            })
        };

        let [clock, done] =
            [pinout.clock, pinout.done].map(|port| port.map(|port| self.wires_of(port)[0]));
        let mut done_reads_data = None;
        for cycle in -1..=*cycles.end() {
            let clock = clock.filter(|_| cycle > 0 || cycle == 0 && pinout.has_reset);
            let edge = clock.map(|clock| [[(clock, false)], [(clock, true)]]);
            let clocks: Vec<_> = edge.iter().flatten().map(|levels| &levels[..]).collect();
            let pins = pinout
                .drives(cycle)
                .flat_map(|(port, drives)| self.wires_of(port).into_iter().zip(drives))
                .map(|(wire, drive)| (wire, literal(stepper.graph(), drive)))
                .collect();
            stepper.step(cycle, &cycles, Stimulus { clocks: &clocks, pins })?;
            if done.is_some_and(|done| stepper.level(done).is_none()) {
                done_reads_data.get_or_insert(cycle);
            }
        }
        Ok(Timeline { cycles, round_ends: Vec::new(), watched: BTreeMap::new(), done_reads_data })
    }
}
