//! The bit-sliced enumeration against the definitions, taken one case at a time, on random gadgets.

mod support;

use chacha_gadgets::{Gadget, Model, Op};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use support::*;

type Distribution = BTreeMap<Vec<bool>, u64>;

fn xor(bits: impl IntoIterator<Item = bool>) -> bool {
    bits.into_iter().filter(|&bit| bit).count() % 2 == 1
}

/// A wire's value, by recursion. `given` holds the sources, and any registers to treat as such.
fn value(gadget: &Gadget, id: usize, given: &BTreeMap<usize, bool>, before: bool) -> bool {
    let wire = &gadget.logic.wires[id];
    let operand = |place: usize| value(gadget, wire.operands[place], given, before);
    given.get(&id).copied().unwrap_or_else(|| match wire.op {
        Op::Zero | Op::Source => false,
        Op::One => true,
        Op::Not => !operand(0),
        Op::And => operand(0) && operand(1),
        Op::Or => operand(0) || operand(1),
        Op::Xor => operand(0) != operand(1),
        Op::Register if !before => operand(wire.operands.len() - 1),
        Op::Register | Op::Named => operand(0),
    })
}

fn assignments(wires: &[usize]) -> impl Iterator<Item = BTreeMap<usize, bool>> {
    (0..1 << wires.len())
        .map(|case| wires.iter().enumerate().map(|(bit, &id)| (id, case >> bit & 1 == 1)).collect())
}

fn cone(gadget: &Gadget, id: usize) -> BTreeSet<usize> {
    let wire = &gadget.logic.wires[id];
    match wire.op {
        Op::Source | Op::Register => BTreeSet::from([id]),
        _ => wire.operands.iter().flat_map(|&operand| cone(gadget, operand)).collect(),
    }
}

fn is_overwritten(gadget: &Gadget, id: usize) -> bool {
    let wire = &gadget.logic.wires[id];
    (wire.op == Op::Register && wire.operands.len() == 2)
        || wire.operands.iter().any(|&operand| is_overwritten(gadget, operand))
}

/// The distribution of `observe` for each value of the inputs.
fn distributions(
    gadget: &Gadget,
    observe: impl Fn(&BTreeMap<usize, bool>) -> Vec<bool>,
) -> BTreeMap<Vec<bool>, Distribution> {
    let mut sources: Vec<usize> =
        gadget.inputs.iter().flat_map(|input| input.shares.clone()).collect();
    sources.extend(&gadget.random);
    let mut found = BTreeMap::<_, Distribution>::new();
    for case in assignments(&sources) {
        let sharings: Vec<Vec<bool>> = gadget
            .inputs
            .iter()
            .map(|input| input.shares.iter().map(|id| case[id]).collect())
            .collect();
        let allowed = gadget.inputs.iter().zip(&sharings).all(|(input, shares)| match &input.tie {
            Some(tie) if tie.reshared => xor(shares.clone()) == xor(tie.sharing.clone()),
            Some(tie) => *shares == tie.sharing,
            None => true,
        });
        if allowed {
            let inputs = sharings.into_iter().map(xor).collect();
            *found.entry(inputs).or_default().entry(observe(&case)).or_default() += 1;
        }
    }
    found
}

fn expression(leaves: Vec<String>) -> impl Strategy<Value = String> {
    prop::sample::select(leaves).prop_recursive(4, 12, 2, |inner| {
        (inner.clone(), inner, 0..9).prop_map(|(left, right, form)| match form {
            0 => format!("~{left}"),
            1 => format!("reg({left})"),
            2 => format!("reg({left}, {right})"),
            3 => format!("({left} | {right})"),
            4 | 5 => format!("({left} & {right})"),
            _ => format!("({left} ^ {right})"),
        })
    })
}

