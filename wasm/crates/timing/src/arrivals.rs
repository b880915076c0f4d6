//! When each wire settles, and which of its inputs it waited for.

use crate::delays::{CAPTURE_NS, CARRY_BIT_NS, CARRY_NS, LAUNCH_NS, LUT_NS, Routing};
use crate::mapping::{Capture, Mapping, Node};

const LUT_INPUTS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub ns: f64,
    /// The wire that it waited for, unless it is a flip-flop's output.
    pub from: Option<usize>,
    /// log2 of that wire's fan-out, if it was routed here.
    pub doublings: Option<f64>,
    pub logic_ns: f64,
    /// The extra LUTs, each with its own wire, that it went through within a cone.
    pub inner_luts: u32,
}

pub struct Arrivals {
    pub wires: Vec<Option<Arrival>>,
    /// In the order of the mapping's captures.
    pub captures: Vec<Option<Arrival>>,
    fan_outs: Vec<u32>,
    pub routing: Routing,
}

fn latest(arrivals: impl Iterator<Item = Option<Arrival>>) -> Option<Arrival> {
    arrivals.flatten().max_by(|a, b| a.ns.total_cmp(&b.ns))
}

impl Arrivals {
    pub fn new(mapping: &Mapping, routing: Routing) -> Self {
        let mut arrivals =
            Self { wires: Vec::new(), captures: Vec::new(), fan_outs: mapping.fan_outs(), routing };
        for node in &mapping.nodes {
            let arrival = arrivals.of(node);
            arrivals.wires.push(arrival);
        }
        arrivals.captures =
            mapping.captures.iter().map(|capture| arrivals.at(mapping, capture)).collect();
        arrivals
    }

    fn direct(&self, from: usize, logic_ns: f64) -> Option<Arrival> {
        let ns = self.wires[from]?.ns + logic_ns;
        Some(Arrival { ns, from: Some(from), doublings: None, logic_ns, inner_luts: 0 })
    }

    fn routed(&self, from: usize, logic_ns: f64) -> Option<Arrival> {
        let doublings = f64::from(self.fan_outs[from].max(1)).log2();
        let mut arrival = self.direct(from, logic_ns)?;
        arrival.ns += self.routing.wire_ns + self.routing.doubling_ns * doublings;
        Some(Arrival { doublings: Some(doublings), ..arrival })
    }

    /// The quickest tree of LUTs, by Huffman's rule: the earliest signals are joined first.
    fn tree(&self, leaves: &[usize]) -> Option<Arrival> {
        let mut waiting: Vec<_> =
            leaves.iter().filter_map(|&leaf| self.routed(leaf, LUT_NS)).collect();
        while waiting.len() > LUT_INPUTS {
            waiting.sort_by(|a, b| a.ns.total_cmp(&b.ns));
            // Only the first LUT may have inputs to spare.
            let joined = (waiting.len() - 2) % (LUT_INPUTS - 1) + 2;
            let mut last = waiting.drain(..joined).next_back()?;
            last.ns += self.routing.wire_ns + LUT_NS;
            last.inner_luts += 1;
            waiting.push(last);
        }
        latest(waiting.into_iter().map(Some))
    }

    fn of(&self, node: &Node) -> Option<Arrival> {
        match node {
            Node::Untimed => None,
            Node::Launch => Some(Arrival {
                ns: LAUNCH_NS,
                from: None,
                doublings: None,
                logic_ns: LAUNCH_NS,
                inner_luts: 0,
            }),
            Node::Alias(source) => self.wires[*source],
            Node::Cone(leaves) => self.tree(leaves),
            Node::Carry { operands, links } => latest(
                (operands.iter().map(|&operand| self.routed(operand, CARRY_NS)))
                    .chain(links.iter().map(|&link| self.direct(link, CARRY_BIT_NS))),
            ),
        }
    }

    /// A flip-flop shares a slice with the logic that feeds it, so only a wire that comes straight
    /// from another flip-flop is routed.
    fn at(&self, mapping: &Mapping, &Capture { data, enable, .. }: &Capture) -> Option<Arrival> {
        let beside = !matches!(mapping.nodes[data], Node::Launch);
        let data = if beside { self.direct(data, CAPTURE_NS) } else { self.routed(data, 0.0) };
        latest([data, enable.and_then(|wire| self.routed(wire, 0.0))].into_iter())
    }
}
