//! Walks the module tree, copying each instance's cells and signals into one netlist.

use super::cells::{Fault, Primitive, RawCell};
use super::json::{self, Design, Module, Properties};
use super::nets::{LocalNets, Nets};
use super::tracer::Tracer;
use crate::wiring::{TerminalKind, Wiring, join};
use crate::{Bits, Netlist, NetlistError, Origin, Scope, ScopeId, Signal, SignalKind, Source};
use std::collections::{BTreeMap, BTreeSet};

pub fn flatten(design: &Design) -> Result<Netlist, NetlistError> {
    let mut tops = design.modules.iter().filter(|(_, module)| module.attributes.flag("top"));
    let only = design.modules.iter().next().filter(|_| design.modules.len() == 1);
    let (name, top) = tops.next().or(only).ok_or(NetlistError::NoTop)?;

    let mut flattener =
        Flattener { design, netlist: Netlist::default(), nets: Nets::new(), open: Vec::new() };
    flattener.instantiate(name, top, String::new(), None, &BTreeMap::new())?;
    flattener.nets.finish(&mut flattener.netlist);
    Ok(flattener.netlist)
}

/// The names under which a module's flip-flops were declared.
///
/// Assignments give flip-flops further names. The slang front end calls each cell after its
/// variable; failing that, a name that is not a port is the likelier declaration.
fn register_names(module: &Module) -> BTreeSet<&str> {
    let declared_name = |(cell_name, cell): (&String, &json::Cell)| {
        let first_bit =
            cell.connections.get("Q").filter(|_| cell.kind.starts_with('$'))?.first()?;
        let variable = cell_name.strip_prefix("$driver$").unwrap_or("");
        let names_variable = |name: &str| {
            variable
                .strip_prefix(name)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(['[', '.', '$']))
        };
        (module.netnames.iter())
            .filter(|(_, signal)| signal.hide_name == 0 && signal.bits.contains(first_bit))
            .max_by_key(|(name, _)| (names_variable(name), !module.ports.contains_key(*name)))
            .map(|(name, _)| name.as_str())
    };
    module.cells.iter().filter_map(declared_name).collect()
}

fn port_kind(port: &json::Port) -> TerminalKind {
    if port.direction == "input" { TerminalKind::Input } else { TerminalKind::Output }
}

struct Flattener<'a> {
    design: &'a Design,
    netlist: Netlist,
    nets: Nets,
    /// The modules now being instantiated, outermost first.
    open: Vec<&'a str>,
}

impl<'a> Flattener<'a> {
    fn instantiate(
        &mut self,
        name: &'a str,
        module: &'a Module,
        path: String,
        parent: Option<ScopeId>,
        connections: &BTreeMap<&str, Bits>,
    ) -> Result<&Wiring, NetlistError> {
        if self.open.contains(&name) {
            return Err(NetlistError::Recursive(name.to_owned()));
        }
        self.open.push(name);
        let scope = ScopeId(self.netlist.scopes.len() as u32);
        let definition = self.source(&module.attributes);
        // The slang front end appends `$` and the instance's path to a module's name.
        let declared =
            name.split('$').next().filter(|declared| !declared.is_empty()).unwrap_or(name);
        self.netlist.scopes.push(Scope {
            path: path.clone(),
            module: declared.to_owned(),
            parent,
            definition,
            wiring: Wiring::default(),
        });

        let mut local = LocalNets::new();
        let mut tracer = Tracer::default();
        for (port_name, port) in &module.ports {
            let inner = self.nets.resolve(&mut local, &port.bits);
            tracer.add_port(port_kind(port), None, port_name, &inner);
            if let Some(outer) = connections.get(port_name.as_str()) {
                self.connect(&inner, outer, Origin { scope, source: definition })?;
            }
        }
        self.add_signals(module, &path, scope, &mut local, &mut tracer)?;
        for (cell_name, cell) in &module.cells {
            self.add_cell(cell_name, cell, scope, &mut local, &mut tracer)?;
        }
        self.open.pop();
        let wiring = &mut self.netlist.scopes[scope.0 as usize].wiring;
        *wiring = tracer.finish();
        Ok(wiring)
    }

