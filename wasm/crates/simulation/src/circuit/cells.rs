//! What each word-level cell means, as gates. The semantics are those of Yosys's `simlib.v`.

use super::builder::Builder;
use super::gate::Wire;
use chacha_netlist::{Cell, CellKind};

type Binary = fn(&mut Builder, Wire, Wire) -> Wire;

/// The wires of `cell.y`, given those of its inputs.
pub(super) fn lower(builder: &mut Builder, cell: &Cell, [a, b, s]: [&[Wire]; 3]) -> Vec<Wire> {
    use CellKind::*;
    let width = cell.y.len();
    let signed = cell.a_signed && (cell.b_signed || b.is_empty());
    let (wide_a, wide_b) = (resize(a, width, signed), resize(b, width, signed));
    let mut pairwise = |gate: Binary| {
        builder.bitwise(width, |builder, bit| gate(builder, wide_a[bit], wide_b[bit]))
    };

    match cell.kind {
        And => pairwise(Builder::and),
        Or => pairwise(Builder::or),
        Xor => pairwise(Builder::xor),
        Xnor => pairwise(|builder, a, b| builder.xor3([a, b, Wire::HIGH])),
        Pos => wide_a,
        Not => invert(builder, &wide_a),
        Add => add(builder, &wide_a, &wide_b, Wire::LOW),
        Sub => subtract(builder, &wide_a, &wide_b),
        Neg => subtract(builder, &vec![Wire::LOW; width], &wide_a),
        Mul => multiply(builder, &wide_a, &wide_b),
        Shl | Shr | Sshr | Shift | Shiftx => shift(builder, cell, a, b),
        Mux => builder.mux_vector(a, b, s[0]),
        Bwmux => builder.bitwise(width, |builder, bit| builder.mux(a[bit], b[bit], s[bit])),
        Pmux => (b.chunks(width).zip(s))
            .fold(a.to_vec(), |low, (high, &select)| builder.mux_vector(&low, high, select)),
        Bmux => s.iter().rev().fold(a.to_vec(), |choices, &select| {
            let (low, high) = choices.split_at(choices.len() / 2);
            builder.mux_vector(low, high, select)
        }),
        Demux => s.iter().fold(a.to_vec(), |routed, &select| {
            let zeros = vec![Wire::LOW; routed.len()];
            [
                builder.mux_vector(&routed, &zeros, select),
                builder.mux_vector(&zeros, &routed, select),
            ]
            .concat()
        }),
        ReduceAnd | ReduceOr | ReduceXor | ReduceXnor | LogicNot | LogicAnd | LogicOr | Eq | Ne
        | Lt | Le | Gt | Ge => resize(&[predicate(builder, cell.kind, a, b, signed)], width, false),
    }
}

fn predicate(builder: &mut Builder, kind: CellKind, a: &[Wire], b: &[Wire], signed: bool) -> Wire {
    use CellKind::*;
    let positive = match kind {
        ReduceAnd => reduce(builder, a, Builder::and, Wire::HIGH),
        ReduceOr | LogicNot => any(builder, a),
        ReduceXor | ReduceXnor => reduce(builder, a, Builder::xor, Wire::LOW),
        LogicAnd | LogicOr => {
            let (a, b) = (any(builder, a), any(builder, b));
            if kind == LogicAnd { builder.and(a, b) } else { builder.or(a, b) }
        }
        Eq | Ne => differs(builder, a, b, signed),
        Lt | Ge => less(builder, a, b, signed),
        Gt | Le => less(builder, b, a, signed),
        _ => unreachable!("{kind:?} is not a predicate"),
    };
    if matches!(kind, LogicNot | ReduceXnor | Eq | Ge | Le) {
        builder.not(positive)
    } else {
        positive
    }
}

fn resize(bits: &[Wire], width: usize, signed: bool) -> Vec<Wire> {
    let mut resized = bits.to_vec();
    resized.resize(width, bits.last().copied().filter(|_| signed).unwrap_or(Wire::LOW));
    resized
}

fn invert(builder: &mut Builder, bits: &[Wire]) -> Vec<Wire> {
    builder.bitwise(bits.len(), |builder, bit| builder.not(bits[bit]))
}

fn reduce(builder: &mut Builder, bits: &[Wire], gate: Binary, identity: Wire) -> Wire {
    match bits {
        [] => identity,
        [only] => *only,
        _ => {
            let (low, high) = bits.split_at(bits.len() / 2);
            let (low, high) =
                (reduce(builder, low, gate, identity), reduce(builder, high, gate, identity));
            gate(builder, low, high)
        }
    }
}

