//! Key recovery from a capture, by correlation power analysis (Brier, Clavier and Olivier).
//!
//! A [`Recovery`] is one pass over the traces. It is updated with blocks, merged with others, and
//! then finished. That gives either the report, or the [`Plan`] from which the next pass is made.

mod aes;
mod chacha;
mod input_summary;
mod pass;
mod products;
mod report;
mod significance;
mod target;

pub use aes::AesModel;
pub use pass::{MOST_SAMPLES, Plan, Recovery, Settings};
pub use report::{Curves, KeyOutcome, KeyPart, KeyReport};
pub use target::Target;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecoveryError {
    #[error("The inputs have {width} bytes for each trace, but this attack needs {needed}.")]
    Width { width: usize, needed: &'static str },
    #[error("The known key has {found} bytes, but this cipher’s has {needed}.")]
    KeyLength { found: usize, needed: usize },
    #[error(
        "{} are over the limit of {} for one attack. Choose a sample window, or decimate.",
        report::counted(*.0, "sample"), report::counted(MOST_SAMPLES, "sample")
    )]
    TooLong(usize),
    #[error("An attack needs at least {needed} traces with random inputs, but there are {found}.")]
    TooFew { found: usize, needed: usize },
    #[error(
        "Sample {sample} of trace {trace} is NaN or infinite, and such values spoil {}. That leaves \
         too few for an attack. Choose a sample window without them (--window).",
        report::counted(*spoilt, "trace")
    )]
    NotFinite { trace: u64, sample: usize, spoilt: usize },
    #[error("Every trace has the same input, so there is nothing to correlate with.")]
    SameInputs,
    #[error("A block of {rows} × {columns} samples does not match its window or its inputs.")]
    Shape { rows: usize, columns: usize },
    #[error("The saved sums are damaged.")]
    Damaged,
}
