//! The thesis's tables, and exact figures that were worked out separately from this crate.

mod support;

use chacha_gadgets::{Fraction, Gadget, Model, Start};
use std::collections::BTreeSet;
use support::*;

fn table(gadget: &Gadget, names: &[&str]) -> Vec<Vec<u64>> {
    gadget.uniformity_table(names).unwrap().rows.into_iter().map(|row| row.counts).collect()
}

fn is_uniform(gadget: &Gadget, names: &[&str]) -> bool {
    gadget.uneven_sharing(names).unwrap().is_none()
}

/// The chance that a one-bit probe reads 1, in each of its two classes.
fn chances(gadget: &Gadget, name: &str, model: Model, secret: Option<&str>) -> [Fraction; 2] {
    gadget.probe(wire(gadget, name), model, secret).unwrap().bars[1].chances
}

fn sorted<T: Ord, const N: usize>(mut items: [T; N]) -> [T; N] {
    items.sort();
    items
}

/// The gates of a preset, without its ports and wires.
fn gates_of(name: &str) -> String {
    source(name).split("\n\n").nth(1).unwrap().into()
}

/// A threshold adder: `ax` and `bx` are bit x of the operands, and `kx` is its carry out.
fn adder(bits: usize, carry_in: &str) -> Gadget {
    let mut text = format!("input k\ntie k = {carry_in}\n{}\n", gates_of("ti-zero-carry"));
    text += "gate sum(a, b, c) = a1 ^ b2 ^ c1, a2 ^ b0 ^ c2, a0 ^ b1 ^ c0\n";
    let mut k = "k".to_string();
    for x in &["x", "y", "z"][..bits] {
        text += &format!("input a{x}, b{x}\noutput s{x} = a{x} ^ b{x} ^ {k}\n");
        text += &format!("output k{x} = a{x} b{x} ^ b{x} {k} ^ {k} a{x}\n");
        text += &format!("s{x} = reg(sum(a{x}, b{x}, {k}))\nk{x} = reg(carry(a{x}, b{x}, {k}))\n");
        k = format!("k{x}");
    }
    gadget(&text)
}

#[test]
fn tables_2_to_4() {
    let even = |n| vec![n, 0, 0, n, 0, n, n, 0];
    let odd = |n| vec![0, n, n, 0, n, 0, 0, n];
    assert_eq!(table(&preset("ti-xor2"), &["r"]), [even(4), odd(4), odd(4), even(4)]);
    let rows = |values: [u8; 8]| values.map(|value| if value == 0 { even(16) } else { odd(16) });
    assert_eq!(table(&preset("ti-xor3"), &["r"]), rows([0, 1, 1, 0, 1, 0, 0, 1]));
    assert_eq!(table(&preset("ti-carry"), &["r"]), rows([0, 0, 0, 1, 0, 1, 1, 1]));
}

#[test]
fn table_5() {
    for (name, expected) in [
        ("ti-xor2", ["a1 b2", "a2 b0", "a0 b1"]),
        ("ti-xor3", ["a1 b2 c1", "a2 b0 c2", "a0 b1 c0"]),
        ("ti-carry", ["a1 a2 b1 b2 c1 c2", "a0 a2 b0 b2 c0 c2", "a0 a1 b0 b1 c0 c1"]),
    ] {
        let gadget = preset(name);
        let wires = expected
            .map(|names| names.split(' ').map(|name| wire(&gadget, name)).collect::<Vec<_>>());
        assert_eq!(gadget.dependencies(), [wires]);
    }
}

