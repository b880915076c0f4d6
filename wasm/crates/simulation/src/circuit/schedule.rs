//! Cuts a circuit into the pieces that the simulator evaluates or skips, and lists each one's readers.

use super::gate::Wire;
use super::lower::Lowered;
use super::sweep::Sweep;
use crate::SimError;
use chacha_netlist::{Netlist, SignalId, SignalKind};
use std::collections::BTreeMap;
use std::ops::Range;

const BANK_WIDTH: usize = 32;

/// Bits to set in a bit set, a word at a time.
pub(crate) type Marks = Vec<(u32, u64)>;

/// What must be evaluated again when some wires change.
#[derive(Clone, Default)]
pub(crate) struct Readers {
    pub clusters: Marks,
    pub banks: Marks,
}

pub(crate) struct Input {
    pub signal: SignalId,
    pub wires: Range<usize>,
    pub readers: Readers,
    /// The banks that an edge to the low level and to the high level clocks.
    pub clocked: [Marks; 2],
}

/// Up to a word of flip-flops with the same controls.
pub(crate) struct Bank {
    pub q: Range<usize>,
    pub d: Vec<Wire>,
    /// High while an asynchronous reset forces `reset_value`.
    pub reset: Wire,
    pub reset_value: u32,
    pub readers: Readers,
}

pub(crate) struct Cluster {
    pub sweeps: Vec<Sweep>,
    pub readers: Readers,
}

pub(crate) struct Schedule {
    pub inputs: Vec<Input>,
    pub banks: Vec<Bank>,
    /// In evaluation order.
    pub clusters: Vec<Cluster>,
    /// Each asynchronous reset, and its banks.
    pub resets: Vec<(Wire, Vec<usize>)>,
    /// The wires of the inputs and flip-flops, which determine all others.
    pub state: Range<usize>,
    pub wire_count: usize,
}

/// `index` must not be lower than any marked before.
fn mark(marks: &mut Marks, index: usize) {
    let (word, bit) = ((index / 64) as u32, 1 << (index % 64));
    match marks.last_mut() {
        Some((last, bits)) if *last == word => *bits |= bit,
        _ => marks.push((word, bit)),
    }
}

impl Schedule {
    pub(super) fn new(netlist: &Netlist, lowered: &Lowered) -> Result<Self, SimError> {
        let mut inputs = inputs(netlist, lowered);
        let banks = banks(netlist, lowered, &mut inputs)?;
        let first_gate = lowered.first_gate as usize;
        let mut schedule = Self {
            resets: resets(&banks),
            inputs,
            banks,
            clusters: clusters(lowered),
            state: 2..first_gate,
            wire_count: first_gate + lowered.gates.len(),
        };
        schedule.link_readers();
        Ok(schedule)
    }

    fn link_readers(&mut self) {
        // Writers are numbered as their wires are: the constants, inputs, banks, then clusters.
        let cluster_width =
            |cluster: &Cluster| cluster.sweeps.iter().map(|sweep| sweep.inputs.len()).sum();
        let widths = std::iter::once(2)
            .chain(self.inputs.iter().map(|input| input.wires.len()))
            .chain(self.banks.iter().map(|bank| bank.q.len()))
            .chain(self.clusters.iter().map(cluster_width));
        let writers: Vec<_> = widths
            .enumerate()
            .flat_map(|(writer, width)| std::iter::repeat_n(writer, width))
            .collect();
        let first_cluster = 1 + self.inputs.len() + self.banks.len();
        let mut readers = vec![Readers::default(); first_cluster + self.clusters.len()];

        for (index, cluster) in self.clusters.iter().enumerate() {
            let read = cluster.sweeps.iter().flat_map(|sweep| sweep.inputs.as_flattened());
            for writer in read
                .map(|wire| writers[wire.index()])
                .filter(|&writer| writer != first_cluster + index)
            {
                mark(&mut readers[writer].clusters, index);
            }
        }
        for (index, bank) in self.banks.iter().enumerate() {
            for wire in bank.d.iter().chain([&bank.reset]) {
                mark(&mut readers[writers[wire.index()]].banks, index);
            }
        }

        let slots = (self.inputs.iter_mut().map(|input| &mut input.readers))
            .chain(self.banks.iter_mut().map(|bank| &mut bank.readers))
            .chain(self.clusters.iter_mut().map(|cluster| &mut cluster.readers));
        slots.zip(readers.into_iter().skip(1)).for_each(|(slot, readers)| *slot = readers);
    }
}

fn inputs(netlist: &Netlist, lowered: &Lowered) -> Vec<Input> {
    let ports =
        netlist.signals.iter().zip(0..).filter(|(signal, _)| signal.kind == SignalKind::Input);
    let input = |(signal, id): (&chacha_netlist::Signal, u32)| {
        let first = signal.bits.first().map_or(0, |net| lowered.wires[net.index()].index());
        let wires = first..first + signal.bits.len();
        Input {
            signal: SignalId(id),
            wires,
            readers: Readers::default(),
            clocked: Default::default(),
        }
    };
    ports.map(input).collect()
}

fn banks(
    netlist: &Netlist,
    lowered: &Lowered,
    inputs: &mut [Input],
) -> Result<Vec<Bank>, SimError> {
    let mut banks = Vec::new();
    for (flip_flops, storage) in netlist.flip_flops.iter().zip(&lowered.storage) {
        let clock = lowered.wires[flip_flops.clock.net.index()].index();
        let port = (inputs.iter_mut().find(|input| input.wires == (clock..clock + 1)))
            .ok_or_else(|| SimError::DerivedClock { place: netlist.describe(flip_flops.origin) })?;
        let reset_levels = flip_flops.reset.as_ref().map_or(&[][..], |reset| &reset.value);

        for (chunk, d) in storage.d.chunks(BANK_WIDTH).enumerate() {
            let offset = chunk * BANK_WIDTH;
            let first = lowered.wires[flip_flops.q[offset].index()].index();
            let levels = reset_levels.iter().skip(offset).take(BANK_WIDTH);
            mark(&mut port.clocked[usize::from(flip_flops.clock.level)], banks.len());
            banks.push(Bank {
                q: first..first + d.len(),
                d: d.to_vec(),
                reset: storage.reset.unwrap_or(Wire::LOW),
                reset_value: levels.rev().fold(0, |value, &level| (value << 1) | u32::from(level)),
                readers: Readers::default(),
            });
        }
    }
    Ok(banks)
}

fn resets(banks: &[Bank]) -> Vec<(Wire, Vec<usize>)> {
    let mut resets = BTreeMap::<Wire, Vec<usize>>::new();
    for (index, bank) in banks.iter().enumerate().filter(|(_, bank)| bank.reset != Wire::LOW) {
        resets.entry(bank.reset).or_default().push(index);
    }
    resets.into_iter().collect()
}

fn clusters(lowered: &Lowered) -> Vec<Cluster> {
    let mut next_output = lowered.first_gate as usize;
    let mut clusters = Vec::new();
    for gates in lowered.gates.chunk_by(|left, right| left.cluster == right.cluster) {
        let sweeps = gates.chunk_by(Sweep::can_join).map(|gates| {
            let first_output = next_output;
            next_output += gates.len();
            Sweep::new(gates, first_output)
        });
        clusters.push(Cluster { sweeps: sweeps.collect(), readers: Readers::default() });
    }
    clusters
}
