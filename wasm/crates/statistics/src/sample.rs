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

// These are inlined and avoid `array::map`: WebAssembly copies each large value by a slow call.
impl Sample {
    #[inline(always)]
    pub fn new(number: usize, halves: &[[Sums; 2]; 2]) -> Self {
        let [early, late] = halves;
        Self {
            number,
            classes: whole_classes(halves),
            halves: [
                [Class::new(&early[0]), Class::new(&early[1])],
                [Class::new(&late[0]), Class::new(&late[1])],
            ],
        }
    }
}

#[inline(always)]
pub fn whole_classes([early, late]: &[[Sums; 2]; 2]) -> [Class; 2] {
    [Class::new(&early[0].merged(&late[0])), Class::new(&early[1].merged(&late[1]))]
}
