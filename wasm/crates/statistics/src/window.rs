//! Which samples of each trace are tested.

use crate::LeakageError;
use crate::block::Block;

/// The tested samples are the first columns of each block.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    /// The number by which the first of them is reported.
    pub first_sample: usize,
    pub sample_count: usize,
}

impl Window {
    pub fn whole(sample_count: usize) -> Self {
        Self { first_sample: 0, sample_count }
    }

    pub(crate) fn check(&self, block: &Block, groups: usize) -> Result<(), LeakageError> {
        block.require_columns(self.sample_count)?;
        let rows = block.layout.rows;
        if rows == groups { Ok(()) } else { Err(LeakageError::Groups { rows, groups }) }
    }
}
