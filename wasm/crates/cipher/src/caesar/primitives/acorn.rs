//! ACORN's 293 bits of state, advanced eight steps at a time. Each byte has its first step lowest.

/// Where each of the six linear feedback shift registers starts, and the four bits after them.
const STARTS: [usize; 7] = [0, 61, 107, 154, 193, 230, 289];
/// The bit that each register adds to its own first bit, for its feedback.
const TAPS: [usize; 6] = [23, 66, 111, 160, 196, 235];

/// One word for each register, with its first bit lowest.
#[derive(Default)]
pub struct AcornState([u64; 7]);

impl AcornState {
    /// The eight values that pass a bit of the state in the next eight steps.
    #[inline(always)]
    fn bit(&self, position: usize) -> u8 {
        let register = STARTS.iter().filter(|&&start| start <= position).count() - 1;
        (self.0[register] >> (position - STARTS[register])) as u8
    }

    /// A register's feedback, which is added to the first bit of the next.
    #[inline(always)]
    fn feedback(&self, register: usize) -> u8 {
        (self.0[register] ^ self.0[register] >> (TAPS[register] - STARTS[register])) as u8
    }

    /// The first bits of the second to the sixth register, after that addition.
    fn updated(&self) -> [u8; 5] {
        std::array::from_fn(|register| self.0[register + 1] as u8 ^ self.feedback(register))
    }

    pub fn keystream(&self) -> u8 {
        let [s61, _, s154, s193, s230] = self.updated();
        let choice = (s230 & self.bit(111)) ^ (!s230 & self.bit(66));
        self.bit(12) ^ s154 ^ majority(self.bit(235), s61, s193) ^ choice
    }

    /// Takes in a byte under the control bits ca and cb, and gives the keystream of those steps.
    pub fn step(&mut self, message: u8, ca: bool, cb: bool) -> u8 {
        let keystream = self.keystream();
        let [s61, s107, s154, s193, s230] = self.updated();
        let input = message
            ^ self.bit(0)
            ^ !s107
            ^ majority(self.bit(244), self.bit(23), self.bit(160))
            ^ (u8::from(ca) * self.bit(196))
            ^ (u8::from(cb) * keystream);

        // Half of the input passes right through the last four bits.
        let last = self.0[6] | u64::from(input) << 4;
        let entering = [s61, s107, s154, s193, s230, last as u8 ^ self.feedback(5)];
        for (register, byte) in entering.into_iter().enumerate() {
            let length = STARTS[register + 1] - STARTS[register];
            self.0[register] = self.0[register] >> 8 | u64::from(byte) << (length - 8);
        }
        self.0[6] = last >> 8;
        keystream
    }
}

fn majority(x: u8, y: u8, z: u8) -> u8 {
    (x & y) ^ (x & z) ^ (y & z)
}
