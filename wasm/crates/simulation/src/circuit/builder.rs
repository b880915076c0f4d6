//! Collects gates as cells are lowered.
//!
//! It folds constants, but never merges two gates or looks through one. Each share of a masked
//! design therefore keeps the logic that its source gives it.

use super::gate::{GateKind, Wire};
use chacha_netlist::Origin;

#[derive(Clone, Copy)]
pub(super) struct Gate {
    pub kind: GateKind,
    pub inputs: [Wire; 3],
    /// Gates with the same number are evaluated, or skipped, together.
    pub cluster: u32,
    pub origin: Origin,
}

pub(super) struct Builder {
    /// Gate `n` drives wire `first_wire + n`.
    pub first_wire: u32,
    pub gates: Vec<Gate>,
    cluster: u32,
    origin: Origin,
}

impl Builder {
    pub fn new(first_wire: u32, origin: Origin) -> Self {
        Self { first_wire, gates: Vec::new(), cluster: 0, origin }
    }

    pub fn begin_cell(&mut self, origin: Origin) {
        self.origin = origin;
        self.cluster += 1;
    }

    /// Builds a vector in clusters of one word, so that a change in one word wakes no other.
    pub fn bitwise(
        &mut self,
        width: usize,
        mut bit: impl FnMut(&mut Self, usize) -> Wire,
    ) -> Vec<Wire> {
        let build = |index| {
            self.cluster += u32::from(index > 0 && index % 32 == 0);
            bit(self, index)
        };
        (0..width).map(build).collect()
    }

    fn push(&mut self, kind: GateKind, inputs: [Wire; 3]) -> Wire {
        self.gates.push(Gate { kind, inputs, cluster: self.cluster, origin: self.origin });
        Wire(self.first_wire + self.gates.len() as u32 - 1)
    }

    /// A wire that is read before its driver is lowered; [`Self::drive`] completes it.
    pub fn placeholder(&mut self) -> Wire {
        self.push(GateKind::Buffer, [Wire::LOW; 3])
    }

    pub fn drive(&mut self, placeholder: Wire, driver: Wire) {
        self.gates[(placeholder.0 - self.first_wire) as usize].inputs[0] = driver;
    }

    pub fn not(&mut self, a: Wire) -> Wire {
        match a {
            Wire::LOW => Wire::HIGH,
            Wire::HIGH => Wire::LOW,
            _ => self.push(GateKind::Not, [a, Wire::LOW, Wire::LOW]),
        }
    }

    pub fn and(&mut self, a: Wire, b: Wire) -> Wire {
        match (a.min(b), a.max(b)) {
            (Wire::LOW, _) => Wire::LOW,
            (Wire::HIGH, other) => other,
            _ => self.push(GateKind::And, [a, b, Wire::LOW]),
        }
    }

    pub fn or(&mut self, a: Wire, b: Wire) -> Wire {
        match (a.min(b), a.max(b)) {
            (Wire::LOW, other) => other,
            (Wire::HIGH, _) => Wire::HIGH,
            _ => self.push(GateKind::Or, [a, b, Wire::LOW]),
        }
    }

    pub fn xor(&mut self, a: Wire, b: Wire) -> Wire {
        match (a.min(b), a.max(b)) {
            (Wire::LOW, other) => other,
            (Wire::HIGH, other) => self.not(other),
            _ => self.push(GateKind::Xor, [a, b, Wire::LOW]),
        }
    }

    pub fn xor3(&mut self, mut inputs: [Wire; 3]) -> Wire {
        inputs.sort();
        match inputs {
            [Wire::LOW, b, c] => self.xor(b, c),
            [a, b, c] if b.is_constant() => self.xor(Wire(a.0 ^ b.0), c),
            _ => self.push(GateKind::Xor3, inputs),
        }
    }

    pub fn majority(&mut self, mut inputs: [Wire; 3]) -> Wire {
        inputs.sort();
        match inputs {
            [Wire::LOW, b, c] => self.and(b, c),
            [Wire::HIGH, b, c] => self.or(b, c),
            _ => self.push(GateKind::Majority, inputs),
        }
    }

    pub fn mux(&mut self, low: Wire, high: Wire, select: Wire) -> Wire {
        match (low, high, select) {
            (_, _, Wire::LOW) => low,
            (_, _, Wire::HIGH) => high,
            (Wire::LOW, Wire::HIGH, _) => select,
            _ if low == high => low,
            _ => self.push(GateKind::Mux, [low, high, select]),
        }
    }

    pub fn mux_vector(&mut self, low: &[Wire], high: &[Wire], select: Wire) -> Vec<Wire> {
        self.bitwise(low.len(), |builder, bit| builder.mux(low[bit], high[bit], select))
    }
}