#[test]
fn each_preset_has_the_properties_that_it_is_known_for() {
    use Model::*;
    let glitches: &[Model] = &[Glitch, Both];
    for (name, non_complete, uniform, leaks) in [
        ("ti-xor2", true, true, &[][..]),
        ("ti-xor3", true, true, &[]),
        ("ti-carry", true, true, &[]),
        ("ti-adder", true, true, &[]),
        ("ti-zero-carry", true, false, &Model::ALL),
        ("ti-reused", true, false, &Model::ALL),
        ("ti-free-running", true, true, &[Transition, Both]),
        ("ti-encoder", true, true, &Model::ALL),
        ("lc-encoder", true, true, &Model::ALL),
        ("lc-not", true, true, &[]),
        ("lc-and", false, true, glitches),
        ("lc-or", false, true, glitches),
        ("lc-xor", false, true, glitches),
        ("lc-xor3", false, true, glitches),
        ("lc-carry", false, true, glitches),
        ("sharewise-xor3", true, true, &[]),
        ("classic-and", true, false, &[]),
        ("dom-and", true, true, &[]),
    ] {
        let verdicts = preset(name).verdicts().unwrap();
        assert!(verdicts.wrong_result.is_none(), "{name}");
        assert_eq!(verdicts.complete_function.is_none(), non_complete, "{name}");
        assert_eq!(verdicts.uneven.is_none(), uniform, "{name}");
        assert_eq!(
            verdicts.leaks.iter().map(|leak| leak.model).collect::<Vec<_>>(),
            leaks,
            "{name}"
        );
    }
}

#[test]
fn the_domain_oriented_and_needs_its_registers_and_its_random_bit() {
    let unregistered = edited("dom-and", "= reg(", "= (");
    assert_eq!(unregistered.complete_function().unwrap().value.unwrap(), "y");
    assert!(unregistered.leaking_wires(Model::Plain).is_empty());
    assert!(unregistered.leaking_wires(Model::Glitch).contains(&wire(&unregistered, "z0")));

    let unrefreshed = edited("dom-and", " ^ r)", ")");
    assert_eq!(chances(&unrefreshed, "z0", Model::Plain, Some("y")), [ratio(0, 1), ratio(1, 2)]);
}

#[test]
fn the_sum_is_jointly_uniform_with_the_carry_and_with_b_but_the_carry_is_not_with_b() {
    let adder = preset("ti-adder");
    assert!(is_uniform(&adder, &["s", "r"]));
    assert!(is_uniform(&adder, &["s", "b"]));
    assert!(!is_uniform(&adder, &["r", "b"]));
    let mut patterns = BTreeSet::new();
    for row in adder.uniformity_table(&["b", "r"]).unwrap().rows {
        for group in row.valid.chunks(4) {
            patterns.insert(sorted([0, 1, 2, 3].map(|place| row.counts[group[place]])));
        }
    }
    assert_eq!(patterns, BTreeSet::from([[3, 3, 3, 7], [1, 5, 5, 5]]));
}

#[test]
fn a_share_wise_sum_is_not_jointly_uniform_with_the_carry() {
    let rotated = "reg(a1 ^ b2 ^ c1)\ns1 = reg(a2 ^ b0 ^ c2)\ns2 = reg(a0 ^ b1 ^ c0)";
    let adder = edited("ti-adder", rotated, "a0 ^ b0 ^ c0\ns1 = a1 ^ b1 ^ c1\ns2 = a2 ^ b2 ^ c2");
    let verdicts = adder.verdicts().unwrap();
    assert!(verdicts.uneven.is_none() && verdicts.jointly_uneven.is_some());
}

#[test]
fn word_addition_permutes_the_sharings_of_its_operands() {
    assert!(is_uniform(&adder(2, "000"), &["sx", "sy", "bx", "by"]));
    assert!(is_uniform(&adder(3, "000"), &["sx", "sy", "sz", "bx", "by", "bz"]));
}

#[test]
fn a_carry_in_of_000_gives_7_3_3_3_and_5_5_5_1_until_it_is_reshared() {
    let (zero, one) = (vec![7, 0, 0, 3, 0, 3, 3, 0], vec![0, 5, 5, 0, 5, 0, 0, 1]);
    let expected = [zero.clone(), zero.clone(), zero, one];
    let mut carry = preset("ti-carry");
    carry.tie_last_input(false);
    assert_eq!(table(&carry, &["r"]), expected);
    assert_eq!(table(&preset("classic-and"), &["z"]), expected);

    let mut carry = preset("ti-carry");
    carry.tie_last_input(true);
    assert_eq!(table(&carry, &["r"])[0], [16, 0, 0, 16, 0, 16, 16, 0]);
    assert!(is_uniform(&carry, &["r"]));
}

