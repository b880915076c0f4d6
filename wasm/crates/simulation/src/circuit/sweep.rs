//! Consecutive gates of one kind, so that the simulator picks its loop once for all of them.

use super::builder::Gate;
use super::gate::{GateKind, Wire};
use crate::Lanes;
use std::ops::Range;

/// The two inputs of a word-wide multiplexer, as runs of consecutive wires. While every lane selects
/// the same one, as under control logic, the multiplexer is a copy.
struct MuxInputs {
    select: Wire,
    runs: [Vec<Range<usize>>; 2],
}

pub(crate) struct Sweep {
    kind: GateKind,
    first_output: usize,
    pub inputs: Vec<[Wire; 3]>,
    mux: Option<MuxInputs>,
}

fn runs(inputs: &[[Wire; 3]], port: usize) -> Vec<Range<usize>> {
    let consecutive = inputs.chunk_by(|left, right| left[port].0 + 1 == right[port].0);
    consecutive.map(|run| run[0][port].index()..run[0][port].index() + run.len()).collect()
}

impl Sweep {
    pub(super) fn can_join(left: &Gate, right: &Gate) -> bool {
        left.kind == right.kind && (left.kind != GateKind::Mux || left.inputs[2] == right.inputs[2])
    }

    pub(super) fn new(gates: &[Gate], first_output: usize) -> Self {
        let kind = gates[0].kind;
        let inputs: Vec<_> = gates.iter().map(|gate| gate.inputs).collect();
        let independent = inputs.as_flattened().iter().all(|wire| wire.index() < first_output);
        let mux = (kind == GateKind::Mux && independent && inputs.len() > 1).then(|| MuxInputs {
            select: inputs[0][2],
            runs: [runs(&inputs, 0), runs(&inputs, 1)],
        });
        Self { kind, first_output, inputs, mux }
    }

    /// Returns the lanes in which any output changed.
    #[inline]
    pub fn evaluate<L: Lanes>(&self, values: &mut [L]) -> L {
        match self.mux.as_ref().map(|mux| (&mux.runs, values[mux.select.index()])) {
            Some(([low, _], select)) if select == L::LOW => return self.copy(low, values),
            Some(([_, high], select)) if select == L::HIGH => return self.copy(high, values),
            _ => {}
        }
        // One copy of the loop for each kind, with no branch inside it.
        macro_rules! specialise {
            ($($kind:ident),*) => {
                match self.kind {
                    $(GateKind::$kind => self.apply(values, |a, b, c| GateKind::$kind.apply(a, b, c)),)*
                }
            };
        }
        specialise!(Buffer, Not, And, Or, Xor, Xor3, Majority, Mux)
    }

    #[inline(always)]
    fn apply<L: Lanes>(&self, values: &mut [L], gate: impl Fn(L, L, L) -> L) -> L {
        let mut changed = L::LOW;
        for ([a, b, c], output) in self.inputs.iter().zip(self.first_output..) {
            let value = gate(values[a.index()], values[b.index()], values[c.index()]);
            changed = changed | (std::mem::replace(&mut values[output], value) ^ value);
        }
        changed
    }

    #[inline(always)]
    fn copy<L: Lanes>(&self, runs: &[Range<usize>], values: &mut [L]) -> L {
        let (sources, outputs) = values.split_at_mut(self.first_output);
        let (mut changed, mut done) = (L::LOW, 0);
        for run in runs {
            for (output, &value) in
                outputs[done..][..run.len()].iter_mut().zip(&sources[run.clone()])
            {
                changed = changed | (std::mem::replace(output, value) ^ value);
            }
            done += run.len();
        }
        changed
    }
}
