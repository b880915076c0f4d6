//! Evaluates a circuit in every lane at once, and only where something changed.

use crate::circuit::{Bank, Marks, Readers, Wire};
use crate::{Circuit, GateKind, InputId, Lanes};
use chacha_netlist::SignalId;
use std::rc::Rc;

/// The inputs and flip-flops of one lane, a bit each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot(Box<[u8]>);

impl Snapshot {
    pub fn byte_count(&self) -> usize {
        self.0.len()
    }
}

/// Two bit sets: the clusters whose inputs changed, and the banks whose next value may differ.
#[derive(Clone)]
struct Awake {
    clusters: Vec<u64>,
    banks: Vec<u64>,
}

impl Awake {
    fn all(circuit: &Circuit) -> Self {
        let full = |count: usize| {
            (0..count.div_ceil(64))
                .map(|word| u64::from_fn(|bit| 64 * word + bit < count))
                .collect()
        };
        Self {
            clusters: full(circuit.schedule.clusters.len()),
            banks: full(circuit.schedule.banks.len()),
        }
    }

    #[inline]
    fn wake(&mut self, readers: &Readers) {
        let set = |words: &mut [u64], marks: &Marks| {
            marks.iter().for_each(|&(word, bits)| words[word as usize] |= bits)
        };
        set(&mut self.clusters, &readers.clusters);
        set(&mut self.banks, &readers.banks);
    }
}

#[derive(Clone)]
pub struct Simulator<L: Lanes> {
    circuit: Rc<Circuit>,
    values: Vec<L>,
    awake: Awake,
    /// The banks that the present edge clocks, and the values that they sampled.
    clocked: Vec<usize>,
    sampled: Vec<L>,
}

impl<L: Lanes> Simulator<L> {
    /// Powers up with every input low.
    pub fn new(circuit: Rc<Circuit>) -> Self {
        let mut values = vec![L::LOW; circuit.schedule.wire_count];
        values[Wire::HIGH.index()] = L::HIGH;
        let initially_high =
            circuit.netlist().initially_high.iter().map(|&net| circuit.wire(net).index());
        initially_high
            .filter(|wire| circuit.schedule.state.contains(wire))
            .for_each(|wire| values[wire] = L::HIGH);
        let awake = Awake::all(&circuit);
        let mut simulator =
            Self { circuit, values, awake, clocked: Vec::new(), sampled: Vec::new() };
        simulator.settle();
        simulator
    }

    pub fn circuit(&self) -> &Rc<Circuit> {
        &self.circuit
    }

    /// Drives bit `n` of a port with `level(n)`. It takes effect at the next [`Self::settle`].
    pub fn set_input(&mut self, input: InputId, level: impl FnMut(usize) -> L) {
        let input = &self.circuit.schedule.inputs[input.0];
        if overwrite(&mut self.values[input.wires.clone()], (0..).map(level)) {
            self.awake.wake(&input.readers);
        }
    }

    /// Drives a port of up to 64 bits with the same number in every lane.
    pub fn set_number(&mut self, input: InputId, number: u64) {
        self.set_input(input, |bit| L::splat(number.lane(bit)));
    }

    /// Drives a port with the same little-endian bytes in every lane, padded with zeros.
    pub fn set_bytes(&mut self, input: InputId, bytes: &[u8]) {
        self.set_input(input, |bit| {
            L::splat(bytes.get(bit / 8).is_some_and(|byte| byte.lane(bit % 8)))
        });
    }

    /// Takes one clock low, and then high.
    pub fn rising_edge(&mut self, clock: InputId) {
        self.set_clocks(&[(clock, false)]);
        self.set_clocks(&[(clock, true)]);
    }

    /// Moves clocks to new levels, in every lane. Edges in one call are simultaneous: all their
    /// flip-flops sample before any changes.
    pub fn set_clocks(&mut self, levels: &[(InputId, bool)]) {
        self.settle();
        let schedule = &self.circuit.schedule;
        self.clocked.clear();
        self.sampled.clear();
        for &(clock, level) in levels {
            let input = &schedule.inputs[clock.0];
            if self.values[input.wires.start] == L::splat(level) {
                continue;
            }
            for &(word, in_domain) in &input.clocked[usize::from(level)] {
                let mut due = self.awake.banks[word as usize] & in_domain;
                self.awake.banks[word as usize] ^= due;
                while due != 0 {
                    self.clocked.push(64 * word as usize + due.trailing_zeros() as usize);
                    due &= due - 1;
                }
            }
        }
        for bank in self.clocked.iter().map(|&bank| &schedule.banks[bank]) {
            let start = self.sampled.len();
            self.sampled.extend(bank.d.iter().map(|wire| self.values[wire.index()]));
            apply_reset(bank, self.values[bank.reset.index()], &mut self.sampled[start..]);
        }
        let mut sampled = self.sampled.iter().copied();
        for bank in self.clocked.iter().map(|&bank| &schedule.banks[bank]) {
            if overwrite(&mut self.values[bank.q.clone()], sampled.by_ref()) {
                self.awake.wake(&bank.readers);
            }
        }
        for &(clock, level) in levels {
            self.set_input(clock, |_| L::splat(level));
        }
        self.settle();
    }

