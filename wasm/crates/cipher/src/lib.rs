//! ChaCha as RFC 8439 describes it, written to be read: 8, 12 or 20 rounds, one operation at a time.
//! Also the reference functions of the ciphers that it is compared with.

mod block;
mod caesar;
mod diffusion;
mod intermediate;
mod quarter;
mod reference;

pub use block::{BlockTrace, Rounds, State, Step, block, encrypt, initial_state, trace_block};
pub use diffusion::{Diffusion, Spread, diffuse};
pub use intermediate::Place;
pub use quarter::{Operation, QUARTER_ROUND, QuarterTrace, Working, trace_quarter};
pub use reference::{Message, Outputs, reference};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CipherError {
    #[error("ChaCha has 8, 12 or 20 rounds, not {0}")]
    Rounds(u8),
    #[error("the state has words 0 to 15 and bits 0 to 31, not word {word}, bit {bit}")]
    NoSuchBit { word: usize, bit: u32 },
    #[error("ChaCha has up to 20 rounds, each of 4 quarter rounds of 12 operations")]
    NoSuchOperation,
    #[error("{blocks} blocks from counter {counter} would wrap the 32-bit counter")]
    CounterWrap { counter: u32, blocks: usize },
    #[error("there is no reference function for the cipher {0}")]
    NoReference(String),
    #[error("the message has no {0}")]
    MissingField(&'static str),
    #[error("the {field} has {found} bytes, but needs {expected}")]
    Length { field: &'static str, found: usize, expected: usize },
}