fn any(builder: &mut Builder, bits: &[Wire]) -> Wire {
    reduce(builder, bits, Builder::or, Wire::LOW)
}

fn differs(builder: &mut Builder, a: &[Wire], b: &[Wire], signed: bool) -> Wire {
    let width = a.len().max(b.len());
    let pairs = resize(a, width, signed).into_iter().zip(resize(b, width, signed));
    let differences: Vec<_> = pairs.map(|(a, b)| builder.xor(a, b)).collect();
    any(builder, &differences)
}

/// The sign of a difference one bit wider than its operands.
fn less(builder: &mut Builder, a: &[Wire], b: &[Wire], signed: bool) -> Wire {
    let top = a.len().max(b.len());
    let (a, b) = (resize(a, top + 1, signed), invert(builder, &resize(b, top + 1, signed)));
    let carry = carries(builder, &a, &b, Wire::HIGH)[top];
    builder.xor3([a[top], b[top], carry])
}

/// The carry into each bit of a ripple-carry adder.
fn carries(builder: &mut Builder, a: &[Wire], b: &[Wire], carry_in: Wire) -> Vec<Wire> {
    let mut carries = vec![carry_in];
    for bit in 1..a.len() {
        carries.push(builder.majority([a[bit - 1], b[bit - 1], carries[bit - 1]]));
    }
    carries
}

fn add(builder: &mut Builder, a: &[Wire], b: &[Wire], carry_in: Wire) -> Vec<Wire> {
    let carries = carries(builder, a, b, carry_in);
    (0..a.len()).map(|bit| builder.xor3([a[bit], b[bit], carries[bit]])).collect()
}

fn subtract(builder: &mut Builder, a: &[Wire], b: &[Wire]) -> Vec<Wire> {
    let inverted = invert(builder, b);
    add(builder, a, &inverted, Wire::HIGH)
}

fn multiply(builder: &mut Builder, a: &[Wire], b: &[Wire]) -> Vec<Wire> {
    let mut product = vec![Wire::LOW; a.len()];
    for (place, &multiplier) in b.iter().enumerate() {
        let partial: Vec<_> =
            a[..a.len() - place].iter().map(|&bit| builder.and(bit, multiplier)).collect();
        let sum = add(builder, &product[place..], &partial, Wire::LOW);
        product[place..].copy_from_slice(&sum);
    }
    product
}

/// A barrel shifter. `Shift` and `Shiftx` go right, or left by a negative amount.
fn shift(builder: &mut Builder, cell: &Cell, a: &[Wire], amount: &[Wire]) -> Vec<Wire> {
    let width = a.len().max(cell.y.len());
    let value = resize(a, width, cell.a_signed && cell.kind != CellKind::Shiftx);
    let fill =
        if cell.kind == CellKind::Sshr && cell.a_signed { value[width - 1] } else { Wire::LOW };

    let mut shifted = if cell.kind == CellKind::Shl {
        shift_left(builder, &value, amount)
    } else {
        shift_right(builder, &value, amount, fill)
    };
    let two_way = matches!(cell.kind, CellKind::Shift | CellKind::Shiftx) && cell.b_signed;
    if let Some(&negative) = amount.last().filter(|&&sign| two_way && sign != Wire::LOW) {
        let magnitude = subtract(builder, &vec![Wire::LOW; amount.len()], amount);
        let leftward = shift_left(builder, &value, &magnitude);
        shifted = builder.mux_vector(&shifted, &leftward, negative);
    }
    shifted.truncate(cell.y.len());
    shifted
}

fn shift_right(builder: &mut Builder, value: &[Wire], amount: &[Wire], fill: Wire) -> Vec<Wire> {
    amount.iter().zip(0..).fold(value.to_vec(), |value, (&select, place)| {
        let distance = 1usize.checked_shl(place).unwrap_or(usize::MAX).min(value.len());
        let moved = [&value[distance..], &vec![fill; distance]].concat();
        builder.mux_vector(&value, &moved, select)
    })
}

fn shift_left(builder: &mut Builder, value: &[Wire], amount: &[Wire]) -> Vec<Wire> {
    let reversed: Vec<_> = value.iter().rev().copied().collect();
    shift_right(builder, &reversed, amount, Wire::LOW).into_iter().rev().collect()
}
