//! Finds a module's [`Wiring`], by following each input back through the module's own logic.

use crate::wiring::{BitMask, Connection, Coupling, Operator, Terminal, TerminalKind, Wiring};
use crate::{Cell, CellKind, FlipFlops, Net};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

#[derive(Clone, Copy)]
enum Driver {
    Terminal {
        terminal: u32,
        bit: usize,
    },
    Buffer(Net),
    Cell {
        cell: usize,
        bit: usize,
    },
    /// Flip-flops without a name cannot be shown, so they count as logic.
    Unnamed {
        flip_flops: usize,
        bit: usize,
    },
}

/// The nets that a terminal reads, or that a search has still to follow.
#[derive(Clone, Default)]
struct Inputs {
    direct: Vec<Net>,
    logic: Vec<Net>,
    control: Vec<Net>,
}

impl Inputs {
    /// Control comes last, so that a net which is also data counts as data.
    fn pop(&mut self) -> Option<(Net, Coupling)> {
        (self.direct.pop().map(|net| (net, Coupling::Direct)))
            .or_else(|| self.logic.pop().map(|net| (net, Coupling::Logic)))
            .or_else(|| self.control.pop().map(|net| (net, Coupling::Control)))
    }

    fn list(&mut self, coupling: Coupling) -> &mut Vec<Net> {
        match coupling {
            Coupling::Direct => &mut self.direct,
            Coupling::Logic => &mut self.logic,
            Coupling::Control => &mut self.control,
        }
    }

    fn add_flip_flop(&mut self, flip_flops: &FlipFlops, bit: usize, coupling: Coupling) {
        let reset = flip_flops.reset.as_ref();
        let reset = reset.filter(|reset| reset.timing != crate::ResetTiming::Asynchronous);
        let controls = flip_flops.enable.into_iter().chain(reset.map(|reset| reset.control));
        self.control.extend(controls.map(|control| control.net));
        self.list(coupling).push(flip_flops.d[bit]);
    }
}

fn set(mask: &mut BitMask, bit: usize) {
    mask.resize(mask.len().max(bit / 32 + 1), 0);
    mask[bit / 32] |= 1 << (bit % 32);
}

fn operator(kind: CellKind) -> Option<Operator> {
    use CellKind::*;
    match kind {
        Mul => Some(Operator::Multiply),
        Add | Sub | Neg => Some(Operator::Add),
        Xor | Xnor | ReduceXor | ReduceXnor => Some(Operator::Xor),
        And | Or => Some(Operator::Gate),
        Mux | Bwmux | Pmux | Bmux | Demux | Shl | Shr | Sshr | Shift | Shiftx => {
            Some(Operator::Multiplex)
        }
        _ => None,
    }
}

/// Adds the nets on which one output bit of a cell depends. Returns whether all bits share them.
fn add_cell_inputs(cell: &Cell, bit: usize, coupling: Coupling, inputs: &mut Inputs) -> bool {
    use CellKind::*;
    let Cell { a, b, s, .. } = cell;
    let extended =
        |bits: &[Net], signed: bool| bits.get(bit).or(bits.last().filter(|_| signed)).copied();
    let data = inputs.list(coupling);
    match cell.kind {
        Pos | Not | And | Or | Xor | Xnor => {
            data.extend(extended(a, cell.a_signed).into_iter().chain(extended(b, cell.b_signed)));
        }
        Add | Sub | Neg | Mul => data.extend(a.iter().take(bit + 1).chain(b.iter().take(bit + 1))),
        Bwmux => {
            data.extend([a[bit], b[bit]]);
            inputs.control.push(s[bit]);
        }
        Mux | Pmux | Bmux | Demux => {
            let width = cell.y.len().min(a.len());
            data.extend(
                [a, b].into_iter().flat_map(|bits| bits.iter().skip(bit % width).step_by(width)),
            );
            inputs.control.extend(s.iter());
        }
        Shl | Shr | Sshr | Shift | Shiftx => {
            data.extend(a.iter());
            inputs.control.extend(b.iter());
            return true;
        }
        // The rest give one bit, and pad it with zeros.
        _ if bit > 0 => {}
        ReduceXor | ReduceXnor => data.extend(a.iter()),
        _ => inputs.control.extend(a.iter().chain(b.iter())),
    }
    false
}

/// Collects one module's parts, with nets that have not yet been merged with any outside it.
#[derive(Default)]
pub struct Tracer {
    terminals: Vec<(Terminal, Inputs)>,
    drivers: HashMap<Net, Driver>,
    /// The terminal and the bit that each net of a declared register is.
    register_bits: HashMap<Net, (u32, usize)>,
    cells: Vec<Cell>,
    unnamed: Vec<FlipFlops>,
}

