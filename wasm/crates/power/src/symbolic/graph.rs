//! Formulas as one list of operations, each reading only earlier ones.
//!
//! Sharing a formula shares its computation only. Transitions are counted on the circuit's own
//! wires, so two gates with the same formula still count twice.

use chacha_simulation::GateKind;
use std::ops::Not;

/// A node's value, or its inverse if the low bit is set. Node 0 is always low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Literal(u32);

impl Literal {
    pub const LOW: Self = Self(0);
    pub const HIGH: Self = Self(1);
    /// Stands for any formula, where it matters only which wires vary.
    pub const VARYING: Self = Self(2);

    pub fn constant(level: bool) -> Self {
        Self(level.into())
    }

    /// The level, if it is the same in every trace.
    pub fn level(self) -> Option<bool> {
        (self.node() == 0).then_some(self.is_inverted())
    }

    /// Itself if it is constant, and otherwise [`Self::VARYING`].
    pub fn outline(self) -> Self {
        self.min(Self::VARYING)
    }

    pub fn node(self) -> u32 {
        self.0 >> 1
    }

    pub fn is_inverted(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn inverted_if(self, invert: bool) -> Self {
        Self(self.0 ^ u32::from(invert))
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        self.inverted_if(true)
    }
}

/// In the names that end in `Not`, the second operand is inverted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operation {
    /// The bit of the inputs that the first operand numbers.
    Input,
    /// The bit of a trace's random stream that the first operand numbers.
    Random,
    /// What the slot that the first operand numbers held at the start of a routine.
    Stored,
    And,
    AndNot,
    Or,
    Xor,
    Xor3,
    Majority,
    MajorityNot,
    Mux,
    MuxNot,
    /// Adds the XOR of two operands to the count.
    Count,
    CountNot,
    /// Adds the number in the first operand to the count, and puts that out as the next sample.
    /// The count then starts again from zero, unless the second operand is 1.
    Sample,
    /// Puts the first operand, or its inverse, in the slot that the second numbers.
    Store,
    StoreInverse,
    /// Runs the routine that the first operand numbers.
    Call,
}

impl Operation {
    /// How many of the operands are nodes.
    pub fn arity(self) -> usize {
        use Operation::*;
        match self {
            Input | Random | Stored | Sample | Call => 0,
            Store | StoreInverse => 1,
            And | AndNot | Or | Xor | Count | CountNot => 2,
            Xor3 | Majority | MajorityNot | Mux | MuxNot => 3,
        }
    }

    pub fn has_value(self) -> bool {
        use Operation::*;
        !matches!(self, Count | CountNot | Sample | Store | StoreInverse | Call)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub operation: Operation,
    pub operands: [u32; 3],
}

impl Node {
    pub const LOW: Self = Self { operation: Operation::Xor, operands: [0; 3] };

    /// The operands that are nodes.
    pub fn inputs(&self) -> &[u32] {
        &self.operands[..self.operation.arity()]
    }

    pub fn renumbered(mut self, numbers: &[u32]) -> Self {
        let inputs = &mut self.operands[..self.operation.arity()];
        inputs.iter_mut().for_each(|input| *input = numbers[*input as usize]);
        self
    }

    /// A hash with this many bits.
    #[inline]
    pub fn place(self, bits: u32) -> usize {
        let mix =
            |hash: u32, operand: u32| (hash.rotate_left(13) ^ operand).wrapping_mul(0x9e37_79b1);
        (self.operands.into_iter().fold(self.operation as u32, mix) >> (32 - bits)) as usize
    }
}

const RECENT_BITS: u32 = 16;

pub(crate) struct Graph {
    pub nodes: Vec<Node>,
    /// The latest node with each hash. Forgetting older ones costs a little sharing, and bounds
    /// both the table and how long a value must be kept.
    recent: Vec<u32>,
}

impl Graph {
    pub fn new() -> Self {
        Self { nodes: vec![Node::LOW], recent: vec![0; 1 << RECENT_BITS] }
    }

    pub fn clear(&mut self) {
        self.nodes.truncate(1);
        self.recent.fill(0);
    }

    /// What a slot holds, unless the value that it stands for is a constant.
    pub fn stored(&mut self, slot: usize, value: Literal) -> Literal {
        match value.level() {
            Some(_) => value,
            None => self.push(Operation::Stored, [slot as u32, 0, 0]),
        }
    }

    pub fn store(&mut self, slot: usize, value: Literal) {
        let operation =
            if value.is_inverted() { Operation::StoreInverse } else { Operation::Store };
        self.push(operation, [value.node(), slot as u32, 0]);
    }

