//! ChaCha20, Poly1305 and Edwards25519 as software that counts its own operations.
//!
//! Every count comes from running the code that gives the result. None of it is for real secrets.

mod alu;
pub mod chacha;
pub mod edwards;
pub mod poly1305;
mod residue;

pub use alu::Counts;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SoftwareError {
    #[error("A window has 1 to 6 bits, not {0}.")]
    Window(u32),
    #[error("A test takes 4 to 10,000 runs, not {0}.")]
    Runs(usize),
}
