//! Gives every module instance its own nets, and merges those that ports and buffers connect.

use super::json::Bit;
use crate::{Bits, Net, Netlist};
use std::collections::HashMap;

/// The nets of one instance, by their numbers in its module.
pub type LocalNets = HashMap<u32, Net>;

/// A union-find forest whose roots are the lowest nets, so that constants stay roots.
pub struct Nets {
    parents: Vec<Net>,
}

impl Nets {
    pub fn new() -> Self {
        Self { parents: vec![Net::ZERO, Net::ONE] }
    }

    pub fn resolve(&mut self, local: &mut LocalNets, bits: &[Bit]) -> Bits {
        let nets = bits.iter().map(|bit| match bit {
            Bit::Constant('1') => Net::ONE,
            Bit::Constant(_) => Net::ZERO,
            Bit::Net(number) => *local.entry(*number).or_insert_with(|| {
                let net = Net(self.parents.len() as u32);
                self.parents.push(net);
                net
            }),
        });
        Bits(nets.collect())
    }

    fn root(&mut self, mut net: Net) -> Net {
        while self.parents[net.index()] != net {
            let grandparent = self.parents[self.parents[net.index()].index()];
            self.parents[net.index()] = grandparent;
            net = grandparent;
        }
        net
    }

    /// Returns false if that would tie 0 to 1.
    #[must_use]
    pub fn connect(&mut self, left: &[Net], right: &[Net]) -> bool {
        left.iter().zip(right).all(|(&left, &right)| {
            let (left, right) = (self.root(left), self.root(right));
            let (low, high) = (left.min(right), left.max(right));
            self.parents[high.index()] = low;
            (low, high) != (Net::ZERO, Net::ONE)
        })
    }

    /// Numbers the merged nets densely, outputs first, and drops the names that nothing drives,
    /// such as the arguments of an inlined function.
    pub fn finish(mut self, netlist: &mut Netlist) {
        let mut numbers = vec![None; self.parents.len()];
        (numbers[0], numbers[1]) = (Some(Net::ZERO), Some(Net::ONE));
        let mut count = 2;
        let inputs =
            netlist.signals.iter().filter(|signal| signal.kind == crate::SignalKind::Input);
        let drivers = (inputs.map(|signal| &signal.bits))
            .chain(netlist.flip_flops.iter().map(|flip_flops| &flip_flops.q))
            .chain(netlist.cells.iter().map(|cell| &cell.y));
        for &net in drivers.flat_map(|bits| bits.iter()) {
            numbers[self.root(net).index()].get_or_insert_with(|| {
                count += 1;
                Net(count - 1)
            });
        }
        netlist.net_count = count;
        netlist.signals.retain(|signal| {
            signal.kind != crate::SignalKind::Wire
                || signal.bits.iter().any(|&net| numbers[self.root(net).index()].is_some())
        });

        let mut renumber =
            |net: &mut Net| *net = numbers[self.root(*net).index()].unwrap_or(Net::ZERO);
        let mut vectors = vec![&mut netlist.initially_high];
        vectors.extend(netlist.signals.iter_mut().map(|signal| &mut signal.bits));
        for cell in &mut netlist.cells {
            vectors.extend([&mut cell.a, &mut cell.b, &mut cell.s, &mut cell.y]);
        }
        for flip_flops in &mut netlist.flip_flops {
            let reset = flip_flops.reset.as_mut().map(|reset| &mut reset.control);
            let controls = [Some(&mut flip_flops.clock), flip_flops.enable.as_mut(), reset];
            controls.into_iter().flatten().for_each(|control| renumber(&mut control.net));
            vectors.extend([&mut flip_flops.d, &mut flip_flops.q]);
        }
        vectors.into_iter().flat_map(|bits| &mut bits.0).for_each(renumber);
    }
}
