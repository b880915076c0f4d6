//! Masked gadgets: a small language for them, and their properties by exhaustive enumeration.
//!
//! Where several bits are packed into a number, the first is the most significant, as it is written:
//! the sharing `011` is 3, and its share 0 is 0.

mod arrivals;
mod cases;
mod completeness;
mod correctness;
mod evaluate;
mod fraction;
mod gadget;
mod histogram;
mod language;
pub mod limits;
mod logic;
mod overwrite;
mod probe;
mod split;
mod uniformity;
mod verdicts;

pub use arrivals::{Arrival, Start};
pub use completeness::{Complete, Witness};
pub use correctness::WrongResult;
pub use evaluate::Evaluation;
pub use fraction::Fraction;
pub use gadget::{Gadget, Input, Output, Tie};
pub use histogram::{Bar, Class, Comparison};
pub use language::Problem;
pub use logic::{Logic, Op, Wire, WireId};
pub use overwrite::{Overwrite, Transition};
pub use probe::{Model, Moment, Observed};
pub use split::{Split, split};
pub use uniformity::{Uneven, UniformityRow, UniformityTable};
pub use verdicts::{Leak, Verdicts};

/// The error for a query about something that the gadget does not have.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("The gadget has no {0}.")]
pub struct Missing(String);
