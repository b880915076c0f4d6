//! The cycles of a long trace, as calls of routines. Control repeats, so few routines are needed.
//!
//! Between calls, each flip-flop or pin that varies is stored in the slot that has its wire's
//! number. A pin's next value waits in a second such slot.

use crate::MAX_OPERATIONS;
use crate::cycle_key::{CycleKey, Event};
use crate::library::Library;
use crate::stepper::{Stimulus, Tallied};
use crate::symbolic::{Graph, Literal, Operation, Unroller};
use std::collections::HashMap;

#[derive(Clone, Copy)]
struct Call {
    routine: u32,
    /// The constant of the cycle's sample, less the key's offset. None if the routine leaves no
    /// count to sample.
    constant: Option<u32>,
}

pub(crate) struct Routines<'a> {
    pub main: Graph,
    /// Follows every cycle, but knows only which wires vary.
    pub control: Unroller<'a, CycleKey<'a>>,
    /// For each pin, its formula in `main`.
    pins: Vec<Literal>,
    calls: HashMap<(u64, u64), Call>,
    pub library: Library,
    /// The most that constant wires have added to a sample.
    pub largest_offset: u32,
}

impl<'a> Routines<'a> {
    /// Takes over from the cycles that `unroller` has written out.
    pub fn new(unroller: &mut Tallied<'a>) -> Self {
        let mut main = std::mem::replace(&mut unroller.graph, Graph::new());
        let (model, parts) = (unroller.observer.model, unroller.observer.parts);
        let mut control = unroller.with_observer(CycleKey::new(model, parts));
        let pins = unroller.sources().to_vec();
        for (wire, &value) in pins.iter().enumerate().filter(|(_, value)| value.level().is_none()) {
            main.store(wire, value);
        }
        control.restart(|_, wire| pins[wire].outline());
        Self {
            main,
            control,
            pins,
            calls: HashMap::new(),
            library: Library::new(),
            largest_offset: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.library.size().max(self.main.nodes.len()) > MAX_OPERATIONS
    }

    /// Adds one cycle to `main`. `unroller` walks it only if no earlier cycle had the same key.
    pub fn step(&mut self, unroller: &mut Tallied, mut stimulus: Stimulus, is_recorded: bool) {
        let before = self.control.sources().to_vec();
        let key = &mut self.control.observer;
        key.begin_cycle(is_recorded);
        key.note(Event::Recorded, is_recorded.into(), unroller.observer.recording.into());
        for &(wire, level) in stimulus.clocks.iter().copied().flatten() {
            let was_high = before[wire] == Literal::HIGH;
            key.note(Event::Clock, wire, u32::from(level) << 1 | u32::from(was_high));
        }
        stimulus.pins.retain(|&(wire, new)| std::mem::replace(&mut self.pins[wire], new) != new);
        for (wire, value) in stimulus.pins.iter_mut().filter(|(_, new)| new.level().is_none()) {
            key.note(Event::NewInput, *wire, 0);
            self.main.store(before.len() + *wire, *value);
            *value = Literal::VARYING;
        }
        stimulus.apply(&mut self.control);

        let CycleKey { key, offset, .. } = self.control.observer;
        let call = match self.calls.get(&key) {
            Some(&call) => call,
            None => {
                let call = self.walk(unroller, &before, stimulus, is_recorded);
                *self.calls.entry(key).or_insert(call)
            }
        };
        self.main.push(Operation::Call, [call.routine, 0, 0]);
        if let Some(constant) = call.constant {
            let goes_on = unroller.observer.is_running_total();
            self.main.push(Operation::Sample, [constant.wrapping_add(offset), goes_on.into(), 0]);
            if !goes_on {
                self.largest_offset = self.largest_offset.max(offset);
            }
        }
    }

    fn walk(
        &mut self,
        unroller: &mut Tallied,
        before: &[Literal],
        mut stimulus: Stimulus,
        is_recorded: bool,
    ) -> Call {
        unroller.restart(|graph, wire| graph.stored(wire, before[wire]));
        let held = unroller.sources().to_vec();
        for (wire, value) in &mut stimulus.pins {
            *value = unroller.graph.stored(before.len() + *wire, *value);
        }
        stimulus.apply_and_count(unroller, is_recorded);

        let has_sample = is_recorded && !unroller.observer.by_part;
        let sample = unroller.graph.nodes.pop_if(|_| has_sample);
        let offset = self.control.observer.offset;
        let stores = (unroller.sources().iter().zip(held).zip(self.control.sources()))
            .map(|((&new, old), outline)| {
                (outline.level().is_none() && (new != old || old.level().is_some())).then_some(new)
            })
            .collect();
        store_at_once(&mut unroller.graph, stores);
        // One sum is the same in any order, but the sums of parts follow one another.
        let routine = self.library.add(&unroller.graph.nodes, |operation| {
            has_sample && matches!(operation, Operation::Count | Operation::CountNot)
        });
        Call { routine, constant: sample.map(|sample| sample.operands[0].wrapping_sub(offset)) }
    }
}

/// Gives each slot its new value, in an order that overwrites none before it has been read.
fn store_at_once(graph: &mut Graph, mut values: Vec<Option<Literal>>) {
    let slot_count = values.len();
    let source = |graph: &Graph, value: Literal| {
        let node = graph.nodes[value.node() as usize];
        let slot = node.operands[0] as usize;
        (node.operation == Operation::Stored && slot < slot_count).then_some(slot)
    };
    let mut readers = vec![0; slot_count];
    let sources = values.iter().flatten().filter_map(|&value| source(graph, value));
    sources.for_each(|slot| readers[slot] += 1);
    for mut slot in 0..slot_count {
        while let Some(value) = values[slot].take_if(|_| readers[slot] == 0) {
            graph.store(slot, value);
            let Some(read) = source(graph, value) else { break };
            readers[read] -= 1;
            slot = read;
        }
    }
    // The rest form rings, as in a register that rotates, so they are copied first.
    for value in values.iter_mut().flatten() {
        *value = graph.push(Operation::Xor, [value.node(), 0, 0]).inverted_if(value.is_inverted());
    }
    for (slot, value) in values.into_iter().enumerate() {
        value.inspect(|&value| graph.store(slot, value));
    }
}