    pub fn push(&mut self, operation: Operation, operands: [u32; 3]) -> Literal {
        self.nodes.push(Node { operation, operands });
        Literal((self.nodes.len() as u32 - 1) << 1)
    }

    fn share(&mut self, operation: Operation, literals: [Literal; 3]) -> Literal {
        let operands = literals.map(Literal::node);
        let node = Node { operation, operands };
        let place = node.place(RECENT_BITS);
        if self.nodes[self.recent[place] as usize] != node {
            self.recent[place] = self.push(operation, operands).node();
        }
        Literal(self.recent[place] << 1)
    }

    #[inline]
    pub fn gate(&mut self, kind: GateKind, [a, b, c]: [Literal; 3]) -> Literal {
        match kind {
            GateKind::Buffer => a,
            GateKind::Not => !a,
            GateKind::And => self.and(a, b),
            GateKind::Or => !self.and(!a, !b),
            GateKind::Xor => self.xor(a, b),
            GateKind::Xor3 => self.xor3([a, b, c]),
            GateKind::Majority => self.majority([a, b, c]),
            GateKind::Mux => self.mux(a, b, c),
        }
    }

    fn and(&mut self, a: Literal, b: Literal) -> Literal {
        let (a, b) = (a.min(b), a.max(b));
        if a == Literal::LOW || a == !b {
            return Literal::LOW;
        }
        if a == Literal::HIGH || a == b {
            return b;
        }
        match (a.is_inverted(), b.is_inverted()) {
            (false, false) => self.share(Operation::And, [a, b, Literal::LOW]),
            (false, true) => self.share(Operation::AndNot, [a, b, Literal::LOW]),
            (true, false) => self.share(Operation::AndNot, [b, a, Literal::LOW]),
            (true, true) => !self.share(Operation::Or, [a, b, Literal::LOW]),
        }
    }

    fn xor(&mut self, a: Literal, b: Literal) -> Literal {
        let (a, b) = (a.min(b), a.max(b));
        if let Some(level) = a.level() {
            return b.inverted_if(level);
        }
        let inverted = a.is_inverted() != b.is_inverted();
        if a.node() == b.node() {
            return Literal::constant(inverted);
        }
        self.share(Operation::Xor, [a, b, Literal::LOW]).inverted_if(inverted)
    }

    fn xor3(&mut self, mut inputs: [Literal; 3]) -> Literal {
        inputs.sort_unstable();
        let [a, b, c] = inputs;
        let (pair, other) = if b.node() == c.node() { ((b, c), a) } else { ((a, b), c) };
        if pair.0.node() == 0 || pair.0.node() == pair.1.node() {
            let simple = self.xor(pair.0, pair.1);
            return self.xor(simple, other);
        }
        let inverted = a.is_inverted() ^ b.is_inverted() ^ c.is_inverted();
        self.share(Operation::Xor3, inputs).inverted_if(inverted)
    }

    fn majority(&mut self, mut inputs: [Literal; 3]) -> Literal {
        inputs.sort_unstable();
        match inputs {
            [a, b, c] | [c, a, b] if a.node() == b.node() => return if a == b { a } else { c },
            [Literal::LOW, b, c] => return self.and(b, c),
            [Literal::HIGH, b, c] => return !self.and(!b, !c),
            _ => {}
        }
        // Inverting every input inverts the output, so at most one need be inverted.
        let inverted = inputs.iter().filter(|input| input.is_inverted()).count() > 1;
        let odd = inputs.iter().position(|input| input.is_inverted() != inverted);
        odd.inspect(|&odd| inputs.swap(odd, 1));
        let operation = if odd.is_some() { Operation::MajorityNot } else { Operation::Majority };
        self.share(operation, inputs).inverted_if(inverted)
    }

    #[inline]
    fn mux(&mut self, low: Literal, high: Literal, select: Literal) -> Literal {
        let (low, high) = if select.is_inverted() { (high, low) } else { (low, high) };
        if select.node() == 0 || low == high {
            return low;
        }
        let select = select.inverted_if(select.is_inverted());
        match (low.level(), high.level()) {
            (Some(level), _) => self.and(select, high.inverted_if(level)).inverted_if(level),
            (_, Some(level)) => self.and(!select, low.inverted_if(level)).inverted_if(level),
            _ => {
                let alike = low.is_inverted() == high.is_inverted();
                let operation = if alike { Operation::Mux } else { Operation::MuxNot };
                self.share(operation, [low, high, select]).inverted_if(low.is_inverted())
            }
        }
    }
}
