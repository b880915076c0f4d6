//! The last round's features: the sums by value, and then each guess's Hamming distance less 4.
//!
//! That distance depends on two bytes of ciphertext, so sums by value do not give it. With bits
//! written as ±1 it is `−½ Σ_bit state(c ^ guess) × overwriting`, so each bit is one XOR
//! convolution of sums by value that are signed by the overwriting byte's bit.

use super::cipher::{INVERSE_SBOX, before_shift_rows};
use crate::products::lanes::{Lanes, Row, ZERO, add, add_scaled, spectrum, table, transform};
use crate::products::{Classes, Features, Labels};

const SIGNS: [f32; 2] = [1.0, -1.0];

pub struct Toggles {
    spectra: [[f32; 256]; 8],
    signed: Box<[Lanes; 256]>,
    guesses: Box<[Lanes; 256]>,
}

impl Toggles {
    pub fn new() -> Self {
        let state =
            |value: u8, bit| SIGNS[usize::from(INVERSE_SBOX[usize::from(value)]) >> bit & 1];
        let spectra = std::array::from_fn(|bit| spectrum(|value| -0.5 * state(value, bit)));
        Self { spectra, signed: table(), guesses: table() }
    }
}

fn overwriting(labels: &Labels, byte: usize, row: u32) -> u8 {
    labels.bytes[row as usize * labels.width + before_shift_rows(byte)]
}

impl Features for Toggles {
    fn per_byte(&self) -> usize {
        512
    }

    fn tally(&self, labels: &Labels, byte: usize, totals: &mut [[f64; 2]]) {
        let (classes, distances) = totals.split_at_mut(256);
        Classes.tally(labels, byte, classes);
        let (mut sums, mut squares) = ([0_i32; 256], [0_i32; 256]);
        for value in 0..256 {
            let states: [u8; 256] = std::array::from_fn(|guess| INVERSE_SBOX[value ^ guess]);
            for &row in labels.groupings[byte].members(value) {
                let new = overwriting(labels, byte, row);
                for guess in 0..256 {
                    let distance = i32::from((states[guess] ^ new).count_ones() as i8 - 4);
                    sums[guess] += distance;
                    squares[guess] += distance * distance;
                }
            }
        }
        for (guess, total) in distances.iter_mut().enumerate() {
            *total = [total[0] + f64::from(sums[guess]), total[1] + f64::from(squares[guess])];
        }
    }

    fn accumulate(&mut self, labels: &Labels, byte: usize, tile: &[Row], sums: &mut [Lanes]) {
        let (classes, distances) = sums.split_at_mut(256);
        Classes.accumulate(labels, byte, tile, classes);
        self.guesses.fill(ZERO);
        for (bit, spectrum) in self.spectra.iter().enumerate() {
            for (value, signed) in self.signed.iter_mut().enumerate() {
                let mut sum = ZERO;
                for &row in labels.groupings[byte].members(value) {
                    let sign = SIGNS[usize::from(overwriting(labels, byte, row)) >> bit & 1];
                    add_scaled(&mut sum, &tile[row as usize].0, sign);
                }
                *signed = sum;
            }
            transform(&mut self.signed);
            for ((sum, signed), &factor) in self.guesses.iter_mut().zip(&*self.signed).zip(spectrum)
            {
                add_scaled(sum, signed, factor);
            }
        }
        transform(&mut self.guesses);
        distances.iter_mut().zip(&*self.guesses).for_each(|(sum, more)| add(sum, more));
    }
}
