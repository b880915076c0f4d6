//! Reads Yosys's built-in cells, and checks their ports.

use super::json::Properties;
use crate::{Bits, Cell, CellKind, Control, FlipFlops, Net, Origin, Reset, ResetTiming};
use std::collections::BTreeMap;

pub enum Primitive {
    Logic(Cell),
    Storage(FlipFlops),
    Buffer {
        input: Bits,
        output: Bits,
    },
    /// Carries no behaviour.
    Note,
}

pub enum Fault {
    Unsupported { remedy: &'static str },
    Malformed(String),
}

pub struct RawCell<'a> {
    pub kind: &'a str,
    pub parameters: &'a Properties,
    pub ports: BTreeMap<&'a str, Bits>,
    pub origin: Origin,
}

/// The cell's kind, and the input ports that it must have.
fn logic_kind(name: &str) -> Option<(CellKind, &'static str)> {
    use CellKind::*;
    Some(match name {
        "$pos" => (Pos, "A"),
        "$not" | "$_NOT_" => (Not, "A"),
        "$neg" => (Neg, "A"),
        "$and" | "$_AND_" => (And, "AB"),
        "$or" | "$_OR_" => (Or, "AB"),
        "$xor" | "$_XOR_" => (Xor, "AB"),
        "$xnor" | "$_XNOR_" => (Xnor, "AB"),
        "$reduce_and" => (ReduceAnd, "A"),
        "$reduce_or" | "$reduce_bool" => (ReduceOr, "A"),
        "$reduce_xor" => (ReduceXor, "A"),
        "$reduce_xnor" => (ReduceXnor, "A"),
        "$logic_not" => (LogicNot, "A"),
        "$logic_and" => (LogicAnd, "AB"),
        "$logic_or" => (LogicOr, "AB"),
        "$eq" | "$eqx" => (Eq, "AB"),
        "$ne" | "$nex" => (Ne, "AB"),
        "$lt" => (Lt, "AB"),
        "$le" => (Le, "AB"),
        "$gt" => (Gt, "AB"),
        "$ge" => (Ge, "AB"),
        "$add" => (Add, "AB"),
        "$sub" => (Sub, "AB"),
        "$mul" => (Mul, "AB"),
        "$shl" | "$sshl" => (Shl, "AB"),
        "$shr" => (Shr, "AB"),
        "$sshr" => (Sshr, "AB"),
        "$shift" => (Shift, "AB"),
        "$shiftx" => (Shiftx, "AB"),
        "$mux" | "$_MUX_" => (Mux, "ABS"),
        "$bwmux" => (Bwmux, "ABS"),
        "$pmux" => (Pmux, "ABS"),
        "$bmux" => (Bmux, "AS"),
        "$demux" => (Demux, "AS"),
        _ => return None,
    })
}

fn remedy(kind: &str) -> &'static str {
    if kind.starts_with("$mem") {
        "run Yosys's `memory` pass, or use a packed array"
    } else if kind.to_lowercase().contains("latch") {
        "latches cannot be simulated; assign the signal on every path, or use a flip-flop"
    } else if kind.starts_with("$dffsr") {
        "a flip-flop may have one asynchronous reset; make its other set or reset synchronous"
    } else if kind.starts_with('$') {
        "write it with logic, adders, multipliers, shifts, multiplexers and flip-flops"
    } else {
        "its module is not in the netlist, or is a black box"
    }
}

fn widths_agree(Cell { kind, a, b, s, y, .. }: &Cell) -> bool {
    let choices = |width: usize| (s.len() < 24).then(|| (width as u64) << s.len());
    match kind {
        CellKind::Mux => [a.len(), b.len(), s.len()] == [y.len(), y.len(), 1],
        CellKind::Bwmux => [a.len(), b.len(), s.len()] == [y.len(); 3],
        CellKind::Pmux => a.len() == y.len() && b.len() == y.len() * s.len(),
        CellKind::Bmux => choices(y.len()) == Some(a.len() as u64),
        CellKind::Demux => choices(a.len()) == Some(y.len() as u64),
        _ => true,
    }
}

impl RawCell<'_> {
    pub fn read(mut self) -> Result<Primitive, Fault> {
        use ResetTiming::*;
        match self.kind {
            "$scopeinfo" | "$print" | "$check" => Ok(Primitive::Note),
            "$buf" | "$_BUF_" => {
                Ok(Primitive::Buffer { input: self.port("A")?, output: self.port("Y")? })
            }
            "$dff" | "$dffe" => self.storage(None),
            "$adff" | "$adffe" => self.storage(Some(("ARST", Asynchronous))),
            "$aldff" | "$aldffe" => self.storage(Some(("ALOAD", Asynchronous))),
            "$sdff" | "$sdffe" => self.storage(Some(("SRST", Synchronous))),
            "$sdffce" => self.storage(Some(("SRST", Enabled))),
            _ => self.logic(),
        }
    }

    fn port(&mut self, name: &str) -> Result<Bits, Fault> {
        self.ports.remove(name).ok_or_else(|| Fault::Malformed(format!("it has no port {name}")))
    }

    fn control(&mut self, name: &str) -> Result<Control, Fault> {
        match *self.port(name)? {
            [net] => Ok(Control { net, level: self.parameters.flag(&format!("{name}_POLARITY")) }),
            _ => Err(Fault::Malformed(format!("its port {name} is not one bit wide"))),
        }
    }

    fn logic(mut self) -> Result<Primitive, Fault> {
        let (kind, inputs) =
            logic_kind(self.kind).ok_or(Fault::Unsupported { remedy: remedy(self.kind) })?;
        let mut input =
            |name| if inputs.contains(name) { self.port(name) } else { Ok(Bits::default()) };
        let cell = Cell {
            kind,
            a: input("A")?,
            b: input("B")?,
            s: input("S")?,
            y: self.port("Y")?,
            a_signed: self.parameters.flag("A_SIGNED"),
            b_signed: self.parameters.flag("B_SIGNED"),
            origin: self.origin,
        };
        if cell.y.is_empty() {
            Ok(Primitive::Note)
        } else if widths_agree(&cell) {
            Ok(Primitive::Logic(cell))
        } else {
            Err(Fault::Malformed("the widths of its ports disagree".into()))
        }
    }

    fn reset(&mut self, port: &str, timing: ResetTiming, width: usize) -> Result<Reset, Fault> {
        let value = if port == "ALOAD" {
            let loaded = self.port("AD")?;
            if loaded.iter().any(|&net| net > Net::ONE) {
                return Err(Fault::Unsupported {
                    remedy: "an asynchronous reset must load a constant",
                });
            }
            loaded.iter().map(|&net| net == Net::ONE).collect()
        } else {
            self.parameters.bits(&format!("{port}_VALUE")).take(width).collect()
        };
        Ok(Reset { control: self.control(port)?, timing, value })
    }

    fn storage(mut self, reset: Option<(&str, ResetTiming)>) -> Result<Primitive, Fault> {
        let (d, q) = (self.port("D")?, self.port("Q")?);
        let reset = reset.map(|(port, timing)| self.reset(port, timing, q.len())).transpose()?;
        if d.len() != q.len() || reset.as_ref().is_some_and(|reset| reset.value.len() != q.len()) {
            return Err(Fault::Malformed("the widths of its ports disagree".into()));
        }
        let enable = self.kind.ends_with('e').then(|| self.control("EN")).transpose()?;
        let clock = self.control("CLK")?;
        Ok(Primitive::Storage(FlipFlops { clock, enable, reset, d, q, origin: self.origin }))
    }
}
