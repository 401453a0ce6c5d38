//! Parses the items of a FlatZinc file, and resolves their names.

use super::lexer::{Lexer, Token};
use super::program::{Constraint, Goal, Output, Program, Value, Variable};
use anyhow::{Context, Result, bail, ensure};
use foldhash::HashMap;
use std::rc::Rc;

/// The deepest nesting of annotations.
const MAX_DEPTH: usize = 64;
const NO_FLOATS: &str = "floats are not supported: tryback solves integer and Boolean models";

struct Parser<'t> {
    lexer: Lexer<'t>,
    names: HashMap<&'t str, Value<'t>>,
    program: Program<'t>,
}

/// The type of a declaration, or of its items.
struct Type {
    is_variable: bool,
    is_bool: bool,
    /// `None` for any integer.
    domain: Option<Rc<[i32]>>,
}

impl<'t> Program<'t> {
    /// Parses a whole file. An error names the line.
    pub fn parse(text: &'t str) -> Result<Self> {
        let (variables, constraints, outputs) = (Vec::new(), Vec::new(), Vec::new());
        let search = (0, Vec::new());
        let program = Self { text, variables, constraints, search, outputs, goal: Goal::Satisfy };
        let mut parser = Parser { lexer: Lexer::new(text), names: HashMap::default(), program };
        parser.items().with_context(|| parser.program.line(parser.lexer.start))?;
        Ok(parser.program)
    }
}

impl<'t> Parser<'t> {
    fn items(&mut self) -> Result<()> {
        self.lexer.advance()?;
        loop {
            let place = self.lexer.start;
            ensure!(self.lexer.token != Token::End, "the file ends with no solve item");
            if self.lexer.accept("predicate")? {
                while !matches!(self.lexer.token, Token::Word(";") | Token::End) {
                    self.lexer.advance()?;
                }
            } else if self.lexer.accept("constraint")? {
                self.constraint(place)?;
            } else if self.lexer.accept("solve")? {
                return self.solve(place);
            } else {
                self.declaration(place)?;
            }
            self.lexer.expect(";")?;
        }
    }

    fn constraint(&mut self, place: usize) -> Result<()> {
        let name = self.name()?;
        self.lexer.expect("(")?;
        let arguments = self.list(")", |parser| parser.value(None))?;
        let notes = self.annotations()?;
        let defines = notes
            .iter()
            .find_map(|note| note.annotation("defines_var")?.first()?.variables().next());
        let is_strong = has(&notes, "domain") || has(&notes, "domain_propagation");
        self.program.constraints.push(Constraint { place, name, arguments, defines, is_strong });
        Ok(())
    }

    fn solve(&mut self, place: usize) -> Result<()> {
        self.program.search = (place, self.annotations()?);
        if self.lexer.accept("minimize")? {
            self.program.goal = Goal::Minimize(self.value(None)?);
        } else if self.lexer.accept("maximize")? {
            self.program.goal = Goal::Maximize(self.value(None)?);
        } else {
            self.lexer.expect("satisfy")?;
        }
        self.lexer.expect(";")?;
        ensure!(self.lexer.token == Token::End, "{} follows the solve item", self.lexer.found());
        Ok(())
    }

    fn declaration(&mut self, place: usize) -> Result<()> {
        let mut length = None;
        if self.lexer.accept("array")? {
            self.lexer.expect("[")?;
            let &[1, last] = self.value(None)?.set()? else {
                bail!("an array's indices must be 1..n")
            };
            length = Some(last.max(0) as usize);
            self.lexer.expect("]")?;
            self.lexer.expect("of")?;
        }
        let kind = self.kind()?;
        self.lexer.expect(":")?;
        let (name, notes) = (self.name()?, self.annotations()?);
        let value = match self.lexer.accept("=")? {
            true => self.value(None)?,
            false if kind.is_variable && length.is_none() => {
                self.new_variable(place, &kind, &notes)
            }
            false => bail!("`{name}` has no value"),
        };
        let found = value.array().ok().map(<[_]>::len);
        ensure!(found == length, "the value of `{name}` does not have the declared length");
        if kind.is_variable {
            self.bind(place, name, &kind, &value, &notes)?;
        }
        ensure!(self.names.insert(name, value).is_none(), "`{name}` is declared twice");
        Ok(())
    }

