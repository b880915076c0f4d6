//! Two sets of inputs by which every input byte is recognised on the pins.
//!
//! A byte that the host adds, such as an address, is the same in both runs. An input byte differs,
//! and its two values encode its position in the row. This works for a port of any width, and for any
//! protocol that keeps bytes whole.

use crate::Inputs;

/// The most positions that two different bytes can encode.
pub(crate) const MAX_ROW_BYTES: usize = 0xff00;

/// What up to eight pins of a port carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PinByte {
    Constant(u8),
    /// The byte of the inputs at this position.
    Input(u16),
}

pub(crate) fn marked_inputs(word_count: usize) -> [Inputs; 2] {
    let marked = |mark: fn(u8, u8) -> u8| {
        let positions = (0..4 * word_count as u16).map(u16::to_le_bytes);
        Inputs::from_bytes(&positions.map(|[low, high]| mark(low, high)).collect::<Vec<_>>())
    };
    [marked(|low, _| low), marked(|low, high| low ^ (high + 1))]
}

/// From the same pins under each set of inputs. None if they differ, but encode no position.
pub(crate) fn recognise(first: u8, second: u8, word_count: usize) -> Option<PinByte> {
    let Some(high) = (first ^ second).checked_sub(1) else {
        return Some(PinByte::Constant(first));
    };
    let position = u16::from_le_bytes([first, high]);
    (usize::from(position) < 4 * word_count).then_some(PinByte::Input(position))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_of_the_longest_row_is_recognised_and_no_constant_is_mistaken() {
        let word_count = MAX_ROW_BYTES / 4;
        let [first, second] = marked_inputs(word_count).map(|inputs| inputs.to_bytes());
        for ((first, second), position) in first.into_iter().zip(second).zip(0..u16::MAX) {
            assert_eq!(recognise(first, second, word_count), Some(PinByte::Input(position)));
            assert_eq!(recognise(first, first, word_count), Some(PinByte::Constant(first)));
        }
        assert_eq!(recognise(0, 0xff, 30), None);
    }
}
