//! Straight-line code over numbered slots, each of which holds one bit of every trace in a batch.

use crate::symbolic::{Node, Operation};

pub(crate) const NO_SLOT: u32 = u32::MAX;

#[derive(Default)]
pub(crate) struct Code {
    /// Their operands are slots. Slot 0 is always low.
    pub nodes: Vec<Node>,
    /// The slot that each node writes.
    pub targets: Vec<u32>,
    /// It uses no slot from this one on.
    pub slot_count: u32,
}

impl Code {
    /// Drops the nodes that nothing needs, and lets values whose lives do not overlap share a slot,
    /// so that the working set stays in the cache. Those below `first_slot` are never shared: `given`
    /// may name one for each of the first nodes.
    pub fn new(mut nodes: Vec<Node>, given: &[u32], first_slot: u32) -> Self {
        let mut slots = given.to_vec();
        slots.resize(nodes.len(), NO_SLOT);
        let (mut free, mut slot_count) = (Vec::new(), first_slot);
        slots[0] = 0;
        // Going backward, a value takes a slot at its last use, and frees it at its definition.
        for (index, node) in nodes.iter_mut().enumerate().skip(1).rev() {
            match slots[index] {
                _ if node.operation == Operation::Stored => slots[index] = NO_SLOT,
                _ if !node.operation.has_value() => slots[index] = 0,
                NO_SLOT => continue,
                slot if slot >= first_slot => free.push(slot),
                _ => {}
            }
            for operand in &mut node.operands[..node.operation.arity()] {
                let slot = &mut slots[*operand as usize];
                if *slot == NO_SLOT {
                    *slot = free.pop().unwrap_or_else(|| {
                        slot_count += 1;
                        slot_count - 1
                    });
                }
                *operand = *slot;
            }
        }
        slots[0] = NO_SLOT;
        let mut kept = slots.iter();
        nodes.retain(|_| kept.next() != Some(&NO_SLOT));
        slots.retain(|&slot| slot != NO_SLOT);
        nodes.shrink_to_fit();
        slots.shrink_to_fit();
        Self { nodes, targets: slots, slot_count }
    }
}
