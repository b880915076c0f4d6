//! Evenly spaced checkpoints within a fixed budget of memory.

use crate::Cycle;
use crate::bench::{Bench, Checkpoint};

/// Wires × cycles that a seek may have to replay: a large circuit is saved more often.
const REPLAY_WORK: usize = 1 << 21;
const SHORTEST_INTERVAL: usize = 8;
const LONGEST_FIRST_INTERVAL: usize = 64;

pub(crate) struct Checkpoints {
    /// Never empty: the first is the run's first cycle.
    saved: Vec<Checkpoint>,
    interval: u32,
    capacity: usize,
}

impl Checkpoints {
    pub fn new(bench: &Bench, budget_bytes: usize) -> Self {
        let first = bench.checkpoint();
        let capacity = (budget_bytes / first.byte_count()).max(1);
        let wires = bench.simulator.circuit().schedule.wire_count.max(1);
        let interval = (REPLAY_WORK / wires).clamp(SHORTEST_INTERVAL, LONGEST_FIRST_INTERVAL);
        Self { saved: vec![first], interval: interval as u32, capacity }
    }

    pub fn first_cycle(&self) -> Cycle {
        self.saved[0].cycle
    }

    /// Call at every cycle in turn. At the budget, every second checkpoint is dropped.
    pub fn record(&mut self, bench: &Bench) {
        if !bench.cycle.0.abs_diff(self.first_cycle().0).is_multiple_of(self.interval) {
            return;
        }
        self.saved.push(bench.checkpoint());
        if self.saved.len() > self.capacity {
            self.saved = std::mem::take(&mut self.saved).into_iter().step_by(2).collect();
            self.interval *= 2;
        }
    }

    /// The latest one at or before a cycle already recorded.
    pub fn before(&self, cycle: Cycle) -> &Checkpoint {
        &self.saved[(cycle.0.abs_diff(self.first_cycle().0) / self.interval) as usize]
    }

    pub fn byte_count(&self) -> usize {
        self.saved.len() * self.saved[0].byte_count()
    }
}
