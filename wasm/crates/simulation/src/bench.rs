//! A design and its host, stepped together.

use crate::protocol::Host;
use crate::{Circuit, Cycle, SimError, Simulator, Snapshot, Verdict};
use std::rc::Rc;

/// The state needed to restore a bench to a cycle.
pub(crate) struct Checkpoint {
    pub cycle: Cycle,
    host: Box<dyn Host>,
    snapshot: Snapshot,
}

impl Checkpoint {
    pub fn byte_count(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.host) + self.snapshot.byte_count()
    }
}

/// Between steps it is just after a rising edge, with the host's next command already on the pins.
#[derive(Clone)]
pub(crate) struct Bench {
    host: Box<dyn Host>,
    /// One run needs one lane; the narrowest word keeps a large circuit in the cache.
    pub simulator: Simulator<u8>,
    pub cycle: Cycle,
}

impl Bench {
    /// Powers up in reset, gives one edge, and releases it.
    pub fn new(circuit: Rc<Circuit>, host: Box<dyn Host>) -> Self {
        let cycle = Cycle(-host.setup_cycles());
        let mut simulator = Simulator::new(circuit);
        host.clock_edge(&mut simulator, cycle);
        host.offer(&mut simulator);
        Self { host, simulator, cycle }
    }

    pub fn is_finished(&self) -> bool {
        self.host.is_finished()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.host.verdict()
    }

    pub fn step(&mut self, mut receive: impl FnMut(&[u8])) -> Result<(), SimError> {
        self.cycle = Cycle(self.cycle.0.checked_add(1).ok_or(SimError::TooLong)?);
        self.host.exchange(&mut self.simulator, self.cycle, &mut receive)?;
        self.host.offer(&mut self.simulator);
        Ok(())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            cycle: self.cycle,
            host: self.host.clone(),
            snapshot: self.simulator.snapshot(0),
        }
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.simulator.restore(&checkpoint.snapshot);
        (self.cycle, self.host) = (checkpoint.cycle, checkpoint.host.clone());
    }
}
