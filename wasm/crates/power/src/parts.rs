//! Which wires are counted, and the register or line of logic to which each belongs.

use crate::{Model, Request};
use chacha_netlist::{Netlist, Origin, Scope, ScopeId, SourceLine};
use chacha_simulation::{GateKind, GateLevel};
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Part {
    /// A register's full name, or the instance in which some gates lie.
    pub name: String,
    pub is_register: bool,
    /// How many flip-flops or gates.
    pub size: usize,
    pub source: Option<SourceLine>,
}

/// A child of the top module that holds flip-flops, or the top module itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Instance {
    pub name: String,
    pub counted: bool,
}

pub(crate) struct Parts {
    pub instances: Vec<Instance>,
    pub parts: Vec<Part>,
    /// For each wire that is counted, a position in `parts`.
    pub of_wire: Vec<Option<u32>>,
}

fn is_within(path: &str, instance: &str) -> bool {
    path.strip_prefix(instance).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn name_of(scope: &Scope) -> &str {
    if scope.path.is_empty() { &scope.module } else { &scope.path }
}

/// The child of the top module in which a scope lies, or the top module itself.
fn outermost(netlist: &Netlist, id: ScopeId) -> &Scope {
    let scope = &netlist.scopes[id.0 as usize];
    let parent = scope.parent.filter(|parent| netlist.scopes[parent.0 as usize].parent.is_some());
    parent.map_or(scope, |parent| outermost(netlist, parent))
}

impl Parts {
    pub fn new(netlist: &Netlist, circuit: &GateLevel, request: &Request) -> Self {
        let instances = &request.trigger.core;
        let counted: Vec<_> = (netlist.scopes.iter())
            .map(|scope| request.ports || instances.iter().any(|name| is_within(&scope.path, name)))
            .collect();
        let is_counted = |origin: Origin| counted[origin.scope.0 as usize];

        let mut registers = vec![None; circuit.first_gate];
        for signal in netlist.signals.iter().filter(|signal| netlist.is_stored(signal)) {
            for &net in signal.bits.iter() {
                // Some bits of a variable may come from gates.
                if let Some(register) = registers.get_mut(circuit.wire(net) as usize) {
                    *register = Some(signal);
                }
            }
        }

        let holders: BTreeMap<_, _> = (circuit.flip_flops.iter())
            .map(|flop| (name_of(outermost(netlist, flop.origin.scope)), is_counted(flop.origin)))
            .collect();
        let instances =
            holders.into_iter().map(|(name, counted)| Instance { name: name.into(), counted });

        let mut this = Self {
            instances: instances.collect(),
            parts: Vec::new(),
            of_wire: vec![None; circuit.wire_count()],
        };
        let mut places = HashMap::new();
        let mut add = |wire: usize, register: Option<&'_ str>, origin: Origin, is_register| {
            let instance = name_of(&netlist.scopes[origin.scope.0 as usize]);
            let name = register.unwrap_or(instance).to_owned();
            let line = origin.source.map(|source| (source.file, source.line));
            let place =
                *places.entry((name, line, is_register)).or_insert_with_key(|(name, ..)| {
                    let source = line.map(|(file, line)| SourceLine {
                        file: netlist.files[file as usize].clone(),
                        line,
                    });
                    this.parts.push(Part { name: name.clone(), is_register, size: 0, source });
                    this.parts.len() - 1
                });
            this.parts[place].size += 1;
            this.of_wire[wire] = Some(place as u32);
        };
        for flop in circuit.flip_flops.iter().filter(|flop| is_counted(flop.origin)) {
            let signal = registers[flop.q as usize];
            let origin = signal.map_or(flop.origin, |signal| signal.origin);
            add(flop.q as usize, signal.map(|signal| signal.name.as_str()), origin, true);
        }
        if request.model == Model::Glitch {
            // A buffer only joins two names of one wire.
            (circuit.gates.iter().zip(circuit.first_gate..))
                .filter(|(gate, _)| gate.kind != GateKind::Buffer && is_counted(gate.origin))
                .for_each(|(gate, wire)| add(wire, None, gate.origin, false));
        }
        this
    }
}
