//! Writes a program as a model's nodes.
//!
//! MiniZinc introduces a Boolean variable for each condition. Where possible, the translation
//! substitutes the condition for that variable, so that the core can represent `x = 3` as a bit of
//! the domain of `x`.

use super::builtins::{boolean_function, condition, meaning};
use super::nodes::Nodes;
use super::program::{Constraint, Goal, Program, Value};
use anyhow::{Context, Error, Result};
use tryback::model::{Model, Op, Spec, ValueOrder, VariableOrder};

/// How a program will be solved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// Whether solutions are listed or counted, so that they must differ in more than introduced
    /// variables.
    pub enumerates: bool,
    /// Whether to ignore the search annotations.
    pub free_search: bool,
}

/// A program as the core takes it.
pub struct Translation<'p, 't> {
    program: &'p Program<'t>,
    settings: Settings,
    nodes: Nodes,
    /// The place in the text of each of the model's constraints.
    places: Vec<usize>,
    /// Whether an introduced variable may take several values in what counts as one solution.
    has_free_introduced: bool,
    /// For each of the file's variables, its position in a solution, if it has one.
    pub positions: Vec<Option<usize>>,
    /// Whether an annotation gives the order of the search.
    pub has_search: bool,
    /// The annotations that the search does not follow exactly.
    pub warnings: Vec<String>,
}

/// Placeholders for a variable's node: not yet visited, and definition in progress.
const UNSEEN: i32 = -1;
const OPEN: i32 = -2;

impl<'p, 't> Translation<'p, 't> {
    /// Translates a program. An error names the line.
    pub fn new(program: &'p Program<'t>, settings: Settings) -> Result<Self> {
        let count = program.variables.len();
        let is_free = |it: &super::program::Variable| it.is_introduced && !it.is_defined;
        let mut this = Self {
            program,
            settings,
            nodes: Nodes::default(),
            places: Vec::new(),
            has_free_introduced: settings.enumerates && program.variables.iter().any(is_free),
            positions: vec![None; count],
            has_search: false,
            warnings: Vec::new(),
        };
        this.nodes.variables = vec![UNSEEN; count];
        let substituted = this.write_variables()?;
        for (number, constraint) in program.constraints.iter().enumerate() {
            if constraint.defines.is_none_or(|variable| substituted[variable] != Some(number)) {
                let condition = meaning(&mut this.nodes, constraint)
                    .with_context(|| this.describe(constraint))?;
                this.require(condition, constraint.place);
            }
        }
        this.write_solve_item().with_context(|| program.line(program.search.0))?;
        Ok(this)
    }