#[test]
fn a_glitch_sees_that_at_a_distance_of_a_quarter_which_shrinks_fourfold_a_bit() {
    let two = preset("ti-zero-carry");
    let seen = two.probe(register_input(&two, "q0"), Model::Glitch, None).unwrap();
    assert_eq!((seen.distance, &*seen.classes[0].names[0]), (ratio(1, 4), "p"));
    assert_eq!(
        seen.shown.iter().map(|bit| bit.wire).collect::<Vec<_>>(),
        [wire(&two, "p1"), wire(&two, "p2")]
    );
    let sixteenths = [[7, 5], [3, 5], [3, 5], [3, 1]].map(|bar| bar.map(|count| ratio(count, 16)));
    assert_eq!(seen.bars.iter().map(|bar| bar.chances).collect::<Vec<_>>(), sixteenths);

    let three = adder(3, "000");
    let seen = three.probe(register_input(&three, "kz0"), Model::Glitch, None).unwrap();
    assert_eq!(seen.worst_distance, ratio(1, 16));
    assert!(
        edited("ti-zero-carry", "c = 000", "c = 000 reshared").verdicts().unwrap().leaks.is_empty()
    );
}

#[test]
fn single_shares_are_biased_but_tell_nothing() {
    let adder = preset("ti-zero-carry");
    assert_eq!(chances(&adder, "p0", Model::Plain, None), [ratio(3, 8); 2]);
    assert_eq!(chances(&adder, "q0", Model::Plain, None), [ratio(15, 32); 2]);
}

#[test]
fn a_reused_carry_register_toggles_15_or_17_times_in_32() {
    let reused = preset("ti-reused");
    for share in ["q0", "q1", "q2"] {
        assert_eq!(
            chances(&reused, share, Model::Transition, Some("p")),
            [ratio(15, 32), ratio(17, 32)]
        );
    }
    let repaired = edited("ti-reused", "c = 000", "c = 000 reshared");
    assert!(repaired.leaking_wires(Model::Transition).is_empty());
    assert!(repaired.leaking_wires(Model::Glitch).is_empty());
}

#[test]
fn a_free_running_carry_toggles_9_or_11_times_in_32() {
    let adder = preset("ti-free-running");
    assert_eq!(
        sorted(chances(&adder, "q0", Model::Transition, None)),
        [ratio(9, 32), ratio(11, 32)]
    );
}

#[test]
fn glitches_with_transitions_expose_registers_that_logic_reads_while_they_change() {
    let reused =
        gadget(&(source("ti-reused").replace("c = 000", "c = 000 reshared") + "next = q1 q2"));
    assert!(reused.leaking_wires(Model::Glitch).is_empty());
    assert!(reused.leaking_wires(Model::Both).contains(&wire(&reused, "next")));

    let written_back = |sum: &str| {
        let text = format!("input a, b, c\noutput s = a ^ b ^ c\n{}\n", gates_of("ti-zero-carry"));
        let adder = gadget(&format!("{text}s = {sum}\nheld = reg(a, s)\nr = carry(held, b, c)"));
        adder.probe(wire(&adder, "r0"), Model::Both, Some("b")).unwrap().distance
    };
    assert!(written_back("a1 ^ b2 ^ c1, a2 ^ b0 ^ c2, a0 ^ b1 ^ c0") > Fraction::ZERO);
    assert_eq!(written_back("a0 ^ b0 ^ c0, a1 ^ b1 ^ c1, a2 ^ b2 ^ c2"), Fraction::ZERO);
}

