//! Tokens to statements.

use super::lexer::{Kind, Token};
use super::{Parsed, Span, fault};
use crate::limits;
use crate::logic::Op;

pub const REGISTER: &str = "reg";
const KEYWORDS: [&str; 9] =
    ["shares", "input", "plain", "random", "output", "tie", "reshared", "gate", REGISTER];
/// From the loosest to the tightest.
const OPERATORS: [(char, Op); 3] = [('|', Op::Or), ('^', Op::Xor), ('&', Op::And)];

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub span: Span,
}

#[derive(Debug)]
pub enum Form {
    Constant(bool),
    Name(String),
    Not(Box<Expression>),
    /// Two or more operands, combined from the left.
    Chain(Op, Vec<Expression>),
    Call(Word, Vec<Expression>),
    /// The shares of one value.
    List(Vec<Expression>),
}

#[derive(Debug)]
pub struct Expression {
    pub form: Form,
    pub span: Span,
}

#[derive(Debug)]
pub enum Statement {
    Shares(Word),
    Inputs { names: Vec<Word>, masked: bool },
    Random(Vec<Word>),
    Output(Word, Expression),
    Tie { name: Word, sharing: Word, reshared: bool },
    Gate { name: Word, parameters: Vec<Word>, body: Expression },
    Wire(Word, Expression),
}

struct Parser<'a> {
    tokens: &'a [Token],
    place: usize,
    depth: usize,
    gates: Vec<String>,
}

pub fn parse(tokens: &[Token]) -> Parsed<Vec<Statement>> {
    let mut parser = Parser { tokens, place: 0, depth: 0, gates: Vec::new() };
    let mut statements = Vec::new();
    while parser.place < tokens.len() {
        statements.push(parser.statement()?);
        parser.expect(&Kind::End, "the end of the line")?;
    }
    Ok(statements)
}

