//! A campaign, ready to give any of its traces.

use crate::dry_run::message_spans;
use crate::generator::InputGenerator;
use crate::machine::Machine;
use crate::noise::Noise;
use crate::probe::Sampler;
use crate::program::Program;
use crate::random::Purpose;
use crate::{
    BATCH, Column, Inputs, Instance, MAX_OPERATIONS, MessageSpan, Model, Part, RecordingError,
    Request, RoundEnd, Sampling, Span,
};
use chacha_simulation::{Circuit, Protocol};
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(rename_all = "camelCase")]
pub struct Description {
    /// Sample `n` is cycle `first_cycle + n`, unless the samples are parts or a probe's.
    pub first_cycle: i32,
    pub cycle_count: usize,
    pub sample_count: usize,
    /// Only a probe's samples have one.
    pub sampling: Option<Sampling>,
    /// What has been taken off each count, so that it is not clipped.
    pub count_offset: u16,
    pub round_ends: Vec<RoundEnd>,
    /// For each signal that the trigger watches, its value just after each cycle's edge.
    pub watched: BTreeMap<String, Vec<u32>>,
    /// The first cycle in which a core's own `done` is computed from inputs that vary, so that some
    /// of them may change its timing. A design with one of our protocols is refused instead.
    pub done_reads_data: Option<i32>,
    /// Only a span of the whole trace lists them.
    pub messages: Vec<MessageSpan>,
    /// Where each input lies in a trace's row of inputs.
    pub columns: Vec<Column>,
    /// The fixed class's row, with a mask seed of 0.
    pub fixed_inputs: Vec<u8>,
    /// What each sample counts, if the span is of parts. Those that never vary are left out.
    pub parts: Vec<Part>,
    /// How many of each are counted.
    pub flip_flops: usize,
    pub gates: usize,
    pub instances: Vec<Instance>,
    /// How many a batch takes, as a measure of its time.
    pub operations: u64,
    /// How many are kept in memory, with the entries of the routines' lists.
    pub program_length: usize,
}

pub struct Recording {
    description: Description,
    generator: InputGenerator,
    machine: Machine,
    noise: Option<Noise>,
    /// The batch that `rows` holds.
    batch: Option<u64>,
    rows: Vec<i16>,
    sampler: Option<Sampler>,
    codes: Vec<i16>,
}

impl Recording {
    pub fn new(circuit: &Rc<Circuit>, request: &Request) -> Result<Self, RecordingError> {
        // The rest is left for the calls.
        Self::with_inline_limit(circuit, request, MAX_OPERATIONS / 64 * 63)
    }

    /// After `inline_limit` operations at the latest, the program calls a routine for each cycle.
    /// The limit changes the time and the memory that are needed, and no count.
    pub fn with_inline_limit(
        circuit: &Rc<Circuit>,
        request: &Request,
        inline_limit: usize,
    ) -> Result<Self, RecordingError> {
        if !(request.noise >= 0.0 && request.noise.is_finite()) {
            return Err(RecordingError::Noise);
        }
        let generator = InputGenerator::new(request)?;
        let mut program = Program::new(circuit, request, &generator, inline_limit)?;
        let parts = std::mem::take(&mut program.sampled_parts);
        let cycle_count = program.timeline.cycles.clone().count();
        let (sample_count, purpose, probe) = match request.span {
            Span::Parts { .. } => (parts.len(), Purpose::PartNoise, None),
            _ => (cycle_count, Purpose::Noise, request.probe),
        };
        let is_sum = !matches!(request.span, Span::Parts { .. });
        let has_offset = request.model == Model::Glitch && is_sum && probe.is_none();
        let count_offset = if has_offset { request.trigger.glitch_offset } else { 0 };
        let timeline = &mut program.timeline;
        let messages = match request.span {
            Span::Whole if !matches!(request.protocol, Protocol::OwnPorts { .. }) => {
                message_spans(circuit, request, &generator, &timeline.cycles)?
            }
            _ => Vec::new(),
        };
        let layout = &generator.layout;
        let description = Description {
            first_cycle: *timeline.cycles.start(),
            cycle_count,
            sample_count,
            sampling: None,
            count_offset,
            round_ends: timeline.round_ends.clone(),
            watched: std::mem::take(&mut timeline.watched),
            done_reads_data: timeline.done_reads_data,
            messages,
            columns: layout.columns.iter().chain(&layout.mask_seed).cloned().collect(),
            fixed_inputs: generator.fixed.to_bytes(),
            parts,
            flip_flops: program.counted[0],
            gates: program.counted[1],
            instances: program.instances.clone(),
            operations: program.operations(),
            program_length: program.length(),
        };
        let noise = || Noise::new(request.noise, purpose.stream(request.seed));
        let mut this = Self {
            description,
            machine: Machine::new(program, &generator, count_offset),
            generator,
            noise: (request.noise > 0.0 && probe.is_none()).then(noise),
            batch: None,
            rows: vec![0; BATCH * sample_count],
            sampler: None,
            codes: Vec::new(),
        };
        if let Some(probe) = probe {
            let sampler =
                Sampler::new(probe, request.noise, request.seed, cycle_count, this.batch(0))?;
            this.description.sample_count *= usize::from(probe.samples_per_cycle);
            this.description.sampling = Some(sampler.sampling);
            this.sampler = Some(sampler);
        }
        Ok(this)
    }

    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The [`BATCH`] traces from `BATCH * batch` on, one after another. With a probe, these are the
    /// cycles' counts without noise, from which [`Self::probed`] makes the samples.
    pub fn batch(&mut self, batch: u64) -> &[i16] {
        if self.batch.replace(batch) == Some(batch) || self.rows.is_empty() {
            return &self.rows;
        }
        let first_trace = batch * BATCH as u64;
        self.machine.run(&self.generator, first_trace, &mut self.rows);
        if let Some(noise) = &self.noise {
            let position = self.description.first_cycle.abs_diff(i32::MIN).into();
            let rows = self.rows.chunks_exact_mut(self.description.sample_count);
            rows.zip(first_trace..).for_each(|(row, trace)| noise.add(trace, position, row));
        }
        &self.rows
    }

    /// These samples of each of these traces as the probe gives them. Empty if there is no probe.
    pub fn probed(&mut self, traces: Range<u64>, samples: Range<usize>) -> &[i16] {
        let (cycle_count, length) = (self.description.cycle_count, samples.len());
        self.codes.clear();
        for trace in traces {
            self.batch(trace / BATCH as u64);
            let Some(sampler) = &self.sampler else { break };
            let counts = &self.rows[(trace % BATCH as u64) as usize * cycle_count..][..cycle_count];
            let start = self.codes.len();
            self.codes.resize(start + length, 0);
            sampler.sample(trace, counts, samples.start, &mut self.codes[start..]);
        }
        &self.codes
    }

    /// Whether a trace is of the random class.
    pub fn is_random(&self, trace: u64) -> bool {
        self.generator.is_random(trace)
    }

    pub fn inputs(&self, trace: u64) -> Inputs {
        self.generator.inputs(trace)
    }
}
