//! Cycle-accurate simulation of a netlist.
//!
//! A [`Circuit`] is a netlist lowered to gates. A [`Simulator`] evaluates it in as many independent
//! runs at once as its [`Lanes`] type has bits. A [`Run`] is one such run, driven through a port
//! protocol, that can be read at any cycle.

mod bench;
mod checkpoints;
mod circuit;
mod divergence;
mod lanes;
mod protocol;
mod random;
mod run;
mod simulator;
mod waveform;

pub use circuit::{Circuit, FlatFlipFlop, FlatGate, GateKind, GateLevel, InputId};
pub use divergence::{Divergence, divergence};
pub use lanes::{Lanes, Wide};
pub use protocol::{Action, Drive, Pinout, PortMap, Protocol, Verdict, random_word};
pub use random::split_mix;
pub use run::{Cycle, Progress, Run};
pub use simulator::{Simulator, Snapshot};
pub use waveform::VcdExport;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimError {
    #[error("combinational loop through {signals} ({place}); put a register in it")]
    Loop { signals: String, place: String },
    #[error("a net has more than one driver ({place}); assign each signal in one place only")]
    MultipleDrivers { place: String },
    #[error("a clock does not come straight from an input port ({place}); use an enable instead")]
    DerivedClock { place: String },
    #[error("the design has no signal named {0}")]
    UnknownSignal(String),
    #[error("the protocol needs a {width}-bit port named {name}, which the design lacks")]
    MissingPort { name: &'static str, width: usize },
    #[error("the protocol cannot drive {0}")]
    Protocol(String),
    #[error("the host of the {protocol} protocol cannot {action}")]
    Unsupported { protocol: &'static str, action: String },
    #[error(transparent)]
    Cipher(#[from] chacha_cipher::CipherError),
    #[error("the {field} has {found} bytes, but needs {expected}")]
    Length { field: &'static str, found: usize, expected: usize },
    #[error("the design returned no word within {0} cycles")]
    NoAnswer(u32),
    #[error("{0} did not rise within {1} cycles")]
    NeverDone(String, u32),
    #[error("{0} never rises, and the core only repeats the same states")]
    Repeats(String),
    #[error("the design is unseeded: give it a seed other than 0, or switch its masks off")]
    Unseeded,
    #[error("the design denied an access to address {0:#04x}")]
    Denied(u16),
    #[error(
        "the design refused its input: a segment is out of order, or has a length that it cannot take"
    )]
    Refused,
    #[error("the run is longer than {} cycles", i32::MAX)]
    TooLong,
    #[error("there is no cycle {cycle}: the run has cycles {first} to {last}")]
    NoSuchCycle { cycle: i32, first: i32, last: i32 },
}
