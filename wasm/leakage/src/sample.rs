//! The four groups of traces at one sample.

use crate::sums::Sums;
use crate::welch::Class;

pub struct Sample {
    /// As it is reported.
    pub number: usize,
    /// Fixed and random.
    pub classes: [Class; 2],
    /// By half, then by class.
    pub halves: [[Class; 2]; 2],
}

impl Sample {
    pub fn new(number: usize, halves: [[Sums; 2]; 2]) -> Self {
        Self {
            number,
            classes: whole_classes(&halves),
            halves: halves.map(|half| half.map(Class::new)),
        }
    }
}

pub fn whole_classes([early, late]: &[[Sums; 2]; 2]) -> [Class; 2] {
    [0, 1].map(|class| Class::new(early[class].merged(&late[class])))
}
