//! A 32-bit load-and-store processor, with just the instructions that ChaCha20 needs.

use std::fmt;

/// Four words, a temporary, a pointer to each word, and the loop's counter.
#[derive(Clone, Copy)]
pub enum Register {
    A,
    B,
    C,
    D,
    T,
    Pa,
    Pb,
    Pc,
    Pd,
    N,
}

#[derive(Clone, Copy)]
pub enum Address {
    Word(usize),
    In(Register),
}

/// The first register is the one written. A jump names an instruction by its index.
#[derive(Clone, Copy)]
pub enum Instruction {
    Set(Register, u32),
    Load(Register, Address),
    Store(Register, Address),
    Add(Register, Register),
    Xor(Register, Register),
    Or(Register, Register),
    ShiftLeft(Register, Register, u32),
    ShiftRight(Register, u32),
    RotateRight(Register, u32),
    Decrement(Register),
    BranchUnlessZero(Register, usize),
    Push(Register),
    Pop(Register),
    Call(usize),
    Return,
}

pub struct Machine {
    pub memory: Vec<u32>,
    /// The index of the next instruction.
    pub next: usize,
    registers: [u32; 10],
    link: usize,
    stack: Vec<u32>,
}

impl Machine {
    pub fn new(memory: Vec<u32>, entry: usize) -> Self {
        Self { memory, next: entry, registers: [0; 10], link: 0, stack: Vec::new() }
    }

    /// Returns the value that it wrote to a register, if any.
    pub fn execute(&mut self, instruction: Instruction) -> Option<u32> {
        use Instruction::*;
        let registers = self.registers;
        let read = |register: Register| registers[register as usize];
        let locate = |address| match address {
            Address::Word(word) => word,
            Address::In(pointer) => read(pointer) as usize,
        };
        let mut written = None;
        let mut write = |register, value| written = Some((register, value));
        self.next += 1;
        match instruction {
            Set(to, value) => write(to, value),
            Load(to, address) => write(to, self.memory[locate(address)]),
            Store(from, address) => self.memory[locate(address)] = read(from),
            Add(to, from) => write(to, read(to).wrapping_add(read(from))),
            Xor(to, from) => write(to, read(to) ^ read(from)),
            Or(to, from) => write(to, read(to) | read(from)),
            ShiftLeft(to, from, bits) => write(to, read(from) << bits),
            ShiftRight(to, bits) => write(to, read(to) >> bits),
            RotateRight(to, bits) => write(to, read(to).rotate_right(bits)),
            Decrement(to) => write(to, read(to) - 1),
            BranchUnlessZero(tested, target) if read(tested) != 0 => self.next = target,
            BranchUnlessZero(..) => (),
            Push(from) => self.stack.push(read(from)),
            Pop(to) => write(to, self.stack.pop().expect("each pop follows a push")),
            Call(target) => self.link = std::mem::replace(&mut self.next, target),
            Return => self.next = self.link,
        }
        let (register, value) = written?;
        self.registers[register as usize] = value;
        Some(value)
    }
}

impl fmt::Display for Register {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["a", "b", "c", "d", "t", "pa", "pb", "pc", "pd", "n"][*self as usize])
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        use Instruction::*;
        match self {
            Set(to, value) => write!(out, "{to} = {value}"),
            Load(to, Address::Word(word)) => write!(out, "{to} = x[{word}]"),
            Load(to, Address::In(pointer)) => write!(out, "{to} = x[{pointer}]"),
            Store(from, Address::Word(word)) => write!(out, "x[{word}] = {from}"),
            Store(from, Address::In(pointer)) => write!(out, "x[{pointer}] = {from}"),
            Add(to, from) => write!(out, "{to} += {from}"),
            Xor(to, from) => write!(out, "{to} ^= {from}"),
            Or(to, from) => write!(out, "{to} |= {from}"),
            ShiftLeft(to, from, bits) => write!(out, "{to} = {from}<<{bits}"),
            ShiftRight(to, bits) => write!(out, "{to} >>= {bits}"),
            RotateRight(to, bits) => write!(out, "ror {to}, {bits}"),
            Decrement(to) => write!(out, "{to} -= 1"),
            BranchUnlessZero(..) => write!(out, "branch"),
            Push(from) => write!(out, "push {from}"),
            Pop(to) => write!(out, "pop {to}"),
            Call(_) => write!(out, "call"),
            Return => write!(out, "return"),
        }
    }
}
