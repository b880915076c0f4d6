//! The lines, cells and numbers of a text table in UTF-8.
//!
//! Only the ordinary forms are read here. Anything else is marked, never guessed at, and the
//! TypeScript reader then looks at its text.

mod cells;
mod grid;
mod lines;
mod number;
mod search;

pub use cells::{Dialect, Table};
pub use grid::{FirstCells, Grid};
pub use lines::{LINE_WORDS, find_lines, last_quote};
