//! One run of a design, readable at any cycle.
//!
//! A leader simulates ahead once, collecting ciphertext and checkpoints. A cursor serves reads, by
//! stepping on from where it is or from the nearest checkpoint.

use crate::bench::Bench;
use crate::checkpoints::Checkpoints;
use crate::{Action, Circuit, Lanes, Protocol, SimError, Simulator, Verdict};
use chacha_netlist::SignalId;
use serde::Serialize;
use std::rc::Rc;

const CHECKPOINT_BUDGET_BYTES: usize = 32 << 20;

/// Cycle `n` follows the `n`th edge after the key, nonce and counter are loaded. Set-up therefore
/// has negative cycles, and ends with cycle 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycle(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub first_cycle: i32,
    /// The furthest cycle simulated; the last of the run once it is finished.
    pub reached_cycle: i32,
    pub finished: bool,
    pub bytes_encrypted: usize,
    pub checkpoint_bytes: usize,
}

pub struct Run {
    leader: Bench,
    cursor: Bench,
    checkpoints: Checkpoints,
    ciphertext: Vec<u8>,
    byte_cycles: Vec<i32>,
    /// The leader stops for good at its first error.
    failure: Option<SimError>,
}

impl Run {
    pub fn new(
        circuit: Rc<Circuit>,
        protocol: Protocol,
        actions: &[Action],
    ) -> Result<Self, SimError> {
        Self::with_checkpoint_budget(circuit, protocol, actions, CHECKPOINT_BUDGET_BYTES)
    }

    /// The first cycle's checkpoint is kept even if it alone is over the budget.
    pub fn with_checkpoint_budget(
        circuit: Rc<Circuit>,
        protocol: Protocol,
        actions: &[Action],
        budget_bytes: usize,
    ) -> Result<Self, SimError> {
        let host = protocol.host(&circuit, actions)?;
        let leader = Bench::new(circuit, host);
        let checkpoints = Checkpoints::new(&leader, budget_bytes);
        Ok(Self {
            cursor: leader.clone(),
            leader,
            checkpoints,
            ciphertext: Vec::new(),
            byte_cycles: Vec::new(),
            failure: None,
        })
    }

    pub fn circuit(&self) -> &Rc<Circuit> {
        self.leader.simulator.circuit()
    }

    pub fn progress(&self) -> Progress {
        Progress {
            first_cycle: self.checkpoints.first_cycle().0,
            reached_cycle: self.leader.cycle.0,
            finished: self.leader.is_finished(),
            bytes_encrypted: self.ciphertext.len(),
            checkpoint_bytes: self.checkpoints.byte_count(),
        }
    }

    /// Simulates up to `cycles` further than any cycle reached so far.
    pub fn advance(&mut self, cycles: u32) -> Result<Progress, SimError> {
        for _ in 0..cycles {
            if self.leader.is_finished() || self.failure.is_some() {
                break;
            }
            self.failure = self.leader.step(|bytes| self.ciphertext.extend(bytes)).err();
            self.byte_cycles.resize(self.ciphertext.len(), self.leader.cycle.0);
            self.checkpoints.record(&self.leader);
        }
        self.failure.clone().map_or(Ok(self.progress()), Err)
    }

    /// All that has come out so far.
    pub fn ciphertext(&self) -> &[u8] {
        &self.ciphertext
    }

    /// The cycle in which each byte of the ciphertext came out.
    pub fn byte_cycles(&self) -> &[i32] {
        &self.byte_cycles
    }

    /// Of the last authenticated message that has ended so far.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.leader.verdict()
    }

    pub fn seek(&mut self, cycle: Cycle) -> Result<&Simulator<u8>, SimError> {
        if cycle > self.leader.cycle {
            self.advance(cycle.0.abs_diff(self.leader.cycle.0))?;
        }
        let (first, last) = (self.checkpoints.first_cycle(), self.leader.cycle);
        if !(first..=last).contains(&cycle) {
            return Err(SimError::NoSuchCycle { cycle: cycle.0, first: first.0, last: last.0 });
        }
        if cycle == last && self.failure.is_none() {
            return Ok(&self.leader.simulator);
        }
        let checkpoint = self.checkpoints.before(cycle);
        let is_next = cycle.0.checked_sub(1) == Some(self.cursor.cycle.0);
        if !is_next && !(checkpoint.cycle..=cycle).contains(&self.cursor.cycle) {
            self.cursor.restore(checkpoint);
        }
        while self.cursor.cycle < cycle {
            self.cursor.step(|_| {})?;
        }
        Ok(&self.cursor.simulator)
    }

    /// Reads `count` cycles from `first`. The result is cycle by cycle, then signal by signal, each
    /// padded to whole 32-bit words, least significant first.
    pub fn sample(
        &mut self,
        first: Cycle,
        count: u32,
        signals: &[SignalId],
    ) -> Result<Vec<u32>, SimError> {
        let mut words = Vec::new();
        for cycle in (first.0..=i32::MAX).take(count as usize) {
            let simulator = self.seek(Cycle(cycle))?;
            for &signal in signals {
                let start = words.len();
                words.resize(start + simulator.circuit().width(signal).div_ceil(32), 0);
                for (bit, level) in simulator.read(signal).enumerate() {
                    words[start + bit / 32] |= u32::from(level.lane(0)) << (bit % 32);
                }
            }
        }
        Ok(words)
    }
}
