//! What is joined to what inside one module instance, for a block diagram.
//!
//! It is recorded on import. Flattening merges nets, after which a wire through an instance cannot
//! be told from a wire around it.

use crate::{Netlist, ScopeId};
use serde::{Deserialize, Serialize};

/// Some of a signal's bits: 32 to a word, least significant first.
pub type BitMask = Vec<u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TerminalKind {
    Input,
    Output,
    Register,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Operator {
    Multiply,
    /// Or subtract.
    Add,
    Xor,
    /// AND or OR.
    Gate,
    Multiplex,
}

/// The end of a wire: a port or register of the module, or a port of one of its instances.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Terminal {
    pub kind: TerminalKind,
    /// The instance whose port it is, by its name in the module.
    pub instance: Option<String>,
    pub name: String,
    /// All of a port's bits, and those of a register that are flip-flops.
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub bits: BitMask,
    /// What the module's own logic does to the data that arrive here.
    pub operators: Vec<Operator>,
}

/// How one terminal reaches another. Where its bits differ, the last of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Coupling {
    /// It only selects, enables or is compared.
    Control,
    Direct,
    /// As data, through the module's own logic.
    Logic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Connection {
    /// Positions in [`Wiring::terminals`].
    pub from: u32,
    pub to: u32,
    /// The bits of `from` on which `to` depends.
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub bits: BitMask,
    pub coupling: Coupling,
}

/// Clocks and asynchronous resets make no connections, nor do inputs that an instance ignores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Wiring {
    pub terminals: Vec<Terminal>,
    pub connections: Vec<Connection>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SignalBits {
    /// Its full name.
    pub signal: String,
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub bits: BitMask,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChildInstance {
    /// Within its parent.
    pub name: String,
    pub module: String,
    /// Those inside it, at any depth.
    pub registers: Vec<SignalBits>,
}

/// One level of the hierarchy.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Level {
    pub path: String,
    pub module: String,
    /// The paths of the instances around it, from the top down.
    pub ancestors: Vec<String>,
    pub top: String,
    pub instances: Vec<ChildInstance>,
    pub wiring: Wiring,
}

impl Wiring {
    /// Whether anything depends on one of the module's own input ports.
    pub(crate) fn reads(&self, port: &str) -> bool {
        self.connections.iter().any(|connection| {
            let source = &self.terminals[connection.from as usize];
            source.instance.is_none() && source.name == port
        })
    }
}

pub(crate) fn join(path: &str, name: &str) -> String {
    if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") }
}

impl Netlist {
    /// The instance at `path`, if there is one.
    pub fn level(&self, path: &str) -> Option<Level> {
        let index = self.scopes.iter().position(|scope| scope.path == path)?;
        let scope = &self.scopes[index];
        let parent_of = |id: &ScopeId| self.scopes[id.0 as usize].parent;
        let mut ancestors: Vec<_> = std::iter::successors(scope.parent, parent_of)
            .map(|id| self.scopes[id.0 as usize].path.clone())
            .collect();
        ancestors.reverse();
        let instances = self.children(index).map(|child| {
            let inner = &self.scopes[child];
            ChildInstance {
                name: inner.path[join(path, "").len()..].to_owned(),
                module: inner.module.clone(),
                registers: self.registers_within(child),
            }
        });
        Some(Level {
            path: path.to_owned(),
            module: scope.module.clone(),
            ancestors,
            top: self.scopes[0].module.clone(),
            instances: instances.collect(),
            wiring: scope.wiring.clone(),
        })
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let id = Some(ScopeId(parent as u32));
        (parent..self.scopes.len()).filter(move |&child| self.scopes[child].parent == id)
    }

    fn registers_within(&self, index: usize) -> Vec<SignalBits> {
        let scope = &self.scopes[index];
        (scope.wiring.terminals.iter())
            .filter(|terminal| terminal.kind == TerminalKind::Register)
            .map(|register| SignalBits {
                signal: join(&scope.path, &register.name),
                bits: register.bits.clone(),
            })
            .chain(self.children(index).flat_map(|child| self.registers_within(child)))
            .collect()
    }
}
