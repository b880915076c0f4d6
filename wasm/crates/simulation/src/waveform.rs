//! Value change dumps, produced a piece at a time so that a long run never has to fit in memory.

use crate::{Cycle, Lanes, Run, SimError};
use chacha_netlist::{Netlist, SignalId, SignalKind};
use std::io;
use vcd::{IdCode, TimescaleUnit, Value, VarType, Writer};

/// The simulation has no delays; a nominal 100 MHz gives viewers a time axis.
const PERIOD_NS: u64 = 10;
const MAIN_CLOCK: &str = "clk_i";

struct Variable {
    signal: SignalId,
    code: IdCode,
    is_main_clock: bool,
    value: Vec<Value>,
}

pub struct VcdExport {
    writer: Writer<Vec<u8>>,
    variables: Vec<Variable>,
    first: Cycle,
    next: Cycle,
    last: Cycle,
}

const IN_MEMORY: &str = "writing to memory cannot fail";

impl VcdExport {
    /// Dumps cycles `first` to `last` of the signals given, or of all ports and registers if none is.
    pub fn new(run: &Run, signals: &[SignalId], first: Cycle, last: Cycle) -> Self {
        let netlist = run.circuit().netlist();
        let mut signals = signals.to_vec();
        if signals.is_empty() {
            let all = (0..netlist.signals.len() as u32).map(SignalId);
            signals.extend(all.filter(|&signal| netlist.signal(signal).kind != SignalKind::Wire));
        }
        // In this order, each scope's signals are together.
        signals.sort_by_key(|&signal| netlist.signal(signal).name.split('.').collect::<Vec<_>>());
        signals.dedup();
        let mut writer = Writer::new(Vec::new());
        let variables = write_header(&mut writer, netlist, &signals, first).expect(IN_MEMORY);
        Self { writer, variables, first, next: first, last }
    }

    /// The text of up to `cycles` more cycles, or nothing once all are written.
    pub fn next_chunk(&mut self, run: &mut Run, cycles: u32) -> Result<Option<Vec<u8>>, SimError> {
        for cycle in (self.next.0..=self.last.0).take(cycles as usize) {
            let simulator = run.seek(Cycle(cycle))?;
            let values =
                |signal| simulator.read(signal).rev().map(|level| Value::from(level.lane(0)));
            let time = u64::from(cycle.abs_diff(self.first.0)) * PERIOD_NS;
            self.write_cycle(time, values).expect(IN_MEMORY);
            self.next = Cycle(cycle + 1);
        }
        Ok(Some(std::mem::take(self.writer.writer())).filter(|text| !text.is_empty()))
    }

    fn write_cycle<I: Iterator<Item = Value>>(
        &mut self,
        time: u64,
        values: impl Fn(SignalId) -> I,
    ) -> io::Result<()> {
        self.writer.timestamp(time)?;
        for variable in &mut self.variables {
            if !values(variable.signal).eq(variable.value.iter().copied()) {
                variable.value = values(variable.signal).collect();
                match variable.value[..] {
                    [level] => self.writer.change_scalar(variable.code, level)?,
                    _ => {
                        self.writer.change_vector(variable.code, variable.value.iter().copied())?
                    }
                }
            }
        }
        self.writer.timestamp(time + PERIOD_NS / 2)?;
        if let Some(clock) = self.variables.iter_mut().find(|variable| variable.is_main_clock) {
            clock.value = vec![Value::V0];
            self.writer.change_scalar(clock.code, Value::V0)?;
        }
        Ok(())
    }
}

fn write_header(
    writer: &mut Writer<Vec<u8>>,
    netlist: &Netlist,
    signals: &[SignalId],
    first: Cycle,
) -> io::Result<Vec<Variable>> {
    writer.version("ChaCha Lab")?;
    writer.comment(&format!(
        "Simulated. Time 0 is cycle {}; a cycle is a nominal {PERIOD_NS} ns.",
        first.0
    ))?;
    writer.timescale(1, TimescaleUnit::NS)?;

    let mut variables = Vec::new();
    let mut open: Vec<&str> = Vec::new();
    for &id in signals {
        let signal = netlist.signal(id);
        let mut path: Vec<_> =
            [netlist.scopes[0].module.as_str()].into_iter().chain(signal.name.split('.')).collect();
        let name = path.pop().unwrap_or_default();
        let shared = open.iter().zip(&path).take_while(|(open, wanted)| open == wanted).count();
        (shared..open.len()).try_for_each(|_| writer.upscope())?;
        path[shared..].iter().try_for_each(|scope| writer.add_module(scope))?;
        open = path;

        let kind = if signal.kind == SignalKind::Register { VarType::Reg } else { VarType::Wire };
        let code = writer.add_var(kind, signal.bits.len() as u32, name, None)?;
        variables.push(Variable {
            signal: id,
            code,
            is_main_clock: signal.name == MAIN_CLOCK,
            value: Vec::new(),
        });
    }
    open.iter().try_for_each(|_| writer.upscope())?;
    writer.enddefinitions()?;
    Ok(variables)
}
