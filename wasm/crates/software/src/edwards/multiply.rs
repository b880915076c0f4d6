//! Scalar multiplication from the top bit down, with the work of each step.

use super::curve::{Curve, Point};
use crate::SoftwareError;
use crate::alu::Alu;
use serde::{Deserialize, Serialize};

const SCALAR_BITS: u32 = 256;

/// All but the first are fixed windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    DoubleAndAdd,
    /// Reads the whole table, and keeps one entry by a mask.
    Constant,
    /// Does nothing more for a digit of zero.
    SkipZero,
    /// Reads the table only as far as the entry that it wants.
    StopEarly,
    /// Reads that entry alone.
    Direct,
}

#[derive(Clone, Copy, Debug)]
pub struct Algorithm {
    method: Method,
    width: u32,
}

impl Algorithm {
    /// Double-and-add takes one bit at a time, whatever the `window`.
    pub fn new(method: Method, window: u32) -> Result<Self, SoftwareError> {
        if !(1..=6).contains(&window) {
            return Err(SoftwareError::Window(window));
        }
        Ok(Self { method, width: if method == Method::DoubleAndAdd { 1 } else { window } })
    }
}

/// Operations on points, and the word operations that they took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Work {
    pub doublings: u32,
    pub additions: u32,
    pub doubling_operations: u32,
    pub addition_operations: u32,
    pub look_up_operations: u32,
    pub operations: u32,
}

/// One bit of double-and-add, or one digit of a window.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// The top digit is short, unless the window divides 256.
    pub bits: u32,
    pub digit: u8,
    /// The table's entries that were read.
    pub reads: Vec<u8>,
    pub added: bool,
    pub operations: u32,
    /// Since the start, with the table.
    pub so_far: Work,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Multiplication {
    pub table: Work,
    pub steps: Vec<Step>,
    pub total: Work,
    /// Encoded as an Ed25519 public key is.
    pub point: Vec<u8>,
}

/// The base point times a little-endian scalar, which is neither clamped nor reduced.
pub fn multiply(algorithm: Algorithm, scalar: &[u8; 32]) -> Multiplication {
    let (point, run) = run(algorithm, scalar);
    Multiplication { point: point.encoded().into(), ..run }
}

/// Leaves the point unencoded.
pub(super) fn run(algorithm: Algorithm, scalar: &[u8; 32]) -> (Point, Multiplication) {
    let mut meter = Meter { curve: Curve::new(), work: Work::default() };
    let table = meter.table(algorithm);
    let table_work = meter.work;

    let mut point = Point::NEUTRAL;
    let mut steps = Vec::new();
    for lowest in (0..SCALAR_BITS).step_by(algorithm.width as usize).rev() {
        let bits = algorithm.width.min(SCALAR_BITS - lowest);
        let bit = |index: u32| scalar[index as usize / 8] >> (index % 8) & 1;
        let digit = (0..bits).map(|place| bit(lowest + place) << place).sum();
        let before = meter.work.operations;

        for _ in 0..bits {
            point = meter.double(&point);
        }
        let mut reads = Vec::new();
        let addend = match algorithm.method {
            Method::DoubleAndAdd => (digit == 1).then_some(meter.curve.base),
            Method::SkipZero if digit == 0 => None,
            method => Some(meter.look_up(method, &table, digit, &mut reads)),
        };
        if let Some(addend) = &addend {
            point = meter.add(&point, addend);
        }

        let (added, so_far) = (addend.is_some(), meter.work);
        let operations = so_far.operations - before;
        steps.push(Step { bits, digit, reads, added, operations, so_far });
    }
    (point, Multiplication { table: table_work, steps, total: meter.work, point: Vec::new() })
}

/// Performs operations on points, and counts each in `work`.
struct Meter {
    curve: Curve,
    work: Work,
}

impl Meter {
    fn counted(
        &mut self,
        account: fn(&mut Work) -> &mut u32,
        compute: impl FnOnce(&mut Alu, &Curve) -> Point,
    ) -> Point {
        let mut alu = Alu::default();
        let point = compute(&mut alu, &self.curve);
        *account(&mut self.work) += alu.counts.total();
        self.work.operations += alu.counts.total();
        point
    }

    fn double(&mut self, point: &Point) -> Point {
        self.work.doublings += 1;
        self.counted(|work| &mut work.doubling_operations, |alu, _| point.doubled(alu))
    }

    fn add(&mut self, left: &Point, right: &Point) -> Point {
        self.work.additions += 1;
        self.counted(|work| &mut work.addition_operations, |alu, curve| curve.sum(alu, left, right))
    }

    /// O, P, 2P and so on, each by adding P to the one before.
    fn table(&mut self, Algorithm { method, width }: Algorithm) -> Vec<Point> {
        if method == Method::DoubleAndAdd {
            return Vec::new();
        }
        let base = self.curve.base;
        let mut table = vec![Point::NEUTRAL];
        for last in 0..(1 << width) - 1 {
            table.push(self.add(&table[last], &base));
        }
        table
    }

    fn look_up(
        &mut self,
        method: Method,
        table: &[Point],
        digit: u8,
        reads: &mut Vec<u8>,
    ) -> Point {
        let mut read = |index: u8| {
            reads.push(index);
            &table[usize::from(index)]
        };
        if method == Method::Direct {
            return *read(digit);
        }
        let scan = |alu: &mut Alu, _: &Curve| {
            let mut kept = Point::NEUTRAL;
            for index in 0..table.len() as u8 {
                let mask = alu.equal_mask(index.into(), digit.into());
                kept = kept.or_masked(alu, read(index), mask);
                if method == Method::StopEarly && mask != 0 {
                    break;
                }
            }
            kept
        };
        self.counted(|work| &mut work.look_up_operations, scan)
    }
}
