//! Expressions to gates. A call is replaced by the gate's body.

use super::parser::{Expression, Form, REGISTER, Word};
use super::{Parsed, Span, fault};
use crate::limits;
use crate::logic::{Logic, Op, Wire, WireId};
use std::collections::BTreeMap;

/// Limits nested gate calls, which can expand exponentially without adding any wire.
const MAX_EXPANSIONS: usize = 20 * limits::WIRES;

/// One wire for a bit, or one for each share.
pub type Value = Vec<WireId>;
pub type Names = BTreeMap<String, Value>;

#[derive(Clone, Copy)]
pub struct Gate<'a> {
    pub parameters: &'a [Word],
    pub body: &'a Expression,
}

/// Logic under construction, and the names in it.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    pub logic: Logic,
    pub names: Names,
    pub gates: BTreeMap<String, Gate<'a>>,
    /// Zero in a specification, which has no shares.
    pub share_count: usize,
    /// Whole values that went through a register.
    pub registered: Vec<Value>,
    expansions: usize,
    depth: usize,
}

pub fn share_name(name: &str, share: usize) -> String {
    format!("{name}{share}")
}

/// `name` for the whole value, and `name0`, `name1` and so on for its shares.
pub fn bind(names: &mut Names, name: &str, shares: &[WireId]) {
    names.insert(name.into(), shares.to_vec());
    names.extend(
        shares.iter().enumerate().map(|(share, &wire)| (share_name(name, share), vec![wire])),
    );
}

impl Scope<'_> {
    pub fn add(&mut self, wire: Wire, span: Span) -> Parsed<WireId> {
        let id = self.logic.add(wire);
        if id >= limits::WIRES {
            return fault(
                span,
                format!("The gadget outgrows the limit of {} wires here.", limits::WIRES),
            );
        }
        Ok(id)
    }

    fn gate(&mut self, op: Op, operands: Vec<WireId>, span: Span) -> Parsed<WireId> {
        self.add(Wire { op, operands, name: None, share: None }, span)
    }

    pub fn bit(&mut self, expression: &Expression, parameters: &Names) -> Parsed<WireId> {
        match (&self.value(expression, parameters)?[..], &expression.form) {
            (&[wire], _) => Ok(wire),
            (_, Form::Name(name)) => fault(
                expression.span,
                format!("“{name}” is masked. Use one of its shares, such as {name}0."),
            ),
            _ => fault(
                expression.span,
                "This gives all the shares of a value, where one bit is needed.",
            ),
        }
    }

    pub fn value(&mut self, expression: &Expression, parameters: &Names) -> Parsed<Value> {
        let span = expression.span;
        self.expansions += 1;
        self.depth += 1;
        if self.expansions > MAX_EXPANSIONS || self.depth > 4 * limits::NESTING {
            return fault(span, "The gates inside one another expand beyond the limit here.");
        }
        let value = match &expression.form {
            Form::Constant(bit) => {
                vec![self.gate(if *bit { Op::One } else { Op::Zero }, Vec::new(), span)?]
            }
            Form::Name(name) => match parameters.get(name).or(self.names.get(name)) {
                Some(value) => value.clone(),
                None => return fault(span, self.unknown(name)),
            },
            Form::Not(operand) => {
                let operand = self.bit(operand, parameters)?;
                vec![self.gate(Op::Not, vec![operand], span)?]
            }
            Form::Chain(op, operands) => {
                let mut result = self.bit(&operands[0], parameters)?;
                for operand in &operands[1..] {
                    let next = self.bit(operand, parameters)?;
                    result = self.gate(*op, vec![result, next], operand.span)?;
                }
                vec![result]
            }
            Form::List(shares) if shares.len() != self.share_count => {
                let count = self.share_count;
                return fault(
                    span,
                    format!("This lists {} shares, but the gadget has {count}.", shares.len()),
                );
            }
            Form::List(shares) => {
                shares.iter().map(|share| self.bit(share, parameters)).collect::<Parsed<_>>()?
            }
            Form::Call(name, arguments) => {
                let values = arguments.iter().map(|argument| self.value(argument, parameters));
                let values = values.collect::<Parsed<Vec<_>>>()?;
                if name.text == REGISTER {
                    self.register(&values, span)?
                } else {
                    self.call(name, &values, span)?
                }
            }
        };
        self.depth -= 1;
        Ok(value)
    }

    fn unknown(&self, name: &str) -> String {
        let letters: Vec<String> = name.chars().map(String::from).collect();
        if letters.iter().all(|letter| self.names.contains_key(letter)) {
            format!("There is no “{name}”. For an AND, write “{}”.", letters.join(" "))
        } else if self.share_count == 0 {
            format!(
                "“{name}” is not an input. An output is specified on unmasked inputs, not on shares."
            )
        } else {
            format!("“{name}” is not defined above this line.")
        }
    }

    fn register(&mut self, values: &[Value], span: Span) -> Parsed<Value> {
        if values.len() > 2 || values.iter().any(|value| value.len() != values[0].len()) {
            return fault(
                span,
                "A register is reg(value), or reg(old, new) with two values of one kind.",
            );
        }
        let operands = |share: usize| values.iter().map(|value| value[share]).collect();
        let shares =
            (0..values[0].len()).map(|share| self.gate(Op::Register, operands(share), span));
        let value = shares.collect::<Parsed<Value>>()?;
        if value.len() > 1 {
            self.registered.push(value.clone());
        }
        Ok(value)
    }

    fn call(&mut self, name: &Word, values: &[Value], span: Span) -> Parsed<Value> {
        let text = &name.text;
        let Some(&Gate { parameters, body }) = self.gates.get(text) else {
            return fault(
                name.span,
                format!("There is no gate “{text}” here. For an AND, put “&” before the bracket."),
            );
        };
        if values.len() != parameters.len()
            || values.iter().any(|value| value.len() != self.share_count)
        {
            let names: Vec<&str> = parameters.iter().map(|parameter| &*parameter.text).collect();
            return fault(
                span,
                format!("“{text}” takes a whole masked value for each of: {}.", names.join(", ")),
            );
        }
        let mut bound = Names::new();
        parameters
            .iter()
            .zip(values)
            .for_each(|(parameter, value)| bind(&mut bound, &parameter.text, value));
        self.value(body, &bound)
    }
}
