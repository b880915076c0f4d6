//! Straight-line code over numbered slots, each of which holds one bit of every trace in a batch.

use crate::symbolic::{Node, Operation};

#[derive(PartialEq, Eq, Hash)]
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
    /// so that the working set stays in the cache. Those below `first_slot` are left to others.
    pub fn new(mut nodes: Vec<Node>, first_slot: u32) -> Self {
        const UNUSED: u32 = u32::MAX;
        let stored_slot = |node: &Node| match node.operation {
            Operation::Stored => node.operands[0],
            _ => UNUSED,
        };
        let mut slots: Vec<_> = nodes.iter().map(stored_slot).collect();
        let (mut free, mut slot_count) = (Vec::new(), first_slot);
        slots[0] = 0;
        // Going backward, a value takes a slot at its last use, and frees it at its definition.
        for (index, node) in nodes.iter_mut().enumerate().skip(1).rev() {
            match slots[index] {
                _ if node.operation == Operation::Stored => slots[index] = UNUSED,
                _ if !node.operation.has_value() => slots[index] = 0,
                UNUSED => continue,
                slot => free.push(slot),
            }
            for operand in &mut node.operands[..node.operation.arity()] {
                let slot = &mut slots[*operand as usize];
                if *slot == UNUSED {
                    *slot = free.pop().unwrap_or_else(|| {
                        slot_count += 1;
                        slot_count - 1
                    });
                }
                *operand = *slot;
            }
        }
        slots[0] = UNUSED;
        let mut kept = slots.iter();
        nodes.retain(|_| kept.next() != Some(&UNUSED));
        slots.retain(|&slot| slot != UNUSED);
        nodes.shrink_to_fit();
        slots.shrink_to_fit();
        Self { nodes, targets: slots, slot_count }
    }
}
