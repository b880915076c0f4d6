//! The authenticated ciphers, each built on a block cipher, a permutation or shift registers.

mod acorn;
mod ascon;
mod cloc_silc;
mod gcm;
mod jambu;
mod ketje;

pub use acorn::acorn;
pub use ascon::ascon;
pub use cloc_silc::{cloc, silc};
pub use gcm::gcm;
pub use jambu::jambu;
pub use ketje::ketje_jr;
