//! A design and its host, stepped together.

use crate::protocol::{ControlPort, HostState};
use crate::{Circuit, Cycle, SimError, Simulator, Snapshot};
use std::rc::Rc;

/// Enough to put a bench back at a cycle.
pub(crate) struct Checkpoint {
    pub cycle: Cycle,
    host: HostState,
    snapshot: Snapshot,
}

impl Checkpoint {
    pub fn byte_count(&self) -> usize {
        size_of::<Self>() + self.snapshot.byte_count()
    }
}

/// Rests just after a rising edge, with the host's next command already on the pins.
#[derive(Clone)]
pub(crate) struct Bench {
    port: Rc<ControlPort>,
    /// One run needs one lane; the narrowest word keeps a large circuit in the cache.
    pub simulator: Simulator<u8>,
    pub host: HostState,
    pub cycle: Cycle,
}

impl Bench {
    /// Powers up in reset, gives one edge, and releases it.
    pub fn new(circuit: Rc<Circuit>, port: ControlPort) -> Self {
        let cycle = Cycle(-port.setup_cycles());
        let mut simulator = Simulator::new(circuit);
        port.clock_edge(&mut simulator, cycle.0);
        port.offer(&mut simulator, HostState::default());
        Self { port: Rc::new(port), simulator, host: HostState::default(), cycle }
    }

    pub fn is_finished(&self) -> bool {
        self.port.is_finished(self.host)
    }

    pub fn step(&mut self, receive: impl FnOnce(&[u8])) -> Result<(), SimError> {
        self.cycle = Cycle(self.cycle.0.checked_add(1).ok_or(SimError::TooLong)?);
        self.port.clock_edge(&mut self.simulator, self.cycle.0);
        self.port.observe(&self.simulator, &mut self.host, receive)?;
        self.port.offer(&mut self.simulator, self.host);
        Ok(())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { cycle: self.cycle, host: self.host, snapshot: self.simulator.snapshot(0) }
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.simulator.restore(&checkpoint.snapshot);
        (self.cycle, self.host) = (checkpoint.cycle, checkpoint.host);
    }
}
