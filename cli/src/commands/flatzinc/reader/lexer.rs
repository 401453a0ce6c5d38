//! Splits FlatZinc into tokens.

use anyhow::{Context, Result, bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'t> {
    /// A name, a keyword or punctuation.
    Word(&'t str),
    Int(i32),
    Float,
    Text,
    End,
}

pub(super) struct Lexer<'t> {
    text: &'t str,
    /// Where the current token starts and ends.
    pub start: usize,
    end: usize,
    pub token: Token<'t>,
}

impl<'t> Lexer<'t> {
    /// A lexer that is before its first token.
    pub fn new(text: &'t str) -> Self {
        Self { text, start: 0, end: 0, token: Token::End }
    }

    /// Returns the current token, and moves to the next.
    pub fn advance(&mut self) -> Result<Token<'t>> {
        let next = self.scan()?;
        Ok(std::mem::replace(&mut self.token, next))
    }

    /// Moves on if the current token is this word.
    pub fn accept(&mut self, word: &str) -> Result<bool> {
        Ok(self.token == Token::Word(word) && self.advance().map(|_| true)?)
    }

    pub fn expect(&mut self, word: &str) -> Result<()> {
        ensure!(self.accept(word)?, "expected `{word}`, but found {}", self.found());
        Ok(())
    }

    /// The current token, for a message.
    pub fn found(&self) -> String {
        match self.token {
            Token::End => "the end of the file".into(),
            _ => format!("`{:.40}`", self.text[self.start..self.end].escape_debug().to_string()),
        }
    }

    fn peek(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.end + ahead).copied().unwrap_or(0)
    }

    fn skip_while(&mut self, mut matches: impl FnMut(u8) -> bool) {
        self.end += self.text.as_bytes()[self.end..].iter().take_while(|&&b| matches(b)).count();
    }

    fn scan(&mut self) -> Result<Token<'t>> {
        self.skip_while(|byte| byte.is_ascii_whitespace());
        while self.peek(0) == b'%' {
            self.skip_while(|byte| byte != b'\n');
            self.skip_while(|byte| byte.is_ascii_whitespace());
        }
        self.start = self.end;
        let Some(first) = self.text[self.start..].chars().next() else { return Ok(Token::End) };
        match (first, self.peek(1)) {
            ('0'..='9', _) | ('-' | '+', b'0'..=b'9') => return self.number(),
            ('"', _) => return self.string(),
            ('a'..='z' | 'A'..='Z' | '_', _) => {
                self.skip_while(|b| b.is_ascii_alphanumeric() || b == b'_')
            }
            (':', b':') | ('.', b'.') => self.end += 2,
            (':' | ';' | ',' | '=' | '(' | ')' | '[' | ']' | '{' | '}', _) => self.end += 1,
            _ => bail!(
                "{first:?} has no meaning in FlatZinc; give a MiniZinc model to `minizinc --solver tryback`"
            ),
        }
        Ok(Token::Word(&self.text[self.start..self.end]))
    }

    fn number(&mut self) -> Result<Token<'t>> {
        let is_negative = self.peek(0) == b'-';
        self.end += usize::from(!self.peek(0).is_ascii_digit());
        let radix = match (self.peek(0), self.peek(1)) {
            (b'0', b'x') => 16,
            (b'0', b'o') => 8,
            _ => 10,
        };
        self.end += if radix == 10 { 0 } else { 2 };
        let first_digit = self.end;
        self.skip_while(|byte| char::from(byte).is_digit(radix));
        if matches!(
            (self.peek(0), self.peek(1)),
            (b'.', b'0'..=b'9') | (b'e' | b'E', b'0'..=b'9' | b'-' | b'+')
        ) {
            self.end += 1;
            self.skip_while(|byte| byte.is_ascii_digit() || b"eE+-".contains(&byte));
            return Ok(Token::Float);
        }
        let magnitude = i64::from_str_radix(&self.text[first_digit..self.end], radix).ok();
        let value = magnitude.and_then(|it| i32::try_from(if is_negative { -it } else { it }).ok());
        let text = &self.text[self.start..self.end];
        value.map(Token::Int).with_context(|| format!("{text:.40} is not a 32-bit integer"))
    }

    fn string(&mut self) -> Result<Token<'t>> {
        let mut is_escaped = true;
        self.skip_while(|byte| {
            let goes_on = is_escaped || byte != b'"';
            is_escaped = !is_escaped && byte == b'\\';
            goes_on
        });
        ensure!(self.peek(0) == b'"', "a string has no closing quote");
        self.end += 1;
        Ok(Token::Text)
    }
}