/// With 1 to 8 masks and random bits, on both sides of the 64 cases in a word.
fn gadgets() -> impl Strategy<Value = Gadget> {
    (2..=3usize, 0..3usize, any::<bool>()).prop_flat_map(|(count, tie, balanced)| {
        let mut leaves: Vec<String> =
            (0..count).flat_map(|n| ["a", "b", "c"].map(|name| format!("{name}{n}"))).collect();
        leaves.extend(["u", "v", "1"].map(String::from));
        prop::collection::vec(expression(leaves), count).prop_map(move |terms| {
            let sharing = &"100"[..count];
            let tie = [
                String::new(),
                format!("tie c = {sharing}"),
                format!("tie c = {sharing} reshared"),
            ][tie]
                .clone();
            let mut text =
                format!("shares {count}\ninput a, b, c\nrandom u, v\n{tie}\noutput r = a ^ b\n");
            for (n, term) in terms.iter().enumerate() {
                // Each term then goes into two shares, which keeps the gadget correct.
                let other = if balanced { &terms[(n + 1) % count] } else { "0" };
                text += &format!("r{n} = a{n} ^ b{n} ^ {term} ^ {other}\n");
            }
            gadget(&text)
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn correctness_and_uniformity(gadget in gadgets()) {
        let shares = &gadget.outputs[0].shares;
        let slow = distributions(&gadget, |case| shares.iter().map(|&id| value(&gadget, id, case, false)).collect());

        let correct = slow.iter().all(|(inputs, seen)| seen.keys().all(|bits| xor(bits.clone()) == inputs[0] ^ inputs[1]));
        let wrong = gadget.wrong_result();
        prop_assert_eq!(wrong.is_none(), correct);
        if let Some(wrong) = wrong {
            let case = (0..).zip(wrong.evaluation.wires).filter(|&(id, _)| gadget.logic.wires[id].op == Op::Source).collect();
            let recombined = |wires: &[usize]| xor(wires.iter().map(|&id| value(&gadget, id, &case, false)));
            prop_assert_ne!(recombined(shares), recombined(&gadget.inputs[0].shares) ^ recombined(&gadget.inputs[1].shares));
        }

        let table = gadget.uniformity_table(&["r"]).unwrap();
        prop_assert_eq!(table.rows.len(), slow.len());
        for (row, (inputs, seen)) in table.rows.iter().zip(&slow) {
            let sharing = |key: usize| (0..shares.len()).rev().map(|bit| key >> bit & 1 == 1).collect();
            let fast: Distribution = row.counts.iter().enumerate().filter(|entry| *entry.1 > 0).map(|(key, &count)| (sharing(key), count)).collect();
            prop_assert_eq!((&row.inputs, &fast), (inputs, seen));
            let uniform = seen.iter().all(|(bits, count)| {
                let equals = seen.iter().filter(|other| xor(other.0.clone()) == xor(bits.clone()) && other.1 == count);
                equals.count() == 1 << (shares.len() - 1)
            });
            prop_assert_eq!(row.uniform, uniform);
        }
        let uneven = gadget.uneven_sharing(&["r"]).unwrap();
        prop_assert_eq!(uneven.is_none(), table.rows.iter().all(|row| row.uniform));
        if let Some(uneven) = uneven {
            let counts = uneven.sharings.map(|sharings| slow[&uneven.inputs].get(&sharings[0]).copied().unwrap_or(0));
            prop_assert!(counts == uneven.counts && counts[0] > counts[1]);
        }
    }

    #[test]
    fn non_completeness(gadget in gadgets()) {
        let wires = &gadget.logic.wires;
        let origin = |mut id: usize| {
            while matches!(wires[id].op, Op::Register | Op::Not) {
                id = *wires[id].operands.last().unwrap();
            }
            id
        };
        let is_complete = |&function: &usize| {
            let leaves = Vec::from_iter(cone(&gadget, function));
            let matters = |&&leaf: &&usize| assignments(&leaves).any(|mut case| {
                let first = value(&gadget, function, &case, false);
                case.insert(leaf, !case[&leaf]);
                first != value(&gadget, function, &case, false)
            });
            let read: Vec<usize> = leaves.iter().filter(matters).map(|&leaf| origin(leaf)).collect();
            gadget.inputs.iter().any(|input| input.shares.iter().all(|share| read.contains(share)))
        };
        let registered = wires.iter().filter(|wire| wire.op == Op::Register).flat_map(|wire| &wire.operands);
        let found = gadget.complete_function();
        prop_assert_eq!(found.is_some(), registered.chain(&gadget.outputs[0].shares).any(is_complete));
        for (function, witness) in found.iter().flat_map(|found| found.witnesses.iter().map(|witness| (found.wire, witness))) {
            let with = |flip: bool| {
                let held = |id: usize| (id, witness.ones.contains(&id) || (flip && id == witness.flipped));
                value(&gadget, function, &cone(&gadget, function).into_iter().map(held).collect(), false)
            };
            prop_assert_ne!(with(false), with(true));
        }
    }

    #[test]
    fn probes(gadget in gadgets(), place in any::<prop::sample::Index>()) {
        // Later wires have the wider cones.
        let id = gadget.logic.wires.len() - 1 - place.index(gadget.logic.wires.len() / 2);
        for model in Model::ALL {
            let slow = distributions(&gadget, |case| {
                let now = |id| value(&gadget, id, case, false);
                let earlier = |id| value(&gadget, id, case, true);
                match model {
                    Model::Plain => vec![now(id)],
                    Model::Transition if is_overwritten(&gadget, id) => vec![now(id) != earlier(id)],
                    Model::Transition => vec![now(id) != value(&gadget, id, &BTreeMap::new(), false)],
                    Model::Glitch => cone(&gadget, id).into_iter().map(now).collect(),
                    Model::Both => cone(&gadget, id).into_iter().flat_map(|id| [earlier(id), now(id)]).collect(),
                }
            });
            let gap = |first: &Distribution, second: &Distribution| -> u64 {
                let count = |seen: &Distribution, key| seen.get(key).copied().unwrap_or(0);
                let keys: BTreeSet<_> = first.keys().chain(second.keys()).collect();
                keys.into_iter().map(|key| count(first, key).abs_diff(count(second, key))).sum()
            };
            let widest = slow.values().flat_map(|first| slow.values().map(|second| gap(first, second))).max().unwrap();
            let total: u64 = slow.values().next().unwrap().values().sum();
            let fast = gadget.probe(id, model, None).unwrap();
            prop_assert_eq!([fast.worst_distance, fast.distance], [ratio(widest, 2 * total); 2]);
            prop_assert_eq!(gadget.leaking_wires(model).contains(&id), widest > 0);
        }
    }
}
