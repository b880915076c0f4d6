//! Static timing analysis of a netlist, as an FPGA of four-input LUTs and carry chains would hold it.
//!
//! Nothing is placed, so a wire's delay is a guess from its fan-out: every result is an estimate.
//! Only paths between flip-flops of one clock are timed.

mod arrivals;
mod delays;
mod mapping;
mod report;

pub use delays::{CAPTURE_NS, CARRY_BIT_NS, CARRY_NS, LAUNCH_NS, LUT_NS, Routing};
pub use report::{RegisterTiming, Step, StepKind, Timing};

use chacha_simulation::{Circuit, SimError};

/// Times the paths of the clock port `clock`, and gives the arrivals of `signals` too.
pub fn analyse(
    circuit: &Circuit,
    clock: &str,
    routing: Routing,
    signals: &[impl AsRef<str>],
) -> Result<Timing, SimError> {
    let signals = circuit.signals(signals)?;
    let netlist = circuit.netlist();
    let gates = circuit.gate_level();
    let clock = gates.wire(netlist.signal(circuit.signal(clock)?).bits[0]);
    let mapping = mapping::Mapping::new(netlist, &gates, clock);
    let arrivals = arrivals::Arrivals::new(&mapping, routing);
    Ok(report::Report { netlist, gates: &gates, mapping: &mapping, arrivals: &arrivals }
        .timing(&signals))
}
