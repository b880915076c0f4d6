//! Text to tokens. It takes operators as a programmer types them and as a paper prints them.

use super::{Parsed, Span, fault};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Name(String),
    Digits(String),
    /// One of `^ & | ~ ( ) , =`.
    Symbol(char),
    /// The end of a statement.
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

fn symbol(character: char) -> Option<char> {
    match character {
        '^' | '+' | '⊕' => Some('^'),
        '&' | '*' | '∧' | '·' | '⋅' => Some('&'),
        '|' | '∨' => Some('|'),
        '~' | '!' | '¬' => Some('~'),
        '(' | ')' | ',' | '=' => Some(character),
        _ => None,
    }
}

fn digit(character: char) -> Option<char> {
    match character {
        '0'..='9' => Some(character),
        '₀'..='₉' => char::from_digit(character as u32 - '₀' as u32, 10),
        _ => None,
    }
}

fn letter(character: char) -> Option<char> {
    (character.is_ascii_alphabetic() || character == '_').then_some(character)
}

struct Reader<'a> {
    rest: &'a str,
    offset: usize,
}

impl Reader<'_> {
    fn next(&mut self, accept: impl Fn(char) -> Option<char>) -> Option<char> {
        let character = self.rest.chars().next()?;
        let accepted = accept(character)?;
        self.rest = &self.rest[character.len_utf8()..];
        self.offset += character.len_utf16();
        Some(accepted)
    }

    fn run(&mut self, accept: impl Fn(char) -> Option<char>) -> String {
        std::iter::from_fn(|| self.next(&accept)).collect()
    }

    /// Letters and then digits, so `a1b2` is two names. `a_1` and `a₁` are `a1`.
    fn name(&mut self) -> String {
        let (letters, digits) = (self.run(letter), self.run(digit));
        let stem = letters.strip_suffix('_').filter(|stem| !stem.is_empty() && !digits.is_empty());
        format!("{}{digits}", stem.unwrap_or(&letters))
    }
}

/// A line break ends a statement, unless an operator or bracket beside it shows that it goes on.
fn continues(before: &Kind, after: &Kind) -> bool {
    matches!(before, Kind::Symbol('^' | '&' | '|' | '~' | '(' | ',' | '='))
        || matches!(after, Kind::Symbol('^' | '&' | '|' | ')' | ','))
}

/// Every statement is followed by an `End`.
pub fn tokens(source: &str) -> Parsed<Vec<Token>> {
    let mut reader = Reader { rest: source, offset: 0 };
    let mut tokens: Vec<Token> = Vec::new();
    let end_after = |last: &Token| Token {
        kind: Kind::End,
        span: Span { from: last.span.to, to: last.span.to },
    };
    let mut broken = false;
    while let Some(first) = reader.rest.chars().next() {
        let from = reader.offset;
        let kind = if first == '#' || reader.rest.starts_with("//") {
            reader.run(|character| (!matches!(character, '\n' | '\r')).then_some(character));
            continue;
        } else if first.is_whitespace() || matches!(first, ';' | '\u{feff}' | '\u{200b}') {
            broken |= matches!(first, '\n' | '\r' | ';');
            reader.next(Some);
            continue;
        } else if letter(first).is_some() {
            Kind::Name(reader.name())
        } else if digit(first).is_some() {
            Kind::Digits(reader.run(digit))
        } else if let Some(symbol) = reader.next(symbol) {
            Kind::Symbol(symbol)
        } else {
            let span = Span { from, to: from + first.len_utf16() };
            let shown = if first.is_control() {
                format!("The invisible character U+{:04X}", u32::from(first))
            } else {
                format!("“{first}”")
            };
            return fault(
                span,
                format!("{shown} means nothing here. The operators are ^, &, | and ~."),
            );
        };
        // An unfinished line must not swallow the next statement, or the error would point there.
        let starts_statement = reader.rest.trim_start().starts_with('=');
        let last = tokens
            .last()
            .filter(|last| broken && (starts_statement || !continues(&last.kind, &kind)));
        tokens.extend(last.map(end_after));
        tokens.push(Token { kind, span: Span { from, to: reader.offset } });
        broken = false;
    }
    tokens.extend(tokens.last().map(end_after));
    Ok(tokens)
}
