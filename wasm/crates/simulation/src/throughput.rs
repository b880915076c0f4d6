//! Steady-state speed, measured on a run.

use crate::{Action, Circuit, Protocol, Run, SimError};
use std::num::NonZeroUsize;
use std::rc::Rc;

/// The cycles from the end of one period of a long message to the end of the next, per byte.
/// A period is the number of bytes after which the design's schedule repeats.
pub fn steady_cycles_per_byte(
    circuit: Rc<Circuit>,
    protocol: Protocol,
    period_bytes: NonZeroUsize,
) -> Result<f64, SimError> {
    let period = period_bytes.get();
    let masks = protocol.takes_masks().then_some(Action::Masks { seed: 1, enabled: true });
    let mut actions = Vec::from_iter(masks);
    actions.extend([
        Action::Nonce { bytes: vec![0; 12] },
        Action::Key { bytes: vec![0; 32] },
        Action::Counter { value: 0 },
        Action::Encrypt { bytes: vec![0; 3 * period] },
    ]);
    let mut run = Run::new(circuit, protocol, &actions)?;
    run.advance(u32::MAX)?;
    // The first period is left out: it has the latency of the first block in it.
    let cycles = run.byte_cycles();
    Ok(f64::from(cycles[3 * period - 1] - cycles[2 * period - 1]) / period as f64)
}
