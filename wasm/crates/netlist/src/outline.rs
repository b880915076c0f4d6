//! What a reader needs of a netlist: its module tree and its signals, without the wiring.

use crate::{Netlist, Signal, SignalKind, Source, TerminalKind};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SourceLine {
    pub file: String,
    pub line: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScopeInfo {
    pub path: String,
    pub module: String,
    /// A position in the outline's scopes.
    pub parent: Option<u32>,
    pub source: Option<SourceLine>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SignalInfo {
    pub name: String,
    pub kind: SignalKind,
    /// Whether flip-flops were declared under this name, as they may be for an output too.
    pub stored: bool,
    pub width: usize,
    /// A position in the outline's scopes.
    pub scope: u32,
    pub source: Option<SourceLine>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outline {
    pub scopes: Vec<ScopeInfo>,
    pub signals: Vec<SignalInfo>,
}

impl Netlist {
    /// Whether flip-flops were declared under its name, as they may be for an output too.
    pub fn is_stored(&self, Signal { name, kind, .. }: &Signal) -> bool {
        let mut terminals = self.scopes[0].wiring.terminals.iter();
        match kind {
            SignalKind::Output => {
                terminals.any(|found| found.kind == TerminalKind::Register && found.name == *name)
            }
            _ => *kind == SignalKind::Register,
        }
    }

    pub fn source_line(&self, Source { file, line }: Source) -> SourceLine {
        SourceLine { file: self.files[file as usize].clone(), line }
    }

    pub fn outline(&self) -> Outline {
        let resolve = |source| self.source_line(source);
        let scopes = self.scopes.iter().map(|scope| ScopeInfo {
            path: scope.path.clone(),
            module: scope.module.clone(),
            parent: scope.parent.map(|parent| parent.0),
            source: scope.definition.map(resolve),
        });
        let signals = self.signals.iter().map(|signal| SignalInfo {
            name: signal.name.clone(),
            kind: signal.kind,
            stored: self.is_stored(signal),
            width: signal.bits.len(),
            scope: signal.origin.scope.0,
            source: signal.origin.source.map(resolve),
        });
        Outline { scopes: scopes.collect(), signals: signals.collect() }
    }
}