impl Parser<'_> {
    fn peek(&self) -> &Token {
        &self.tokens[self.place]
    }

    fn accept(&mut self, kind: &Kind) -> bool {
        let found = self.peek().kind == *kind;
        self.place += usize::from(found);
        found
    }

    fn keyword(&mut self, word: &str) -> bool {
        self.accept(&Kind::Name(word.into()))
    }

    fn unexpected<T>(&self, wanted: &str) -> Parsed<T> {
        let found = match &self.peek().kind {
            Kind::Name(text) | Kind::Digits(text) => format!("found “{text}”"),
            Kind::Symbol(symbol) => format!("found “{symbol}”"),
            Kind::End => "the line ends".into(),
        };
        fault(self.peek().span, format!("Expected {wanted}, but {found}."))
    }

    fn expect(&mut self, kind: &Kind, wanted: &str) -> Parsed<()> {
        if self.accept(kind) { Ok(()) } else { self.unexpected(wanted) }
    }

    fn symbol(&mut self, symbol: char) -> Parsed<()> {
        self.expect(&Kind::Symbol(symbol), &format!("“{symbol}”"))
    }

    fn take(&mut self, text: String) -> Word {
        self.place += 1;
        Word { text, span: self.tokens[self.place - 1].span }
    }

    fn name(&mut self) -> Parsed<Word> {
        match &self.peek().kind {
            Kind::Name(text) if !KEYWORDS.contains(&text.as_str()) => Ok(self.take(text.clone())),
            _ => self.unexpected("a name"),
        }
    }

    fn digits(&mut self, wanted: &str) -> Parsed<Word> {
        match &self.peek().kind {
            Kind::Digits(text) => Ok(self.take(text.clone())),
            _ => self.unexpected(wanted),
        }
    }

    fn separated<T>(
        &mut self,
        separator: char,
        item: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept(&Kind::Symbol(separator)) || (separator == '&' && self.at_factor()) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn statement(&mut self) -> Parsed<Statement> {
        Ok(if self.keyword("shares") {
            Statement::Shares(self.digits("the number of shares")?)
        } else if self.keyword("input") {
            Statement::Inputs { names: self.separated(',', Self::name)?, masked: true }
        } else if self.keyword("plain") {
            Statement::Inputs { names: self.separated(',', Self::name)?, masked: false }
        } else if self.keyword("random") {
            Statement::Random(self.separated(',', Self::name)?)
        } else if self.keyword("output") {
            let name = self.name()?;
            self.expect(&Kind::Symbol('='), "“=” and the output’s unmasked function")?;
            Statement::Output(name, self.chain(0)?)
        } else if self.keyword("tie") {
            let name = self.name()?;
            self.symbol('=')?;
            let sharing = self.digits("a sharing such as 000")?;
            Statement::Tie { name, sharing, reshared: self.keyword("reshared") }
        } else if self.keyword("gate") {
            let name = self.name()?;
            self.symbol('(')?;
            let parameters = self.separated(',', Self::name)?;
            self.symbol(')')?;
            self.gates.push(name.text.clone());
            Statement::Gate { name, parameters, body: self.definition()? }
        } else {
            Statement::Wire(self.name()?, self.definition()?)
        })
    }

    fn definition(&mut self) -> Parsed<Expression> {
        self.symbol('=')?;
        let shares = self.separated(',', |parser| parser.chain(0))?;
        Ok(grouped(shares, Form::List))
    }

    fn chain(&mut self, level: usize) -> Parsed<Expression> {
        let Some(&(symbol, op)) = OPERATORS.get(level) else { return self.factor() };
        let operands = self.separated(symbol, |parser| parser.chain(level + 1))?;
        Ok(grouped(operands, |operands| Form::Chain(op, operands)))
    }

    /// Factors side by side are ANDed.
    fn at_factor(&self) -> bool {
        matches!(self.peek().kind, Kind::Name(_) | Kind::Symbol('~' | '('))
    }

    /// `a0(b ^ c)` is an AND, but `xor3(a, b, c)` and `mistyped(a)` are calls.
    fn is_call(&self, name: &Word) -> bool {
        let touches = self.peek().span.from == name.span.to;
        let is_share = name.text.ends_with(|last: char| last.is_ascii_digit());
        self.peek().kind == Kind::Symbol('(')
            && (name.text == REGISTER || self.gates.contains(&name.text) || (touches && !is_share))
    }

    fn factor(&mut self) -> Parsed<Expression> {
        let Token { kind, span } = self.peek().clone();
        self.depth += 1;
        if self.depth > limits::NESTING {
            return fault(
                span,
                format!("This is nested deeper than the limit of {}.", limits::NESTING),
            );
        }
        let form = match kind {
            Kind::Symbol('~') => {
                self.place += 1;
                Form::Not(Box::new(self.factor()?))
            }
            Kind::Symbol('(') => {
                self.place += 1;
                let inner = self.chain(0)?;
                self.symbol(')')?;
                inner.form
            }
            Kind::Digits(text) if text == "0" || text == "1" => {
                Form::Constant(self.take(text).text == "1")
            }
            Kind::Name(text) => {
                let name = self.take(text);
                if self.is_call(&name) {
                    self.place += 1;
                    let arguments = self.separated(',', |parser| parser.chain(0))?;
                    self.symbol(')')?;
                    Form::Call(name, arguments)
                } else {
                    Form::Name(name.text)
                }
            }
            _ => return self.unexpected("a wire, 0, 1, “~” or “(”"),
        };
        self.depth -= 1;
        Ok(Expression {
            form,
            span: Span { from: span.from, to: self.tokens[self.place - 1].span.to },
        })
    }
}

/// Wraps several expressions in `group`, and returns a single one unchanged.
fn grouped(mut items: Vec<Expression>, group: impl FnOnce(Vec<Expression>) -> Form) -> Expression {
    let span = Span { from: items[0].span.from, to: items[items.len() - 1].span.to };
    if items.len() == 1 { items.remove(0) } else { Expression { form: group(items), span } }
}