    /// The model's nodes.
    pub fn spec(&self) -> Spec<'_> {
        Spec::new(&self.nodes.words)
    }

    /// The words of workspace for [`compile`](Self::compile).
    pub fn compile_words(&self) -> usize {
        Spec::new(&self.nodes.words).compile_words()
    }

    /// Compiles the model. An error names the line.
    pub fn compile<'m>(&self, space: &'m mut [u64]) -> Result<Model<'m>> {
        Spec::new(&self.nodes.words).compile(space).map_err(|error| {
            let (number, message) = (error.values()[0], error.to_string());
            match (
                message.strip_prefix(&format!("constraint {number} ")),
                self.places.get(number as usize),
            ) {
                (Some(cause), Some(&place)) => {
                    anyhow::anyhow!("{}: the constraint {cause}", self.program.line(place))
                }
                _ => Error::from(error),
            }
        })
    }

    fn describe(&self, constraint: &Constraint) -> String {
        format!("{}: `{}`", self.program.line(constraint.place), constraint.name)
    }

    fn require(&mut self, condition: i32, place: usize) {
        self.nodes.node(Op::Require, &[condition], &[]);
        self.places.push(place);
    }

    /// Gives every variable a node, and returns for each the constraint that has taken its place.
    fn write_variables(&mut self) -> Result<Vec<Option<usize>>> {
        let Program { variables, constraints, .. } = self.program;
        let mut definitions = vec![None; variables.len()];
        for (number, constraint) in constraints.iter().enumerate() {
            if let Some((_, _, &Value::Variable(result))) = boolean_function(constraint)
                && constraint.defines == Some(result)
                && variables[result].is_introduced
                && *variables[result].domain == [0, 1]
            {
                definitions[result] = Some(number);
            }
        }
        let mut count = 0;
        for variable in (0..variables.len()).filter(|&variable| definitions[variable].is_none()) {
            self.declare(variable, &mut count);
        }
        // Write each definition after those that it depends on. A cyclic definition stays a
        // constraint.
        let mut stack =
            Vec::from_iter((0..variables.len()).rev().map(|variable| (variable, false)));
        while let Some((variable, has_inputs)) = stack.pop() {
            let Some(constraint) = definitions[variable].map(|number| &constraints[number]) else {
                continue;
            };
            let (name, inputs, _) = boolean_function(constraint).expect("it was chosen as one");
            match (self.nodes.variables[variable], has_inputs) {
                (UNSEEN, _) => {
                    self.nodes.variables[variable] = OPEN;
                    stack.push((variable, true));
                    stack.extend(
                        inputs.iter().flat_map(Value::variables).map(|input| (input, false)),
                    );
                }
                (OPEN, true) => {
                    let node = condition(&mut self.nodes, name, inputs)
                        .with_context(|| self.describe(constraint))?;
                    self.nodes.variables[variable] = node;
                }
                (OPEN, false) => {
                    definitions[variable] = None;
                    self.declare(variable, &mut count);
                }
                _ => {}
            }
        }
        Ok(definitions)
    }

    /// `count` is the number of variables in a solution so far.
    fn declare(&mut self, number: usize, count: &mut usize) {
        let variable = &self.program.variables[number];
        let ranges = variable.domain.as_chunks().0.iter().filter(|[lo, hi]| lo <= hi);
        let hull = ranges.copied().reduce(|all, it| [all[0].min(it[0]), all[1].max(it[1])]);
        let is_hidden = self.settings.enumerates && variable.is_introduced;
        let node = self.nodes.node(
            if is_hidden { Op::Hidden } else { Op::Variable },
            &[],
            &hull.unwrap_or([0, 0]),
        );
        self.nodes.variables[number] = node;
        if !is_hidden {
            self.positions[number] = Some(*count);
            *count += 1;
        }
        if hull.is_none_or(|hull| hull != *variable.domain) {
            let within = self.nodes.node(Op::In, &[node], &variable.domain);
            self.require(within, variable.place);
        }
    }

    fn write_solve_item(&mut self) -> Result<()> {
        match &self.program.goal {
            Goal::Satisfy => {}
            Goal::Minimize(value) => {
                _ = self.nodes.apply(Op::Minimize, std::slice::from_ref(value))?
            }
            Goal::Maximize(value) => {
                _ = self.nodes.apply(Op::Maximize, std::slice::from_ref(value))?
            }
        }
        let notes = if self.settings.free_search { &[] } else { &self.program.search.1[..] };
        notes.iter().try_for_each(|note| self.write_search(note))
    }

    fn write_search(&mut self, note: &Value) -> Result<()> {
        let Value::Annotation(name, arguments) = note else { return Ok(()) };
        match (*name, &arguments[..]) {
            ("seq_search", [parts]) => {
                return parts.array()?.iter().try_for_each(|part| self.write_search(part));
            }
            ("int_search" | "bool_search", [items, variables, values, ..]) => {
                // Branching on an introduced variable would report the same solution more than
                // once.
                let repeats = |item: &&Value| {
                    self.has_free_introduced
                        && item.variables().any(|it| self.program.variables[it].is_introduced)
                };
                let items = Vec::from_iter(items.array()?.iter().filter(|item| !repeats(item)));
                let operands = items
                    .into_iter()
                    .map(|item| self.nodes.one(item))
                    .collect::<Result<Vec<_>>>()?;
                let orders = [
                    self.order(variables, VARIABLE_ORDERS) as i32,
                    self.order(values, VALUE_ORDERS) as i32,
                ];
                self.nodes.node(Op::Branch, &operands, &orders);
                self.has_search = true;
            }
            _ => self
                .warnings
                .push(format!("the annotation `{name}` is not supported, and is ignored")),
        }
        Ok(())
    }

    fn order<T: Copy + Default>(&mut self, note: &Value, orders: &[(&str, T)]) -> T {
        let known = orders.iter().find(|(name, _)| note.annotation(name).is_some());
        if let (None, Value::Annotation(name, _)) = (known, note) {
            self.warnings
                .push(format!("the order `{name}` is not supported, so the solver chooses"));
        }
        known.map_or_else(T::default, |&(_, order)| order)
    }
}

const VARIABLE_ORDERS: &[(&str, VariableOrder)] = &[
    ("input_order", VariableOrder::Input),
    ("first_fail", VariableOrder::FewestValues),
    ("most_constrained", VariableOrder::FewestValues),
    ("anti_first_fail", VariableOrder::MostValues),
    ("smallest", VariableOrder::Smallest),
    ("largest", VariableOrder::Largest),
    ("dom_w_deg", VariableOrder::Weighted),
];

const VALUE_ORDERS: &[(&str, ValueOrder)] = &[
    ("indomain", ValueOrder::Min),
    ("indomain_min", ValueOrder::Min),
    ("indomain_max", ValueOrder::Max),
    ("indomain_split", ValueOrder::LowerHalf),
    ("indomain_interval", ValueOrder::LowerHalf),
    ("indomain_reverse_split", ValueOrder::UpperHalf),
    ("indomain_median", ValueOrder::Median),
    ("indomain_middle", ValueOrder::Median),
    ("indomain_random", ValueOrder::Any),
];
