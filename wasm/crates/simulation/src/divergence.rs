//! Where two runs with different data first differ in their timing, and the logic that decides it.

use crate::{Cycle, GateKind, GateLevel, Lanes, Run, SimError};
use chacha_netlist::{Origin, Signal, SignalKind, SourceLine};
use serde::Serialize;

/// How far back from the handshake its cause is looked for.
const MOST_CYCLES_BACK: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Divergence {
    /// The first output that differs, of those that the host waits for.
    pub handshake: String,
    /// The cycle in which the data decides the control, the line that does so, and what it reads.
    pub cycle: i32,
    pub source: Option<SourceLine>,
    pub reads: Option<String>,
}

struct Walk<'a> {
    runs: [&'a mut Run; 2],
    gates: GateLevel,
}

/// The differing logic between a wire and the flip-flop or pin that it comes from.
struct Stage {
    start: usize,
    /// The gate that selects, or else the one that is nearest the start.
    origin: Option<Origin>,
    selects: bool,
}

impl Walk<'_> {
    fn differs(&mut self, cycle: i32, wire: usize) -> Result<bool, SimError> {
        let [first, second] = self.runs.each_mut().map(|run| run.seek(Cycle(cycle)));
        Ok(first?.level(wire).lane(0) != second?.level(wire).lane(0))
    }

    fn stage(&mut self, cycle: i32, wire: usize) -> Result<Stage, SimError> {
        let mut stage = Stage { start: wire, origin: None, selects: false };
        while let Some(index) = stage.start.checked_sub(self.gates.first_gate) {
            let gate = &self.gates.gates[index];
            let (kind, [a, b, c], origin) =
                (gate.kind, gate.inputs.map(|w| w as usize), gate.origin);
            // A multiplexer's third input is its select. Of the others, only the chosen one matters.
            let is_mux = kind == GateKind::Mux;
            let selects = is_mux && self.differs(cycle, c)?;
            stage.start = match is_mux {
                true if selects => c,
                true if self.runs[0].seek(Cycle(cycle))?.level(c).lane(0) => b,
                true => a,
                false if self.differs(cycle, a)? => a,
                false if self.differs(cycle, b)? => b,
                false => c,
            };
            if origin.source.is_some() && (selects || !is_mux) {
                stage.origin = Some(origin);
            }
            stage.selects |= selects;
        }
        Ok(stage)
    }

    fn signal(&self, wire: usize) -> Option<&Signal> {
        (self.runs[0].circuit().netlist().signals.iter())
            .filter(|signal| signal.kind != SignalKind::Wire)
            .find(|signal| signal.bits.iter().any(|&net| self.gates.wire(net) as usize == wire))
    }

    /// Goes back through the control, which is the single bits and whatever a condition selects.
    fn explain(
        &mut self,
        handshake: &str,
        last: i32,
        mut wire: usize,
    ) -> Result<Divergence, SimError> {
        let mut found =
            Divergence { handshake: handshake.into(), cycle: last, source: None, reads: None };
        let mut is_flag = true;
        for cycle in (self.runs[0].progress().first_cycle..=last).rev().take(MOST_CYCLES_BACK) {
            if !self.differs(cycle, wire)? {
                break;
            }
            let Stage { start, origin, selects } = self.stage(cycle, wire)?;
            if !selects && !is_flag && found.source.is_some() && cycle < last - 1 {
                break;
            }
            let signal = self.signal(start);
            if let Some(origin) = origin {
                let netlist = self.runs[0].circuit().netlist();
                found.source = origin.source.map(|source| netlist.source_line(source));
                (found.cycle, found.reads) = (cycle, signal.map(|signal| signal.name.clone()));
            }
            is_flag = signal.is_none_or(|signal| signal.bits.len() == 1);
            match self.gates.flip_flops.iter().find(|flop| flop.q as usize == start) {
                Some(flop) => wire = flop.d as usize,
                None => break,
            }
        }
        Ok(found)
    }
}

/// Compares two runs of one circuit up to the last cycle that both have reached.
pub fn divergence(
    runs: [&mut Run; 2],
    handshakes: &[&str],
) -> Result<Option<Divergence>, SimError> {
    let circuit = runs[0].circuit().clone();
    let [first, second] = [runs[0].progress(), runs[1].progress()];
    let mut walk = Walk { gates: circuit.gate_level(), runs };
    let signals = circuit.signals(handshakes)?;
    for cycle in first.first_cycle..=first.reached_cycle.min(second.reached_cycle) {
        for signal in signals.iter().map(|&signal| circuit.netlist().signal(signal)) {
            let wire = walk.gates.wire(signal.bits[0]) as usize;
            if walk.differs(cycle, wire)? {
                return walk.explain(&signal.name, cycle, wire).map(Some);
            }
        }
    }
    Ok(None)
}
