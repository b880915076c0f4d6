//! Recognises a cycle that computes the same as an earlier one, without working out its formulas.
//!
//! Here a wire is low, high or [`Literal::VARYING`], so only the control logic has events. A gate
//! whose output varies has a truth table over its inputs that vary. Two cycles compute the same if
//! they start with the same tables, and the tables change in the same way at the same steps. A
//! counter that feeds no such gate does not tell cycles apart: it only adds to [`CycleKey::offset`].

use crate::Model;
use crate::parts::Parts;
use crate::symbolic::{Graph, Literal, Observer};
use chacha_simulation::{GateKind, split_mix};

/// The truth tables of a gate's three inputs.
const INPUT_TABLES: [u8; 3] = [0xaa, 0xcc, 0xf0];

pub(crate) struct CycleKey<'a> {
    model: Model,
    parts: &'a Parts,
    recording: bool,
    /// For each wire; 0 if it is constant.
    tables: Vec<u8>,
    /// The XOR of a hash of each table (Zobrist).
    state: u64,
    /// The state at the start of the cycle, and a hash of all that has happened since.
    pub key: (u64, u64),
    /// What this cycle's changes from one constant to the other add to its sample, modulo 2³².
    pub offset: u32,
}

impl<'a> CycleKey<'a> {
    pub fn new(model: Model, parts: &'a Parts) -> Self {
        let tables = vec![0; parts.of_wire.len()];
        Self { model, parts, recording: false, tables, state: 0, key: (0, 0), offset: 0 }
    }

    pub fn begin_cycle(&mut self, recording: bool) {
        (self.recording, self.key, self.offset) = (recording, (self.state, 0), 0);
    }

    /// Cycles in which this happens differ from those in which it does not.
    pub fn note(&mut self, event: Event, wire: usize, detail: u32) {
        self.key.1 =
            split_mix(split_mix(self.key.1, (wire as u64) << 3 | event as u64), detail.into());
    }

    pub fn set_table(&mut self, wire: usize, step: u32, table: u8) {
        let old = std::mem::replace(&mut self.tables[wire], table);
        if old != table {
            let hash = |table: u8| split_mix(0, (wire as u64) << 8 | u64::from(table));
            self.state ^= hash(old) ^ hash(table);
            self.note(Event::Table, wire, step << 8 | u32::from(table));
        }
    }
}

pub(crate) enum Event {
    Table,
    Change,
    Settled,
    Clock,
    NewInput,
    Recorded,
}

impl Observer for CycleKey<'_> {
    fn is_timed(&self) -> bool {
        self.recording && self.model == Model::Glitch
    }

    #[inline]
    fn gate(
        &mut self,
        _: &mut Graph,
        (wire, step): (usize, u32),
        kind: GateKind,
        inputs: [Literal; 3],
    ) -> Literal {
        let [a, b, c] = std::array::from_fn(|port| match inputs[port].level() {
            Some(level) => u8::MAX * u8::from(level),
            None => INPUT_TABLES[port],
        });
        let (table, output) = match kind.apply(a, b, c) {
            0 => (0, Literal::LOW),
            u8::MAX => (0, Literal::HIGH),
            table => (table, Literal::VARYING),
        };
        self.set_table(wire, step, table);
        output
    }

    fn changed(&mut self, _: &mut Graph, wire: usize, old: Literal, new: Literal) {
        match (old.level(), new.level()) {
            (Some(_), Some(_)) if !self.recording || self.parts.of_wire[wire].is_none() => {}
            (Some(true), Some(_)) if self.model == Model::Weight => {
                self.offset = self.offset.wrapping_sub(1);
            }
            (Some(_), Some(_)) => self.offset = self.offset.wrapping_add(1),
            (old, new) => {
                let level = old.or(new) == Some(true);
                self.note(Event::Change, wire, u32::from(level) << 1 | u32::from(new.is_none()));
            }
        }
    }

    fn driven(&mut self, wire: usize, new: Literal) {
        self.set_table(wire, 0, new.level().is_none().into());
    }

    fn settled(&mut self) {
        self.note(Event::Settled, 0, 0);
    }
}
