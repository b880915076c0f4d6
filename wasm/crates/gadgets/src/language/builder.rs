//! Statements to a gadget.

use super::expression::{Gate, Names, Scope, bind, share_name};
use super::parser::{Expression, Statement, Word};
use super::{Parsed, Span, fault};
use crate::gadget::{Gadget, Input, Output, Sharing, Tie};
use crate::limits;
use crate::logic::{Op, Wire, WireId};

const DEFAULT_SHARES: usize = 3;

#[derive(Default)]
struct Builder<'a> {
    gadget: Gadget,
    masked: Scope<'a>,
    specification: Scope<'a>,
    outputs: Vec<(&'a Word, WireId)>,
    /// Where the last bits to enumerate were declared.
    last_source: Span,
}

/// `end` is where to report what is missing.
pub fn build(statements: &[Statement], end: Span) -> Parsed<Gadget> {
    let mut builder = Builder::default();
    builder.masked.share_count = DEFAULT_SHARES;
    statements.iter().try_for_each(|statement| builder.statement(statement))?;
    builder.finish(end)
}

/// A source wire that is not a share.
fn source(name: &Word) -> Wire {
    Wire { op: Op::Source, operands: Vec::new(), name: Some(name.text.clone()), share: None }
}

fn stem_of(name: &str) -> &str {
    name.trim_end_matches(|last: char| last.is_ascii_digit())
}

fn check_stem(Word { text, span }: &Word) -> Parsed<()> {
    if stem_of(text) != text {
        return fault(
            *span,
            format!(
                "“{text}” names a whole value, so it cannot end in a digit: digits number shares."
            ),
        );
    }
    Ok(())
}

fn check_room(word: &Word, count: usize, limit: usize, things: &str) -> Parsed<()> {
    if count >= limit {
        return fault(word.span, format!("The limit is {limit} {things}."));
    }
    Ok(())
}

impl<'a> Builder<'a> {
    fn statement(&mut self, statement: &'a Statement) -> Parsed<()> {
        match statement {
            Statement::Shares(count) => self.share_count(count),
            Statement::Inputs { names, masked } => {
                names.iter().try_for_each(|name| self.input(name, *masked))
            }
            Statement::Random(names) => names.iter().try_for_each(|name| self.random(name)),
            Statement::Output(name, function) => self.output(name, function),
            Statement::Tie { name, sharing, reshared } => self.tie(name, sharing, *reshared),
            Statement::Gate { name, parameters, body } => {
                self.gate(name, Gate { parameters, body })
            }
            Statement::Wire(name, expression) => self.wire(name, expression),
        }
    }

    fn share_count(&mut self, Word { text, span }: &Word) -> Parsed<()> {
        if !self.masked.names.is_empty() || !self.masked.gates.is_empty() {
            return fault(*span, "The number of shares must come first.");
        }
        let Some(count) = text.parse().ok().filter(|count| limits::SHARES.contains(count)) else {
            let (least, most) = limits::SHARES.into_inner();
            return fault(*span, format!("A gadget has {least} to {most} shares."));
        };
        self.masked.share_count = count;
        Ok(())
    }

    fn check_free(&self, name: &str, span: Span) -> Parsed<()> {
        if self.masked.names.contains_key(name) || self.masked.gates.contains_key(name) {
            return fault(span, format!("“{name}” is already defined."));
        }
        Ok(())
    }

    /// Names a wire, or a new source. Once all shares of a value are named, the value is defined
    /// too.
    fn define(&mut self, name: &str, span: Span, operand: Option<WireId>) -> Parsed<WireId> {
        self.check_free(name, span)?;
        let stem = stem_of(name);
        let count = self.masked.share_count;
        let share = (0..count).find(|&share| share_name(stem, share) == name);
        let op = if operand.is_some() { Op::Named } else { Op::Source };
        let wire = Wire { op, operands: Vec::from_iter(operand), name: Some(name.into()), share };
        let id = self.masked.add(wire, span)?;
        self.masked.names.insert(name.into(), vec![id]);

        let is_share = |&wire: &WireId| !self.gadget.random.contains(&wire);
        let find = |share| self.masked.logic.find(&share_name(stem, share)).filter(is_share);
        if let Some(shares) = share.and((0..count).map(find).collect::<Option<Vec<_>>>()) {
            self.check_free(stem, span)?;
            self.masked.names.insert(stem.into(), shares.clone());
            self.gadget.sharings.push(Sharing { name: Some(stem.into()), shares });
        }
        Ok(id)
    }

    fn specify(&mut self, name: &Word, wire: WireId) -> Parsed<()> {
        check_stem(name)?;
        if self.specification.names.insert(name.text.clone(), vec![wire]).is_some() {
            return fault(name.span, format!("“{}” is already an input or output.", name.text));
        }
        Ok(())
    }