impl Tracer {
    fn add_terminal(&mut self, kind: TerminalKind, instance: Option<&str>, name: &str) -> u32 {
        let (instance, name) = (instance.map(str::to_owned), name.to_owned());
        let terminal = Terminal { kind, instance, name, bits: Vec::new(), operators: Vec::new() };
        self.terminals.push((terminal, Inputs::default()));
        self.terminals.len() as u32 - 1
    }

    /// A port of the module itself, or of one of its instances.
    pub fn add_port(
        &mut self,
        kind: TerminalKind,
        instance: Option<&str>,
        name: &str,
        nets: &[Net],
    ) {
        let terminal = self.add_terminal(kind, instance, name);
        let drives = (kind == TerminalKind::Input) == instance.is_none();
        let (port, inputs) = &mut self.terminals[terminal as usize];
        for (bit, &net) in nets.iter().enumerate() {
            set(&mut port.bits, bit);
            if !drives {
                inputs.direct.push(net);
            } else if net > Net::ONE {
                self.drivers.insert(net, Driver::Terminal { terminal, bit });
            }
        }
    }

    /// Comes before the register's flip-flops.
    pub fn add_register(&mut self, name: &str, nets: &[Net]) {
        let terminal = self.add_terminal(TerminalKind::Register, None, name);
        for (bit, &net) in nets.iter().enumerate() {
            self.register_bits.entry(net).or_insert((terminal, bit));
        }
    }

    pub fn add_flip_flops(&mut self, flip_flops: &FlipFlops) {
        let index = self.unnamed.len();
        for (position, &net) in flip_flops.q.iter().enumerate() {
            let driver = if let Some(&(terminal, bit)) = self.register_bits.get(&net) {
                let (register, inputs) = &mut self.terminals[terminal as usize];
                set(&mut register.bits, bit);
                inputs.add_flip_flop(flip_flops, position, Coupling::Direct);
                Driver::Terminal { terminal, bit }
            } else {
                self.unnamed.resize_with(index + 1, || flip_flops.clone());
                Driver::Unnamed { flip_flops: index, bit: position }
            };
            self.drivers.insert(net, driver);
        }
    }

    pub fn add_cell(&mut self, cell: &Cell) {
        let index = self.cells.len();
        let outputs = cell.y.iter().enumerate();
        self.drivers.extend(outputs.map(|(bit, &net)| (net, Driver::Cell { cell: index, bit })));
        self.cells.push(cell.clone());
    }

    pub fn add_buffer(&mut self, input: &[Net], output: &[Net]) {
        self.drivers
            .extend(output.iter().zip(input).map(|(&to, &from)| (to, Driver::Buffer(from))));
    }

    /// The connections that end at one terminal, and the operators on their way.
    fn trace(&self, to: u32, mut inputs: Inputs) -> (Vec<Connection>, BTreeSet<Operator>) {
        let mut connections = BTreeMap::new();
        let mut operators = BTreeSet::new();
        let (mut seen_nets, mut finished_cells) = (HashSet::new(), HashSet::new());
        while let Some((net, coupling)) = inputs.pop() {
            let Some(&driver) = self.drivers.get(&net).filter(|_| seen_nets.insert(net)) else {
                continue;
            };
            let beyond = if coupling == Coupling::Control { coupling } else { Coupling::Logic };
            match driver {
                Driver::Terminal { terminal: from, bit } => {
                    let new = Connection { from, to, bits: Vec::new(), coupling };
                    let connection = connections.entry(from).or_insert(new);
                    set(&mut connection.bits, bit);
                    connection.coupling = connection.coupling.max(coupling);
                }
                Driver::Buffer(input) => inputs.list(coupling).push(input),
                Driver::Unnamed { flip_flops, bit } => {
                    inputs.add_flip_flop(&self.unnamed[flip_flops], bit, beyond);
                }
                Driver::Cell { cell, .. } if finished_cells.contains(&cell) => {}
                Driver::Cell { cell: index, bit } => {
                    let cell = &self.cells[index];
                    operators.extend(operator(cell.kind).filter(|_| beyond == Coupling::Logic));
                    if add_cell_inputs(cell, bit, beyond, &mut inputs) {
                        finished_cells.insert(index);
                    }
                }
            }
        }
        (connections.into_values().collect(), operators)
    }

    pub fn finish(self) -> Wiring {
        let mut wiring = Wiring::default();
        for (to, (terminal, inputs)) in (0..).zip(&self.terminals) {
            let (connections, operators) = self.trace(to, inputs.clone());
            wiring.connections.extend(connections);
            let operators = operators.into_iter().collect();
            wiring.terminals.push(Terminal { operators, ..terminal.clone() });
        }
        wiring
    }
}
