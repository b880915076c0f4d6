//! Writes the program that encrypts one block, with any of the three optimisations.

use super::machine::Address;
use super::machine::Instruction::{self, *};
use super::machine::Register::{self, *};
use super::{Optimisations, Part, Purpose};
use chacha_cipher::{Operation, QUARTER_ROUND};

/// Memory holds the working state, the input state and the message, which the ciphertext replaces.
const INPUT: usize = 16;
pub const MESSAGE: usize = 32;

const WORDS: [Register; 4] = [A, B, C, D];
const POINTERS: [Register; 4] = [Pa, Pb, Pc, Pd];
const DOUBLE_ROUNDS: u32 = 10;

#[rustfmt::skip]
const DOUBLE_ROUND: [[usize; 4]; 8] = [
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
    [0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14],
];

pub struct Line {
    pub instruction: Instruction,
    pub purpose: Purpose,
    pub part: Part,
}

/// Execution ends when it passes the last line.
pub struct Program {
    pub lines: Vec<Line>,
    pub entry: usize,
    optimisations: Optimisations,
}

impl Program {
    pub fn new(optimisations: Optimisations) -> Self {
        let mut program = Self { lines: Vec::new(), entry: 0, optimisations };
        if !optimisations.inline {
            program.function();
        }
        program.entry = program.lines.len();
        program.copy_input();
        program.rounds();
        program.add_and_encrypt();
        program
    }

    fn emit(&mut self, part: Part, purpose: Purpose, code: impl IntoIterator<Item = Instruction>) {
        self.lines.extend(code.into_iter().map(|instruction| Line { instruction, purpose, part }));
    }

    /// As ARM's calling convention has it, a function restores the four registers that it works in.
    fn function(&mut self) {
        self.emit(Part::Save, Purpose::Call, WORDS.map(Push));
        self.quarter_round(POINTERS.map(Address::In));
        self.emit(Part::Return, Purpose::Call, WORDS.into_iter().rev().map(Pop).chain([Return]));
    }

    fn quarter_round(&mut self, addresses: [Address; 4]) {
        let places = || WORDS.into_iter().zip(addresses);
        self.emit(Part::Load, Purpose::Memory, places().map(|(word, at)| Load(word, at)));
        let parts = [Part::Mix1, Part::Mix2, Part::Mix3, Part::Mix4];
        for (operations, part) in QUARTER_ROUND.chunks(3).zip(parts) {
            operations.iter().for_each(|&operation| self.operation(part, operation));
        }
        self.emit(Part::Store, Purpose::Memory, places().map(|(word, at)| Store(word, at)));
    }

    fn operation(&mut self, part: Part, operation: Operation) {
        match operation {
            Operation::Add { target, source } => {
                self.emit(part, Purpose::Mixing, [Add(WORDS[target], WORDS[source])]);
            }
            Operation::Xor { target, source } => {
                self.emit(part, Purpose::Mixing, [Xor(WORDS[target], WORDS[source])]);
            }
            Operation::Rotate { target, bits } if self.optimisations.rotate => {
                self.emit(part, Purpose::Rotation, [RotateRight(WORDS[target], 32 - bits)]);
            }
            Operation::Rotate { target, bits } => {
                let word = WORDS[target];
                let code = [ShiftLeft(T, word, bits), ShiftRight(word, 32 - bits), Or(word, T)];
                self.emit(part, Purpose::Rotation, code);
            }
        }
    }

    fn double_round(&mut self) {
        for words in DOUBLE_ROUND {
            if self.optimisations.inline {
                self.quarter_round(words.map(Address::Word));
            } else {
                let arguments = POINTERS.into_iter().zip(words).map(|(to, at)| Set(to, at as u32));
                self.emit(Part::Call, Purpose::Call, arguments.chain([Call(0)]));
            }
        }
    }

    fn rounds(&mut self) {
        if self.optimisations.unroll {
            return (0..DOUBLE_ROUNDS).for_each(|_| self.double_round());
        }
        self.emit(Part::Start, Purpose::Loop, [Set(N, DOUBLE_ROUNDS)]);
        let top = self.lines.len();
        self.double_round();
        self.emit(Part::Loop, Purpose::Loop, [Decrement(N), BranchUnlessZero(N, top)]);
    }

    fn copy_input(&mut self) {
        for word in 0..16 {
            let code = [Load(A, Address::Word(INPUT + word)), Store(A, Address::Word(word))];
            self.emit(Part::Start, Purpose::Memory, code);
        }
    }

    fn add_and_encrypt(&mut self) {
        for word in 0..16 {
            let [mixed, input, message] = [0, INPUT, MESSAGE].map(|at| Address::Word(at + word));
            self.emit(
                Part::End,
                Purpose::Memory,
                [Load(A, mixed), Load(B, input), Load(C, message)],
            );
            self.emit(Part::End, Purpose::Mixing, [Add(A, B), Xor(A, C)]);
            self.emit(Part::End, Purpose::Memory, [Store(A, message)]);
        }
    }
}