    fn input(&mut self, name: &Word, masked: bool) -> Parsed<()> {
        check_room(name, self.gadget.inputs.len(), limits::INPUTS, "inputs")?;
        let unmasked = self.specification.add(source(name), name.span)?;
        self.specify(name, unmasked)?;
        let names = if masked {
            (0..self.masked.share_count).map(|share| share_name(&name.text, share)).collect()
        } else {
            vec![name.text.clone()]
        };
        let shares =
            names.iter().map(|share| self.define(share, name.span, None)).collect::<Parsed<_>>()?;
        self.gadget.inputs.push(Input { name: name.text.clone(), shares, tie: None });
        self.last_source = name.span;
        Ok(())
    }

    fn random(&mut self, name: &Word) -> Parsed<()> {
        self.check_free(&name.text, name.span)?;
        let wire = self.masked.add(source(name), name.span)?;
        self.masked.names.insert(name.text.clone(), vec![wire]);
        self.gadget.random.push(wire);
        self.last_source = name.span;
        Ok(())
    }

    fn output(&mut self, name: &'a Word, function: &Expression) -> Parsed<()> {
        check_room(name, self.outputs.len(), limits::OUTPUTS, "outputs")?;
        let function = self.specification.bit(function, &Names::new())?;
        let named = Wire {
            op: Op::Named,
            operands: vec![function],
            name: Some(name.text.clone()),
            share: None,
        };
        let specified = self.specification.add(named, name.span)?;
        self.outputs.push((name, specified));
        self.specify(name, specified)
    }

    fn tie(&mut self, name: &Word, sharing: &Word, reshared: bool) -> Parsed<()> {
        let Some(input) = self.gadget.inputs.iter_mut().find(|input| input.name == name.text)
        else {
            return fault(
                name.span,
                format!("“{}” is not an input declared above this line.", name.text),
            );
        };
        let count = input.shares.len();
        if sharing.text.len() != count || sharing.text.contains(|digit| !matches!(digit, '0' | '1'))
        {
            let example = "0".repeat(count);
            return fault(
                sharing.span,
                format!("Give a 0 or 1 for each share, such as {example}."),
            );
        }
        if input.tie.is_some() {
            return fault(name.span, format!("“{}” is already tied.", name.text));
        }
        input.tie = Some(Tie {
            sharing: sharing.text.chars().map(|digit| digit == '1').collect(),
            reshared,
        });
        Ok(())
    }

    fn gate(&mut self, name: &Word, gate: Gate<'a>) -> Parsed<()> {
        self.check_free(&name.text, name.span)?;
        // A trial call finds mistakes in a gate that nothing uses yet.
        let mut parameters = Names::new();
        for parameter in gate.parameters {
            check_stem(parameter)?;
            if parameters.contains_key(&parameter.text) {
                return fault(
                    parameter.span,
                    format!("“{}” is already a parameter.", parameter.text),
                );
            }
            bind(&mut parameters, &parameter.text, &vec![0; self.masked.share_count]);
        }
        self.masked.clone().value(gate.body, &parameters)?;
        self.masked.gates.insert(name.text.clone(), gate);
        Ok(())
    }

    fn wire(&mut self, name: &Word, expression: &Expression) -> Parsed<()> {
        let value = self.masked.value(expression, &Names::new())?;
        if let [wire] = value[..] {
            self.define(&name.text, name.span, Some(wire))?;
        } else {
            check_stem(name)?;
            for (share, wire) in value.into_iter().enumerate() {
                self.define(&share_name(&name.text, share), name.span, Some(wire))?;
            }
        }
        let widest = self.masked.logic.cones().iter().map(Vec::len).max().unwrap_or(0);
        if widest > limits::ENUMERATED_BITS {
            let limit = limits::ENUMERATED_BITS;
            return fault(
                name.span,
                format!(
                    "Too large to enumerate: this logic reads {widest} inputs and registers, and the limit is {limit}."
                ),
            );
        }
        Ok(())
    }

    fn finish(self, end: Span) -> Parsed<Gadget> {
        let Self { mut gadget, masked, specification, outputs, last_source } = self;
        let (bits, limit) = (gadget.secret_bits() + gadget.mask_bits(), limits::ENUMERATED_BITS);
        if bits > limit {
            return fault(
                last_source,
                format!(
                    "Too large to enumerate: {bits} input shares and random bits vary, and the limit is {limit}."
                ),
            );
        }
        if gadget.inputs.is_empty() {
            return fault(end, "A gadget needs an input, such as “input a, b”.");
        }
        if outputs.is_empty() {
            return fault(
                end,
                "A gadget needs an output and its unmasked function, such as “output r = a b”.",
            );
        }
        for (Word { text, span }, specified) in outputs {
            let find = |share| {
                let name = share_name(text, share);
                let wire = masked
                    .logic
                    .find(&name)
                    .filter(|&wire| masked.logic.wires[wire].op == Op::Named);
                wire.map_or_else(
                    || fault(*span, format!("The output’s share {name} has no equation.")),
                    Ok,
                )
            };
            let shares = (0..masked.share_count).map(find).collect::<Parsed<_>>()?;
            gadget.outputs.push(Output { name: text.clone(), shares, specified });
        }
        gadget
            .sharings
            .extend(masked.registered.into_iter().map(|shares| Sharing { name: None, shares }));
        Ok(Gadget {
            share_count: masked.share_count,
            logic: masked.logic,
            specification: specification.logic,
            ..gadget
        })
    }
}
