//! The nodes of a model, as they are written.

use super::program::Value;
use anyhow::{Result, bail};
use foldhash::HashMap;
use tryback::model::Op;

#[derive(Default)]
pub(super) struct Nodes {
    pub words: Vec<i32>,
    count: i32,
    constants: HashMap<i32, i32>,
    /// The node of each of the file's variables, once it has one.
    pub variables: Vec<i32>,
}

impl Nodes {
    pub fn node(&mut self, op: Op, operands: &[i32], numbers: &[i32]) -> i32 {
        self.words.extend([op as i32, operands.len() as i32, numbers.len() as i32]);
        self.words.extend(operands.iter().chain(numbers));
        self.count += 1;
        self.count - 1
    }

    pub fn constant(&mut self, value: i32) -> i32 {
        if let Some(&node) = self.constants.get(&value) {
            return node;
        }
        let node = self.node(Op::Constant, &[], &[value]);
        self.constants.insert(value, node);
        node
    }

    /// The node of a constant or a variable.
    pub fn one(&mut self, value: &Value) -> Result<i32> {
        match *value {
            Value::Int(value) => Ok(self.constant(value)),
            Value::Variable(number) => Ok(self.variables[number]),
            _ => bail!("an argument must be an integer, a Boolean or a variable"),
        }
    }

    /// The nodes of an array's items.
    pub fn many(&mut self, array: &Value) -> Result<Vec<i32>> {
        array.array()?.iter().map(|item| self.one(item)).collect()
    }

    /// A node whose operands are constants and variables.
    pub fn apply(&mut self, op: Op, arguments: &[Value]) -> Result<i32> {
        let operands = arguments.iter().map(|it| self.one(it)).collect::<Result<Vec<_>>>()?;
        Ok(self.node(op, &operands, &[]))
    }

    /// `node op value`.
    pub fn with_constant(&mut self, node: i32, op: Op, value: i32) -> i32 {
        let constant = self.constant(value);
        self.node(op, &[node, constant], &[])
    }
}
