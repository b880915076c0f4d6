//! What a bench asks of a protocol, and how a protocol finds its ports.

use crate::{Circuit, Cycle, InputId, SimError, Simulator};
use chacha_netlist::SignalId;

/// Far longer than any design takes over a block.
pub(super) const TIMEOUT_CYCLES: u32 = 1 << 20;

/// Works through a script of actions on a design's pins.
pub(crate) trait Host {
    /// The cycles of the writes that open the script. The last of them is cycle 0.
    fn setup_cycles(&self) -> i32;

    fn is_finished(&self) -> bool;

    /// Gives the rising edge that leads to `cycle`, and nothing else.
    fn clock_edge(&self, simulator: &mut Simulator<u8>, cycle: Cycle);

    /// Puts the next command on the pins, and lets them settle.
    fn offer(&self, simulator: &mut Simulator<u8>);

    /// Gives an edge, looks at the outputs before or after it, and passes on any ciphertext.
    fn exchange(
        &mut self,
        simulator: &mut Simulator<u8>,
        cycle: Cycle,
        receive: &mut dyn FnMut(&[u8]),
    ) -> Result<(), SimError>;

    /// Every checkpoint holds one, so copies should share their script.
    fn duplicate(&self) -> Box<dyn Host>;
}

impl Clone for Box<dyn Host> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

pub(super) fn port(
    circuit: &Circuit,
    name: &'static str,
    width: usize,
) -> Result<SignalId, SimError> {
    let signal = circuit.signal(name).ok().filter(|&signal| circuit.width(signal) == width);
    signal.ok_or(SimError::MissingPort { name, width })
}

pub(super) fn input(
    circuit: &Circuit,
    name: &'static str,
    width: usize,
) -> Result<InputId, SimError> {
    circuit.input(port(circuit, name, width)?).ok_or(SimError::MissingPort { name, width })
}
