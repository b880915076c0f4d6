//! The gadget language. `docs/reference/gadgets.md` describes it.

mod builder;
mod expression;
mod lexer;
mod parser;

use crate::gadget::Gadget;
use crate::limits;
use serde::Serialize;

/// A stretch of the source, in UTF-16 units, as editors count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Span {
    from: usize,
    to: usize,
}

/// A problem, before its line is known.
struct Fault(Span, String);

type Parsed<T> = Result<T, Fault>;

fn fault<T>(span: Span, message: impl Into<String>) -> Parsed<T> {
    Err(Fault(span, message.into()))
}

/// Why a text is not a gadget, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("Line {line}, column {column}: {message}")]
pub struct Problem {
    pub message: String,
    /// From 1.
    pub line: usize,
    /// From 1.
    pub column: usize,
    /// Offsets in UTF-16 units.
    pub from: usize,
    pub to: usize,
}

fn build(source: &str) -> Parsed<Gadget> {
    let length = source.encode_utf16().count();
    if length > limits::CHARACTERS {
        let span = Span { from: limits::CHARACTERS, to: length };
        return fault(
            span,
            format!("The text has {length} characters; the limit is {}.", span.from),
        );
    }
    let statements = parser::parse(&lexer::tokens(source)?)?;
    builder::build(&statements, Span { from: length, to: length })
}

impl std::str::FromStr for Gadget {
    type Err = Problem;

    fn from_str(source: &str) -> Result<Self, Problem> {
        build(source).map_err(|Fault(Span { from, to }, message)| {
            let before: Vec<u16> = source.encode_utf16().take(from).collect();
            let lines = before.split(|&unit| unit == u16::from(b'\n'));
            let (line, column) = lines.fold((0, 0), |(line, _), text| (line + 1, text.len() + 1));
            Problem { message, line, column, from, to }
        })
    }
}
