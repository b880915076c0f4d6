//! Power traces from a netlist's switching: one sample for each clock cycle, or several through a
//! [`Probe`].
//!
//! Control does not depend on data, so every trace takes the same path through the circuit. A
//! [`Recording`] walks that path once with symbols for the inputs that vary, and keeps only the
//! gates whose values vary and are counted. That straight-line program then runs for [`BATCH`]
//! traces at a time, a bit each. In a long trace, cycles that compute the same share one routine.

mod code;
mod counter;
mod cycle_key;
mod dry_run;
mod generator;
mod layout;
mod library;
mod machine;
mod markers;
mod noise;
mod own_ports;
mod parts;
mod probe;
mod program;
mod random;
mod recording;
mod replay;
mod request;
mod routines;
mod stepper;
mod symbolic;
mod tally;

pub use dry_run::{MessageSpan, RoundEnd};
pub use generator::Inputs;
pub use layout::{Column, MAX_FIELD_BYTES, MAX_MESSAGES};
pub use machine::BATCH;
pub use parts::{Instance, Part};
pub use probe::{Probe, Sampling};
pub use recording::{Description, Recording};
pub use request::{Campaign, Cipher, Field, Model, Request, RoundCounter, Span, Trigger};

/// The most operations in a recording's main code. Each takes 20 bytes, and the routines may
/// take as much memory again.
pub const MAX_OPERATIONS: usize = 1 << 24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    #[error(transparent)]
    Simulation(#[from] chacha_simulation::SimError),
    #[error(
        "{0} depends on the data in cycle {1}. That is itself a leak, and the traces would not line up"
    )]
    DataDependent(String, i32),
    #[error("the design never finishes round {0}")]
    NoSuchRound(u32),
    #[error("its cipher has {rounds} rounds, so there is no round {round}")]
    TooFewRounds { round: u32, rounds: u8 },
    #[error("it names no signal that counts its rounds, so only whole traces can be recorded")]
    NoRoundCounter,
    #[error(transparent)]
    Cipher(#[from] chacha_cipher::CipherError),
    #[error("its cipher has no input named {0}")]
    NoSuchField(String),
    #[error("the fixed {field} has {found} bytes, but needs {expected}")]
    Length { field: String, found: usize, expected: usize },
    #[error("a trace has {0} bytes of inputs, and the limit is {limit}", limit = markers::MAX_ROW_BYTES)]
    TooManyInputs(usize),
    #[error(
        "a test vector has 1 to {MAX_MESSAGES} messages, each with up to {MAX_FIELD_BYTES} bytes of \
         associated data and of text"
    )]
    Vector,
    #[error(
        "a message does not take as long as it would alone, so the messages cannot be told apart"
    )]
    MessagesOverlap,
    #[error("the window is empty")]
    EmptyWindow,
    #[error("the noise must be a number, 0 or more")]
    Noise,
    #[error("the probe needs {0}")]
    Probe(&'static str),
    #[error(
        "the recording passes the limit of 16.7 million operations at cycle {reached}, and \
         would end at cycle {last}. Use a register model, or a window that ends before that cycle"
    )]
    TooLarge { reached: i32, last: i32 },
}