    fn new_variable(&mut self, place: usize, kind: &Type, notes: &[Value]) -> Value<'t> {
        // Leaving out the least integer lets every value be negated.
        let domain = kind.domain.clone().unwrap_or_else(|| [-i32::MAX, i32::MAX].into());
        let (is_introduced, is_defined) =
            (has(notes, "var_is_introduced"), has(notes, "is_defined_var"));
        self.program.variables.push(Variable { place, domain, is_introduced, is_defined });
        Value::Variable(self.program.variables.len() - 1)
    }

    /// Applies a declaration's domain and annotations to the variables and constants that it names.
    fn bind(
        &mut self,
        place: usize,
        name: &'t str,
        kind: &Type,
        value: &Value<'t>,
        notes: &[Value],
    ) -> Result<()> {
        let items = value.array_or_self();
        for item in items {
            let own_domain = match *item {
                Value::Variable(number) => Some(&self.program.variables[number].domain),
                Value::Int(_) => None,
                _ => bail!("`{name}` holds something that is no integer or Boolean"),
            };
            if let Some(domain) = kind.domain.as_ref().filter(|&domain| own_domain != Some(domain))
            {
                let arguments = vec![item.clone(), Value::Set(domain.clone())];
                let within = Constraint {
                    place,
                    name: "set_in",
                    arguments,
                    defines: None,
                    is_strong: false,
                };
                self.program.constraints.push(within);
            }
        }
        let index_sets = notes.iter().find_map(|note| note.annotation("output_array")?.first());
        let ends = |set: &Value| Ok(set.set()?.try_into().unwrap_or([1, 0]));
        let dimensions = index_sets
            .map(|sets| sets.array()?.iter().map(ends).collect::<Result<_>>())
            .transpose()?;
        if dimensions.is_some() || has(notes, "output_var") {
            value
                .variables()
                .for_each(|number| self.program.variables[number].is_introduced = false);
            self.program.outputs.push(Output {
                name,
                is_bool: kind.is_bool,
                dimensions,
                items: items.into(),
            });
        }
        Ok(())
    }

    fn kind(&mut self) -> Result<Type> {
        let is_variable = self.lexer.accept("var")?;
        if self.lexer.accept("set")? {
            ensure!(
                !is_variable,
                "set variables are not supported; `minizinc --solver tryback` turns them into Booleans"
            );
            self.lexer.expect("of")?;
        }
        let is_bool = self.lexer.accept("bool")?;
        let domain = match self.lexer.token {
            _ if is_bool => Some([0, 1].into()),
            Token::Word("int") => self.lexer.advance().map(|_| None)?,
            Token::Word("float") | Token::Float => bail!(NO_FLOATS),
            Token::Word("{") | Token::Int(_) => Some(self.value(None)?.set()?.into()),
            _ => {
                bail!("expected a type, `constraint` or `solve`, but found {}", self.lexer.found())
            }
        };
        Ok(Type { is_variable, is_bool, domain })
    }

    fn name(&mut self) -> Result<&'t str> {
        match self.lexer.token {
            Token::Word(word) if is_name(word) => self.lexer.advance().map(|_| word),
            _ => bail!("expected a name, but found {}", self.lexer.found()),
        }
    }

    fn annotations(&mut self) -> Result<Vec<Value<'t>>> {
        let mut notes = Vec::new();
        while self.lexer.accept("::")? {
            notes.push(self.value(Some(0))?);
        }
        Ok(notes)
    }

    /// Items with commas between them, up to and with the closing bracket.
    fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.lexer.accept(close)? {
            items.push(item(self)?);
            if !self.lexer.accept(",")? {
                return self.lexer.expect(close).map(|()| items);
            }
        }
        Ok(items)
    }

    /// Inside an annotation, `depth` is how deeply this value is nested.
    fn value(&mut self, depth: Option<usize>) -> Result<Value<'t>> {
        ensure!(depth < Some(MAX_DEPTH), "annotations are nested over {MAX_DEPTH} deep");
        let inner = depth.map(|depth| depth + 1);
        if !self.lexer.accept("[")? {
            return self.single_value(inner);
        }
        let item = |parser: &mut Self| {
            if inner.is_some() { parser.value(inner) } else { parser.single_value(None) }
        };
        Ok(Value::Array(self.list("]", item)?.into()))
    }

    fn single_value(&mut self, depth: Option<usize>) -> Result<Value<'t>> {
        Ok(match self.lexer.token {
            Token::Int(_) => {
                let first = self.int()?;
                if self.lexer.accept("..")? {
                    Value::Set([first, self.int()?].into())
                } else {
                    Value::Int(first)
                }
            }
            Token::Word("{") => {
                self.lexer.advance()?;
                Value::Set(self.list("}", |parser| Ok([parser.int()?; 2]))?.as_flattened().into())
            }
            Token::Word(word @ ("true" | "false")) => {
                self.lexer.advance().map(|_| Value::Int((word == "true").into()))?
            }
            Token::Word(word) if is_name(word) => self.named_value(word, depth)?,
            Token::Float | Token::Text if depth.is_some() => {
                self.lexer.advance().map(|_| Value::Other)?
            }
            Token::Float => bail!(NO_FLOATS),
            _ => bail!("expected a value, but found {}", self.lexer.found()),
        })
    }

    fn named_value(&mut self, name: &'t str, depth: Option<usize>) -> Result<Value<'t>> {
        let known = self.names.get(name).cloned();
        ensure!(known.is_some() || depth.is_some(), "`{name}` is not declared");
        self.lexer.advance()?;
        if depth.is_some() && self.lexer.accept("(")? {
            return Ok(Value::Annotation(
                name,
                self.list(")", |parser| parser.value(depth))?.into(),
            ));
        }
        let value = known.unwrap_or_else(|| Value::Annotation(name, Rc::default()));
        if !self.lexer.accept("[")? {
            return Ok(value);
        }
        let index = self.int()?;
        self.lexer.expect("]")?;
        let item = value.array()?.get((index as usize).wrapping_sub(1));
        item.cloned().with_context(|| format!("`{name}` has no item {index}"))
    }

    fn int(&mut self) -> Result<i32> {
        match self.lexer.token {
            Token::Int(value) => self.lexer.advance().map(|_| value),
            Token::Float => bail!(NO_FLOATS),
            _ => bail!("expected an integer, but found {}", self.lexer.found()),
        }
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
}

fn has(notes: &[Value], name: &str) -> bool {
    notes.iter().any(|note| note.annotation(name).is_some())
}
