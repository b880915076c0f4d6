//! The block ciphers, permutations and shift registers under the modes. No mode needs an inverse.

mod acorn;
mod ascon;
mod keccak;
mod led;
mod present;
mod simon;
mod twine;

pub use acorn::AcornState;
pub use ascon::ascon_permutation;
pub use keccak::twisted_keccak_p;
pub use led::Led;
pub use present::Present;
pub use simon::Simon;
pub use twine::Twine;

use aes::{Aes128Enc, cipher::BlockEncrypt};

/// A block cipher under one key.
pub trait BlockCipher {
    fn block_bytes(&self) -> usize;

    fn encrypt(&self, block: &mut [u8]);

    fn zero_block(&self) -> Vec<u8> {
        vec![0; self.block_bytes()]
    }
}

impl BlockCipher for Aes128Enc {
    fn block_bytes(&self) -> usize {
        16
    }

    fn encrypt(&self, block: &mut [u8]) {
        self.encrypt_block(block.into());
    }
}
