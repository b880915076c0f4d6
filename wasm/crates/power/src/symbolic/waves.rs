//! The values that wires pass through while the logic settles, with each gate one step late.
//!
//! A gate's output at step `n + 1` is its function of its inputs at step `n`. A pulse of any width
//! therefore gets through, and inputs that change at the same step cause one transition at most.

use super::Literal;
use chacha_simulation::{FlatGate, GateKind};
use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct Point {
    /// Step 0 holds the value from before; flip-flops and pins change at step 1.
    step: u32,
    pub value: Literal,
}

pub(super) struct Waves {
    points: Vec<Point>,
    /// Each wire's points; none if it has not moved.
    spans: Vec<Range<usize>>,
    moved: Vec<usize>,
}

impl Waves {
    pub fn new(wire_count: usize) -> Self {
        Self { points: Vec::new(), spans: vec![0..0; wire_count], moved: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.moved.drain(..).for_each(|wire| self.spans[wire] = 0..0);
        self.points.clear();
    }

    fn keep(&mut self, wire: usize, start: usize) -> &[Point] {
        self.spans[wire] = start..self.points.len();
        self.moved.push(wire);
        &self.points[start..]
    }

    pub fn launch(&mut self, wire: usize, old: Literal, new: Literal) {
        self.points.extend([Point { step: 0, value: old }, Point { step: 1, value: new }]);
        self.keep(wire, self.points.len() - 2);
    }

    /// The points of the gate that drives `wire`. `values` holds its old value and its inputs' last.
    /// `evaluate` gives its output from a step and the inputs at that step.
    pub fn propagate(
        &mut self,
        gate: &FlatGate,
        wire: usize,
        values: &[Literal],
        mut evaluate: impl FnMut(u32, [Literal; 3]) -> Literal,
    ) -> &[Point] {
        let mut ahead = gate.inputs.map(|input| self.spans[input as usize].clone());
        let mut inputs: [_; 3] = std::array::from_fn(|port| match ahead[port].next() {
            Some(first) => self.points[first].value,
            None => values[gate.inputs[port] as usize],
        });
        let delay = u32::from(gate.kind != GateKind::Buffer);
        let (start, mut value) = (self.points.len(), values[wire]);
        self.points.push(Point { step: 0, value });
        loop {
            let steps =
                ahead.clone().map(|mut points| points.next().map(|at| self.points[at].step));
            let Some(step) = steps.into_iter().flatten().min() else { break };
            for port in (0..3).filter(|&port| steps[port] == Some(step)) {
                inputs[port] = self.points[ahead[port].start].value;
                ahead[port].start += 1;
            }
            let next = evaluate(step, inputs);
            if next != value {
                value = next;
                self.points.push(Point { step: step + delay, value });
            }
        }
        self.keep(wire, start)
    }
}
