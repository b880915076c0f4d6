mod support;

use chacha_gadgets::{Gadget, Problem, split};
use proptest::prelude::*;
use support::*;

const HEAD: &str = "shares 2\ninput a, b\noutput r = a b\n";

fn problem(source: &str) -> Problem {
    source.parse::<Gadget>().expect_err(source)
}

fn marked(source: &str) -> String {
    let Problem { from, to, .. } = problem(source);
    String::from_utf16(&source.encode_utf16().collect::<Vec<_>>()[from..to]).unwrap()
}

#[test]
fn equations_may_be_typed_or_pasted_in_any_usual_notation() {
    let logic = |equation: &str| gadget(&format!("{HEAD}{equation}\nr1 = 0")).logic.wires;
    let plain = logic("r0 = (a0 & b1) ^ (a1 | (~b0))");
    for equation in [
        "r0 = a0b1 ^ (a1 | ~b0)",
        "r₀ = (a₀ ∧ b₁) ⊕ (a₁ ∨ ¬b₀)",
        "r_0 = a_0*b_1 + (a_1 | !b_0);",
        "r0 = a0(b1) ^ # why\r\n\t(a1 | ~b0) // again\r\n",
        "r0 =\u{a0}a0·b1\n  ^ (a1\n | ~b0\n)",
    ] {
        assert_eq!(logic(equation), plain, "{equation}");
    }
    assert_eq!(logic("r0 = ~a0 b0 ^ a1 | b1"), logic("r0 = (((~a0) & b0) ^ a1) | b1"));
    gadget(&format!("\u{feff}{}", source("lc-carry").replace('\n', "\r\n")));
}

#[test]
fn a_mistake_is_named_and_pointed_at() {
    for (line, mark, words) in [
        ("r0 = a0 ^ ^ b0", "^", "Expected a wire"),
        ("r0 = a0 ^\nr1 = b0", "", "the line ends"),
        ("r0 = (a0 ^ b0", "", "Expected “)”"),
        ("r0 = a0)", ")", "the end of the line"),
        ("r0 = a0 😀", "😀", "means nothing"),
        ("r0 = a0\u{1b}", "\u{1b}", "U+001B"),
        ("r0 = a2", "a2", "not defined"),
        ("r0 = r0", "r0", "not defined"),
        ("r0 = a ^ b0", "a", "such as a0"),
        ("r0 = 2", "2", "Expected a wire"),
        ("a0 = b0", "a0", "already defined"),
        ("output s = ab", "ab", "write “a b”"),
        ("output s = a0", "a0", "unmasked inputs"),
        ("output a = b", "a", "already an input"),
        ("input c1", "c1", "cannot end in a digit"),
        ("shares 3", "3", "must come first"),
        ("tie b = 000", "000", "such as 00"),
        ("tie r = 00", "r", "not an input"),
        ("r = a0, a1, b0", "a0, a1, b0", "lists 3 shares"),
        ("r = and(a, b)", "and", "no gate"),
        ("gate f(x) = f(x)", "f", "no gate"),
        ("gate f(x) = x0, y1", "y1", "not defined"),
        ("gate f(x) = x; r = f(a0)", "f(a0)", "whole masked value"),
        ("r0 = reg(a, b0)", "reg(a, b0)", "of one kind"),
    ] {
        let source = format!("{HEAD}{line}");
        let found = problem(&source);
        assert!(found.message.contains(words), "{line}: {found}");
        assert_eq!((found.line, &*marked(&source)), (4, mark), "{line}");
    }
    assert_eq!(
        problem(&format!("# 😀\n{HEAD}r0 = a0")).to_string(),
        "Line 4, column 8: The output’s share r1 has no equation."
    );
    assert!(problem("").message.contains("needs an input"));
    assert!(problem("input a").message.contains("needs an output"));
}

#[test]
fn a_gadget_too_large_is_refused_with_the_limit() {
    let inputs = |names| format!("shares 4\ninput {names}\noutput r = a\nr = a");
    assert_eq!(gadget(&inputs("a, b, c, d, e")).case_count(), 1 << 20);
    assert_eq!(marked(&inputs("a, b, c, d, e\nrandom z")), "z");

    let numbered =
        |count: usize, item: &dyn Fn(usize) -> String| (0..count).map(item).collect::<String>();
    let doubling = numbered(40, &|n| format!("gate g{}(x) = g{n}(g{n}(x))\n", n + 1));
    let delays = numbered(21, &|n| format!("t{} = reg(t{n})\n", n + 3)).replacen("t0", "a0", 1);
    let delays = delays.replacen("(t1)", "(a1)", 1).replacen("(t2)", "(b0)", 1);
    for (source, words) in [
        (
            inputs("a, b, c, d, e\nrandom z"),
            "21 input shares and random bits vary, and the limit is 20",
        ),
        (inputs("a, b, c, d, e, f, g, h, i"), "limit is 8 inputs"),
        ("shares 5".into(), "2 to 4 shares"),
        ("#".repeat(8001), "limit is 8000"),
        (format!("{HEAD}r0 = {}", "(".repeat(5000)), "limit of 64"),
        (format!("{HEAD}r0 = {}", "a0".repeat(2000)), "limit of 1000 wires"),
        (format!("{HEAD}gate g0(x) = x\n{doubling}"), "beyond the limit"),
        (format!("{HEAD}{delays}r0 = {}", numbered(21, &|n| format!("t{}", n + 3))), "reads 21"),
    ] {
        let found = problem(&source);
        assert!(found.message.contains(words), "{found}");
    }
}

#[test]
fn new_masks_change_every_share_and_keep_the_value() {
    for share_count in [2, 3] {
        let [first, second] = [1, 2].map(|seed| split(0xe4e7_f110, 32, share_count, seed));
        assert_eq!(second.shares.iter().fold(0, |sum, share| sum ^ share), 0xe4e7_f110);
        assert_eq!((first.recombined, first.shares.len()), (0xe4e7_f110, share_count));
        assert!(first.shares.iter().zip(&second.shares).all(|(old, new)| old != new));
    }
    let sharings: std::collections::BTreeSet<_> =
        (0..32).map(|seed| split(1, 1, 3, seed).shares).collect();
    assert_eq!(Vec::from_iter(sharings), [[0, 0, 1], [0, 1, 0], [1, 0, 0], [1, 1, 1]]);
}

proptest! {
    #[test]
    fn a_damaged_preset_is_analysed_or_refused_in_place(
        name in prop::sample::select(vec!["lc-xor", "dom-and", "ti-encoder", "classic-and"]),
        place in any::<prop::sample::Index>(),
        removed in 0..4usize,
        inserted in "[a-z0-3(),=^~|#\n é]{0,2}",
    ) {
        let mut text = source(name);
        let from = place.index(text.len());
        text.replace_range(from..text.len().min(from + removed), &inserted);
        match text.parse::<Gadget>() {
            Ok(gadget) => prop_assert!(gadget.verdicts().is_ok()),
            Err(found) => prop_assert!(found.from <= found.to && found.to <= text.chars().count()),
        }
    }
}