    fn add_signals(
        &mut self,
        module: &Module,
        path: &str,
        scope: ScopeId,
        local: &mut LocalNets,
        tracer: &mut Tracer,
    ) -> Result<(), NetlistError> {
        let registers = register_names(module);
        for (name, signal) in &module.netnames {
            let bits = self.nets.resolve(local, &signal.bits);
            let initial = bits.iter().zip(signal.attributes.bits("init"));
            self.netlist
                .initially_high
                .0
                .extend(initial.filter(|(_, high)| *high).map(|(net, _)| net));
            if signal.hide_name != 0 {
                continue;
            }
            if registers.contains(name.as_str()) {
                tracer.add_register(name, &bits);
            }
            let origin = Origin { scope, source: self.source(&signal.attributes) };
            let top_port = module.ports.get(name).filter(|_| path.is_empty());
            let kind = match top_port.map(|port| port.direction.as_str()) {
                Some("input") => SignalKind::Input,
                Some("output") => SignalKind::Output,
                Some(_) => {
                    let (port, place) = (name.clone(), self.netlist.describe(origin));
                    return Err(NetlistError::Bidirectional { port, place });
                }
                None if registers.contains(name.as_str()) => SignalKind::Register,
                None => SignalKind::Wire,
            };
            self.netlist.signals.push(Signal { name: join(path, name), kind, bits, origin });
        }
        Ok(())
    }

    fn add_cell(
        &mut self,
        name: &str,
        cell: &'a json::Cell,
        scope: ScopeId,
        local: &mut LocalNets,
        tracer: &mut Tracer,
    ) -> Result<(), NetlistError> {
        let ports = (cell.connections.iter())
            .map(|(port, bits)| (port.as_str(), self.nets.resolve(local, bits)))
            .collect();
        let child = self.design.modules.get(&cell.kind);
        if let Some(module) = child.filter(|module| !module.attributes.flag("blackbox")) {
            let path = join(&self.netlist.scopes[scope.0 as usize].path, name);
            let inside = self.instantiate(&cell.kind, module, path, Some(scope), &ports)?;
            for (port_name, port) in &module.ports {
                let kind = port_kind(port);
                let matters = kind == TerminalKind::Output || inside.reads(port_name);
                if let Some(nets) = ports.get(port_name.as_str()).filter(|_| matters) {
                    tracer.add_port(kind, Some(name), port_name, nets);
                }
            }
            return Ok(());
        }

        let origin = Origin { scope, source: self.source(&cell.attributes) };
        match (RawCell { kind: &cell.kind, parameters: &cell.parameters, ports, origin }).read() {
            Ok(Primitive::Logic(cell)) => {
                tracer.add_cell(&cell);
                self.netlist.cells.push(cell);
            }
            Ok(Primitive::Storage(flip_flops)) => {
                tracer.add_flip_flops(&flip_flops);
                self.netlist.flip_flops.push(flip_flops);
            }
            Ok(Primitive::Buffer { input, output }) => {
                tracer.add_buffer(&input, &output);
                self.connect(&input, &output, origin)?;
            }
            Ok(Primitive::Note) => {}
            Err(fault) => {
                let (kind, place) = (cell.kind.clone(), self.netlist.describe(origin));
                return Err(match fault {
                    Fault::Unsupported { remedy } => {
                        NetlistError::UnsupportedCell { kind, place, remedy }
                    }
                    Fault::Malformed(problem) => {
                        NetlistError::MalformedCell { kind, place, problem }
                    }
                });
            }
        }
        Ok(())
    }

    fn connect(&mut self, left: &Bits, right: &Bits, origin: Origin) -> Result<(), NetlistError> {
        if self.nets.connect(left, right) {
            Ok(())
        } else {
            Err(NetlistError::Short(self.netlist.describe(origin)))
        }
    }

    /// Reads the first of the places in a `src` attribute, which look like `file.sv:12.3-12.9`.
    fn source(&mut self, attributes: &Properties) -> Option<Source> {
        let (name, position) = attributes.text("src")?.split('|').next()?.rsplit_once(':')?;
        let line = position.split(['.', '-']).next()?.parse().ok()?;
        let files = &mut self.netlist.files;
        let file = files.iter().position(|known| known == name).unwrap_or_else(|| {
            files.push(name.to_owned());
            files.len() - 1
        });
        Some(Source { file: file as u32, line })
    }
}