/// How many ways of ordering the operands of a preset's gates leak through a settled value: at
/// a masked gate's output, and on any wire, inside those gates too.
fn leaking_orderings(name: &str, calls: &[(&str, &str, &str)]) -> [usize; 2] {
    let mut counts = [0; 2];
    for swaps in 0..1 << calls.len() {
        let mut text = source(name);
        for (place, (gate, left, right)) in calls.iter().enumerate() {
            let call = format!("= {gate}({left}, {right})");
            assert!(text.contains(&call));
            if swaps >> place & 1 == 1 {
                text = text.replace(&call, &format!("= {gate}({right}, {left})"));
            }
        }
        let swapped = gadget(&text);
        let leaking = swapped.leaking_wires(Model::Plain);
        counts[0] += usize::from(leaking.iter().any(|&id| swapped.logic.wires[id].name.is_some()));
        counts[1] += usize::from(!leaking.is_empty());
    }
    counts
}

#[test]
fn four_of_8_xor_orderings_and_14_of_32_carry_orderings_leak() {
    let xor = [("and", "not(x)", "y"), ("and", "x", "not(y)"), ("or", "p", "q")];
    assert_eq!(leaking_orderings("lc-xor", &xor), [4, 4]);
    let carry = [
        ("and", "a", "b"),
        ("and", "b", "c"),
        ("and", "c", "a"),
        ("or", "p", "q"),
        ("or", "t", "u"),
    ];
    assert_eq!(leaking_orderings("lc-carry", &carry), [14, 20]);
}

#[test]
fn the_low_cost_and_reduces_to_its_short_form() {
    let and = preset("lc-and");
    for case in 0..16 {
        let [x0, x1, y0, y1] = [8, 4, 2, 1].map(|bit| case & bit != 0);
        let wires = and.evaluate_shares(&[x0, x1, y0, y1]).wires;
        let shares = ["z0", "z1"].map(|name| wires[wire(&and, name)]);
        assert_eq!(shares, [x0, x1].map(|x| (x & (y0 ^ y1)) ^ !y1));
    }
}

#[test]
fn the_low_cost_xor_reuses_the_mask_of_x_unless_the_operands_are_1_and_0() {
    let rows = preset("lc-xor").overwrite("x", "z").unwrap();
    // The mask decides the sharing, so a reused one leaves two transitions and a new one four.
    assert_eq!(rows.iter().map(|row| row.transitions.len()).collect::<Vec<_>>(), [2, 2, 4, 2]);
}

#[test]
fn writing_the_low_cost_sum_over_a_leaks_and_a_share_wise_one_does_not() {
    let toggles = |name| -> Vec<Fraction> {
        preset(name).overwrite("a", "r").unwrap().iter().map(|row| row.mean_toggles).collect()
    };
    assert_eq!(toggles("lc-xor3"), [0, 1, 1, 0, 1, 1, 1, 0].map(|mean| ratio(mean, 1)));
    assert_eq!(toggles("sharewise-xor3"), [ratio(1, 1); 8]);
}

#[test]
fn from_zeros_an_order_leaks_exactly_when_a_share_of_x_is_last() {
    let and = preset("lc-and");
    let last = |order: [&str; 4]| {
        and.arrivals(&order.map(|name| vec![name]), Start::Cleared).unwrap().remove(3)
    };
    let x_last = last(["x1", "y0", "y1", "x0"]);
    assert_eq!(
        (&*x_last.secret, x_last.toggles, x_last.leaks),
        ("y", [ratio(0, 1), ratio(1, 2)], true)
    );
    let y_last = last(["x0", "x1", "y0", "y1"]);
    assert_eq!((y_last.toggles, y_last.leaks), ([ratio(1, 2); 2], false));
}

#[test]
fn an_uncleared_gate_leaks_its_previous_y() {
    let first = |shares: &[&str]| {
        let arrival =
            preset("lc-and").arrivals(&[shares.to_vec()], Start::Uncleared).unwrap().remove(0);
        assert!(arrival.leaks && arrival.previous && arrival.secret == "y");
        arrival.toggles
    };
    assert_eq!(first(&["x0", "x1", "y0"]), [ratio(1, 2), ratio(1, 1)]);
    assert_eq!(first(&["x0", "x1"]), [ratio(0, 1), ratio(1, 1)]);
}
