//! One block of ChaCha20 as machine code, run an instruction at a time.

mod machine;
mod program;

use machine::Machine;
use program::{MESSAGE, Program};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Optimisations {
    /// A rotation is one instruction, not two shifts and an OR.
    pub rotate: bool,
    /// The quarter round is written out wherever it is used.
    pub inline: bool,
    /// The ten double rounds are written out.
    pub unroll: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    /// Additions and XORs.
    Mixing,
    Rotation,
    Memory,
    Call,
    Loop,
}

/// The parts of the program, in the order in which they first run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Part {
    Start,
    Call,
    Save,
    Load,
    Mix1,
    Mix2,
    Mix3,
    Mix4,
    Store,
    Return,
    Loop,
    End,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Executed {
    pub text: String,
    pub purpose: Purpose,
    pub part: Part,
    /// What it wrote to a register.
    pub value: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    /// The instructions of the first quarter round and of the loop's first pass.
    pub listing: Vec<Executed>,
    /// The instructions executed for each purpose.
    pub counts: Vec<(Purpose, u32)>,
    pub total: u32,
    /// The instructions in the program.
    pub program_length: usize,
    pub ciphertext: Vec<u8>,
}

/// Encrypts the message's first 64 bytes. A shorter message is padded with zeros.
pub fn execute(
    optimisations: Optimisations,
    key: &[u8; 32],
    counter: u32,
    nonce: &[u8; 12],
    message: &[u8],
) -> Execution {
    let program = Program::new(optimisations);
    let byte = |index| message.get(index).copied().unwrap_or(0);
    let word = |at| u32::from_le_bytes(std::array::from_fn(|index| byte(4 * at + index)));
    let input = chacha_cipher::initial_state(key, counter, nonce);
    let memory = [[0; 16], input, std::array::from_fn(word)].concat();
    let mut machine = Machine::new(memory, program.entry);

    let mut counts = std::collections::BTreeMap::new();
    let mut listing = Vec::new();
    let (mut furthest, mut repeating) = (Part::Start, false);
    while let Some(&program::Line { instruction, purpose, part }) = program.lines.get(machine.next)
    {
        let value = machine.execute(instruction);
        *counts.entry(purpose).or_insert(0) += 1;
        repeating = part < furthest || (repeating && part == furthest);
        furthest = furthest.max(part);
        if !repeating && !matches!(part, Part::Start | Part::End) {
            listing.push(Executed { text: instruction.to_string(), purpose, part, value });
        }
    }
    Execution {
        listing,
        total: counts.values().sum(),
        counts: counts.into_iter().collect(),
        program_length: program.lines.len(),
        ciphertext: machine.memory[MESSAGE..].iter().flat_map(|word| word.to_le_bytes()).collect(),
    }
}
