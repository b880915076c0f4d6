//! Test vector leakage assessment in one pass.
//!
//! An [`Assessment`] is updated with [`Block`]s of traces, merged with others in any order, and asked
//! for a [`Report`] at any time. Its size depends on the number of samples alone.
//!
//! ```
//! use chacha_statistics::{Assessment, Block, Order, Window, groups_of};
//!
//! let mut assessment = Assessment::new(Order::First, Window::whole(2));
//! let traces: [i16; 8] = [5, 1, 5, 9, 7, 2, 7, 8];
//! let bytes: Vec<u8> = traces.iter().flat_map(|value| value.to_le_bytes()).collect();
//! let block = Block::packed(&bytes, chacha_statistics::Element::I16, 2);
//! assessment.update(&block, &groups_of(&[0, 1, 0, 1]), 0)?;
//! assert_eq!(assessment.report().orders[0].t[0], 0.0);
//! # Ok::<(), chacha_statistics::LeakageError>(())
//! ```

mod agreement;
mod assessment;
mod block;
mod by_value;
mod chi_squared;
mod columns;
mod differences;
mod drift;
mod evidence;
mod family;
mod glitches;
mod groups;
mod histogram;
mod kernel;
mod moments;
mod pairs;
mod quality;
mod report;
mod sample;
mod score;
mod sentences;
mod significance;
mod steps;
mod summary;
mod sums;
mod text;
mod verdict;
mod welch;
mod window;

pub use agreement::{Agreement, Disagreement, Disagreements};
pub use assessment::Assessment;
pub use block::{Block, Element, Layout, Scale};
pub use by_value::kernel as whole_kernel;
pub use by_value::{
    CipherOperand, Grouping, Intermediate, ValueFinding, ValuePeak, ValuePlan, ValueReport,
    ValueSums, Variable,
};
pub use chi_squared::{ChiSquared, ChiSquaredFinding, ChiSquaredPeak};
pub use columns::{Checkpoint, ColumnPass};
pub use glitches::Glitches;
pub use groups::{Group, groups_of, interleaving_warning, second_half_start};
pub use histogram::{Bins, Histogram};
pub use pairs::{Band, JOINT_BINS, Joint, PairPeak, Pairs, PairsFinding};
pub use report::{OrderReport, Report};
pub use significance::{THRESHOLD, corrected_threshold, p_value, score_for};
pub use steps::{Advice, Pipeline, TraceStep, advise, clock_phase, mean_spectrum};
pub use summary::{Notes, Summary};
pub use text::count as counted;
pub use verdict::{Finding, Outcome, Peak, revised_outcome};
pub use welch::Order;
pub use window::Window;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LeakageError {
    #[error("The order is {0}, but it must be 1, 2 or 3.")]
    Order(usize),
    #[error("A block of {rows} × {columns} values does not fit in its {bytes} bytes.")]
    ShortBlock { rows: usize, columns: usize, bytes: usize },
    #[error("A block has {found} samples in each trace, but {expected} are needed.")]
    Columns { found: usize, expected: usize },
    #[error("A block has {rows} traces, but {groups} classes.")]
    Groups { rows: usize, groups: usize },
    #[error(
        "A block has {rows} traces, but {bytes} bytes of inputs, where each trace has {width}."
    )]
    Inputs { rows: usize, bytes: usize, width: usize },
    #[error("{0} cannot be computed from these inputs.")]
    Variable(String),
    #[error("The reference trace is constant or not finite in the alignment window.")]
    FlatReference,
    #[error("A preprocessing step does not fit traces of {columns} samples.")]
    Step { columns: usize },
    #[error("Results of different orders or samples cannot be merged.")]
    Mismatch,
    #[error("The saved sums are damaged.")]
    Damaged,
}
