//! The netlist's parts.

use crate::Wiring;
use serde::{Deserialize, Serialize};

/// One bit of wiring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Net(pub u32);

impl Net {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The nets of a vector, least significant first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits(pub Vec<Net>);

impl std::ops::Deref for Bits {
    type Target = [Net];

    fn deref(&self) -> &[Net] {
        &self.0
    }
}

/// A position in [`Netlist::scopes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScopeId(pub u32);

/// A position in [`Netlist::signals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SignalId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// A position in [`Netlist::files`].
    pub file: u32,
    pub line: u32,
}

/// Where a part of the netlist came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub scope: ScopeId,
    pub source: Option<Source>,
}

/// An instance of a module.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    /// Instance names from the top, joined by dots; empty for the top itself.
    pub path: String,
    pub module: String,
    pub parent: Option<ScopeId>,
    pub definition: Option<Source>,
    pub wiring: Wiring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SignalKind {
    /// A port of the top module.
    Input,
    Output,
    /// The name under which flip-flops were declared. Their other names are wires.
    Register,
    Wire,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signal {
    /// The full name, such as `u_block.state_q`.
    pub name: String,
    pub kind: SignalKind,
    pub bits: Bits,
    pub origin: Origin,
}

/// Yosys's combinational cells, by its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CellKind {
    Pos,
    Not,
    Neg,
    And,
    Or,
    Xor,
    Xnor,
    ReduceAnd,
    ReduceOr,
    ReduceXor,
    ReduceXnor,
    LogicNot,
    LogicAnd,
    LogicOr,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    Add,
    Sub,
    Mul,
    Shl,
    Shr,
    Sshr,
    Shift,
    Shiftx,
    Mux,
    Bwmux,
    Pmux,
    Bmux,
    Demux,
}

/// A combinational cell, with Yosys's port names. A port that its kind lacks is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub kind: CellKind,
    pub a: Bits,
    pub b: Bits,
    pub s: Bits,
    pub y: Bits,
    pub a_signed: bool,
    pub b_signed: bool,
    pub origin: Origin,
}

/// A one-bit input, and the level at which it acts. A clock acts on its edge to that level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    pub net: Net,
    pub level: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResetTiming {
    Asynchronous,
    Synchronous,
    /// Synchronous, and only while enabled.
    Enabled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reset {
    pub control: Control,
    pub timing: ResetTiming,
    pub value: Vec<bool>,
}

/// Flip-flops that share their controls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlipFlops {
    pub clock: Control,
    pub enable: Option<Control>,
    pub reset: Option<Reset>,
    pub d: Bits,
    pub q: Bits,
    pub origin: Origin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Netlist {
    pub net_count: u32,
    pub files: Vec<String>,
    /// The top module first.
    pub scopes: Vec<Scope>,
    pub signals: Vec<Signal>,
    pub cells: Vec<Cell>,
    pub flip_flops: Vec<FlipFlops>,
    /// Flip-flop outputs that power up as 1. The rest power up as 0.
    pub initially_high: Bits,
}

impl Netlist {
    pub fn signal(&self, id: SignalId) -> &Signal {
        &self.signals[id.0 as usize]
    }

    /// The input ports that clock any flip-flop.
    pub fn clocks(&self) -> impl Iterator<Item = &str> {
        let clocks = |signal: &&Signal| {
            signal.kind == SignalKind::Input
                && self.flip_flops.iter().any(|cell| signal.bits.contains(&cell.clock.net))
        };
        self.signals.iter().filter(clocks).map(|signal| signal.name.as_str())
    }

    /// Words for an error message, such as `in u_block, at block.sv:12`.
    pub fn describe(&self, origin: Origin) -> String {
        let scope = &self.scopes[origin.scope.0 as usize];
        let name = if scope.path.is_empty() { &scope.module } else { &scope.path };
        match origin.source {
            Some(Source { file, line }) => {
                format!("in {name}, at {}:{line}", self.files[file as usize])
            }
            None => format!("in {name}"),
        }
    }
}