    /// Brings every wire up to date with the inputs and flip-flops.
    pub fn settle(&mut self) {
        // A reset forces constants, so each flip-flop can change at most once and this ends.
        self.evaluate_awake_clusters();
        while self.force_resets() {
            self.evaluate_awake_clusters();
        }
    }

    fn evaluate_awake_clusters(&mut self) {
        // A cluster wakes only later ones, so one pass is enough.
        for word in 0..self.awake.clusters.len() {
            while let bits @ 1.. = self.awake.clusters[word] {
                self.awake.clusters[word] = bits & (bits - 1);
                let cluster =
                    &self.circuit.schedule.clusters[64 * word + bits.trailing_zeros() as usize];
                let changed = cluster
                    .sweeps
                    .iter()
                    .fold(L::LOW, |changed, sweep| changed | sweep.evaluate(&mut self.values));
                if changed != L::LOW {
                    self.awake.wake(&cluster.readers);
                }
            }
        }
    }

    /// Returns whether any flip-flop changed.
    fn force_resets(&mut self) -> bool {
        let mut any = false;
        let schedule = &self.circuit.schedule;
        for (reset, banks) in &schedule.resets {
            let active = self.values[reset.index()];
            if active == L::LOW {
                continue;
            }
            for bank in banks.iter().map(|&bank| &schedule.banks[bank]) {
                if apply_reset(bank, active, &mut self.values[bank.q.clone()]) {
                    self.awake.wake(&bank.readers);
                    any = true;
                }
            }
        }
        any
    }

    /// A signal's bits, least significant first, as of the last [`Self::settle`].
    pub fn read(&self, signal: SignalId) -> impl ExactSizeIterator<Item = L> + DoubleEndedIterator {
        self.circuit
            .netlist()
            .signal(signal)
            .bits
            .iter()
            .map(|&net| self.values[self.circuit.wire(net).index()])
    }

    pub(crate) fn level(&self, wire: usize) -> L {
        self.values[wire]
    }

    /// The low 64 bits of a signal in one lane.
    pub fn read_number(&self, signal: SignalId, lane: usize) -> u64 {
        self.read(signal).rev().fold(0, |number, bit| (number << 1) | u64::from(bit.lane(lane)))
    }

    /// A signal in one lane, little-endian.
    pub fn read_bytes(&self, signal: SignalId, lane: usize) -> Vec<u8> {
        let mut bytes = vec![0; self.circuit.width(signal).div_ceil(8)];
        for (bit, level) in self.read(signal).enumerate() {
            bytes[bit / 8] |= u8::from(level.lane(lane)) << (bit % 8);
        }
        bytes
    }

    pub fn snapshot(&self, lane: usize) -> Snapshot {
        let state = &self.values[self.circuit.schedule.state.clone()];
        let pack =
            |bits: &[L]| u8::from_fn(|bit| bits.get(bit).is_some_and(|level| level.lane(lane)));
        Snapshot(state.chunks(8).map(pack).collect())
    }

    /// Puts every lane in the snapshot's state, with no clock edge.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let state = &mut self.values[self.circuit.schedule.state.clone()];
        overwrite(state, (0..).map(|bit| L::splat(snapshot.0[bit / 8].lane(bit % 8))));
        self.awake = Awake::all(&self.circuit);
        self.settle();
    }
}

/// Returns whether anything changed. It takes no more from `new` than `values` holds.
#[inline]
fn overwrite<L: Lanes>(values: &mut [L], new: impl Iterator<Item = L>) -> bool {
    let replace =
        |changed, (value, new): (&mut L, L)| changed | (std::mem::replace(value, new) ^ new);
    values.iter_mut().zip(new).fold(L::LOW, replace) != L::LOW
}

/// Returns whether anything changed.
#[inline]
fn apply_reset<L: Lanes>(bank: &Bank, active: L, values: &mut [L]) -> bool {
    if active == L::LOW {
        return false;
    }
    let mut changed = false;
    for (bit, value) in values.iter_mut().enumerate() {
        let forced =
            GateKind::Mux.apply(*value, L::splat((bank.reset_value >> bit) & 1 == 1), active);
        changed |= std::mem::replace(value, forced) != forced;
    }
    changed
}
