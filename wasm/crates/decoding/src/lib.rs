//! The inner loops of the trace readers, which turn the bytes of a file into samples.

mod chunk;
mod inflate;

pub use chunk::ChunkDecoder;
pub use inflate::{Inflater, InvalidData, Step, Wrapping};
pub mod text;
