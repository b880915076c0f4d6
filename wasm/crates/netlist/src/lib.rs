//! A flat, word-level netlist that remembers its hierarchy and source lines.
//!
//! It is read from Yosys's JSON ([`Netlist::from_yosys_json`]) and shipped in a compact form
//! ([`Netlist::to_bytes`]). What the cells compute is the simulator's business.

mod compact;
mod model;
mod outline;
mod wiring;
mod yosys;

pub use model::*;
pub use outline::{Outline, ScopeInfo, SignalInfo, SourceLine};
pub use wiring::{Coupling, Level, Operator, TerminalKind, Wiring};

#[derive(Debug, thiserror::Error)]
pub enum NetlistError {
    #[error("this is not a Yosys JSON netlist: {0}")]
    Json(#[from] serde_json::Error),
    #[error("the netlist has no top module; run `hierarchy -top NAME` before `write_json`")]
    NoTop,
    #[error("module {0} contains itself")]
    Recursive(String),
    #[error("unsupported cell {kind} ({place}): {remedy}")]
    UnsupportedCell { kind: String, place: String, remedy: &'static str },
    #[error("malformed cell {kind} ({place}): {problem}")]
    MalformedCell { kind: String, place: String, problem: String },
    #[error(
        "port {port} is bidirectional ({place}); split it into an input, an output and an enable"
    )]
    Bidirectional { port: String, place: String },
    #[error("a net is tied to both 0 and 1 ({0})")]
    Short(String),
    #[error("this is not a ChaCha Lab netlist")]
    NotANetlist,
    #[error("the netlist has format version {found}, but this engine reads {expected}; rebuild it")]
    Version { found: u8, expected: u8 },
    #[error("the netlist file is damaged or incomplete")]
    Damaged,
}
